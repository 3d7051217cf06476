import type { Hint, Nudge, RulloSetup, RulloPosition } from '../schemas';
import { countOff, metLines, type Puzzle, type Switches } from './puzzle';

/** What the player sees. It never includes the solution. */
export interface RulloView extends Pick<
  RulloSetup,
  'source' | 'date' | 'stage' | 'range' | 'solutions' | 'sums' | 'solver' | 'aids'
> {
  readonly puzzle: Puzzle;
  readonly on: Switches;
  readonly locked: Switches;
  /** For each line. */
  readonly met: readonly boolean[];
  readonly moves: number;
  /** Null without a move limit. */
  readonly movesLeft: number | null;
  /** Set while the limit allows no win, and may be lifted. */
  readonly tooLow: { readonly limit: number; readonly fewest: number } | null;
  /** Null in a game without points. */
  readonly points: number | null;
  readonly nudge: Nudge | null;
  readonly hint: Hint | null;
  readonly searching: boolean;
  readonly solving: boolean;
  readonly ending: RulloPosition['ending'];
}

export function limitTooLow(limit: number | null, shortest: Switches): RulloView['tooLow'] {
  const fewest = countOff(shortest);
  return limit !== null && limit < fewest ? { limit, fewest } : null;
}

export function view(state: RulloPosition): RulloView {
  const { setup, on, locked, moves, limit, nudge, hint, solving, ending } = state;
  const { puzzle, source, date, stage, range, solutions, sums, solver, aids } = setup;
  return {
    puzzle,
    source,
    date,
    stage,
    range,
    solutions,
    sums,
    solver,
    aids,
    on,
    locked,
    met: metLines(puzzle, on),
    moves,
    movesLeft: limit === null ? null : limit - moves,
    tooLow: limitTooLow(limit, setup.solution),
    points: setup.points ? state.points : null,
    nudge,
    hint,
    searching: state.searching !== null,
    solving,
    ending,
  };
}
