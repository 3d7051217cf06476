import type { ComponentChildren } from 'preact';
import { t } from '#renderer/kit/session.ts';
import type { Value } from '#shared/words/message.ts';
import { say } from './messages';

interface SheetProps {
  readonly title: Value;
  readonly subtitle?: Value;
  /** Adds the lines on which a pupil writes their name and the date. */
  readonly signed?: boolean;
  /** It fills exactly one page. Otherwise it runs on over as many as it needs. */
  readonly onePage?: boolean;
  readonly children: ComponentChildren;
}

/** A part of a printout that starts on a new page. Sizes within it are in em, so that the preview can scale it. */
export function Sheet({ title, subtitle, signed, onePage, children }: SheetProps) {
  return (
    <div class={`print-sheet ${onePage ? 'one-page' : ''}`}>
      <div class="print-heading">
        <h1>{t(title)}</h1>
        {subtitle !== undefined && <p>{t(subtitle)}</p>}
      </div>
      {signed && (
        <p class="print-signature">
          {t(say('name'))} <span class="print-blank" /> {t(say('date'))} <span class="print-blank" />
        </p>
      )}
      {children}
    </div>
  );
}
