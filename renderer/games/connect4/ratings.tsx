import { Toggle } from '#renderer/kit/fields.tsx';
import { t } from '#renderer/kit/session.ts';
import type { ColumnVerdicts } from '#shared/games/connect4/analysis/columns.ts';
import { outcomeOf } from '#shared/games/connect4/analysis/verdict.ts';
import type { Badge } from './badges';
import { say } from './messages';
import { verdictBadge, verdictWords } from './verdict-words';

/** One badge a column: one of `own`, and else its rating. */
export function withRatings(own: readonly Badge[], ratings: ColumnVerdicts | null, free: number): Badge[] {
  const rated = ratings?.verdicts.flatMap((verdict, column) => (verdict ? [verdictBadge(column, verdict, free)] : []));
  return [...own, ...(rated ?? []).filter(({ column }) => own.every((badge) => badge.column !== column))];
}

interface RatingsProps {
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
  readonly ratings: ColumnVerdicts | null;
  /** The column being aimed at, and how many cells of the board are free; null while nobody is aiming. */
  readonly aimed: { readonly column: number; readonly free: number } | null;
}

/**
 * The switch that shows the columns' ratings. It also gives the aimed column's rating in words, since a small board has
 * room only for signs.
 */
export function Ratings({ on, onChange, ratings, aimed }: RatingsProps) {
  const verdict = aimed && ratings?.verdicts[aimed.column];
  const notes = [
    ratings?.verdicts.some((rated) => rated && outcomeOf(rated) === null) && say('estimateLegend'),
    ratings?.settled === false && say('stillWorking'),
  ];
  return (
    <>
      <Toggle label={say('evaluation')} value={on} onChange={onChange} />
      {on && aimed && (
        <p class="connect4-rating">
          <strong>
            {verdict &&
              t(say('columnVerdict', { column: aimed.column + 1, verdict: verdictWords(verdict, aimed.free) }))}
          </strong>
          <span class="soft">{notes.flatMap((note) => (note ? [t(note)] : [])).join(' ')}</span>
        </p>
      )}
    </>
  );
}
