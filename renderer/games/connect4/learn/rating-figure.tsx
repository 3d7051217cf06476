import type { ComponentChildren } from 'preact';
import { t } from '#renderer/kit/session.ts';
import { say } from './messages';

interface RatingFigureProps {
  readonly value: number;
  readonly change?: number | null;
  /** A note under the number. */
  readonly children?: ComponentChildren;
}

export function RatingFigure({ value, change = null, children }: RatingFigureProps) {
  return (
    <div class="connect4-rating-figure">
      <p aria-live="polite" aria-atomic="true">
        <span class="soft">{t(say('yourRating'))}</span> <strong>{value}</strong>{' '}
        {change !== null && <b class={change < 0 ? 'bad' : 'good'}>{(change < 0 ? '−' : '+') + Math.abs(change)}</b>}
      </p>
      {children}
    </div>
  );
}
