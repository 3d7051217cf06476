import { unwrap } from '#shared/result.ts';
import { translate } from '#shared/words/translate.ts';
import type { Generated } from './computer/generate';
import { survey } from './computer/search';
import { originalExtras } from './presets';
import { nextHint } from './rules/hint';
import { solves, type Puzzle, type Switches } from './rules/puzzle';
import { apply, start } from './rules/rules';
import type { Hint, RulloAction, RulloPosition } from './schemas';
import { judge, setUp, type Terms } from './setup';

/** One solution: off are the cells in `smallOff`. */
export const small: Puzzle = {
  size: 4,
  values: [2, 9, 3, 7, 6, 4, 8, 1, 5, 3, 7, 9, 8, 6, 2, 4],
  targets: [5, 11, 17, 12, 13, 13, 5, 14],
};
export const smallOff = [1, 3, 6, 10, 12];

/** A board of ones, where every line needs `target`. */
export function ones(size: number, target: number): Puzzle {
  return { size, values: Array<number>(size * size).fill(1), targets: Array<number>(2 * size).fill(target) };
}

export function gameOf(puzzle: Puzzle, terms: Partial<Terms> = {}): RulloPosition {
  const board = unwrap(judge('test', puzzle, survey(puzzle))).data;
  return start(setUp(board, { source: 'file', level: 2, extras: originalExtras, ...terms }));
}

export const switches = (...cells: number[]): RulloAction[] => cells.map((cell) => ({ type: 'switch', cell }));
export const locks = (...cells: number[]): RulloAction[] => cells.map((cell) => ({ type: 'lock', cell }));

/** Throws a refusal's key. */
export function play(state: RulloPosition, ...actions: readonly RulloAction[]): RulloPosition {
  return actions.reduce((current, action) => {
    const step = apply(current, action);
    if (!step.ok) {
      throw new Error(step.reason.key);
    }
    return step.state;
  }, state);
}

/** The hints that a player who follows every one gets, from a fresh board to its solution. */
export function hintsThrough({ puzzle, solution }: Generated): Hint[] {
  const hints: Hint[] = [];
  let [on, locked]: [Switches, Switches] = [solution.map(() => true), solution.map(() => false)];
  while (!solves(puzzle, on)) {
    const hint = nextHint(puzzle, { on, locked }, solution);
    [on, locked] = [on.with(hint.cell, hint.on), locked.with(hint.cell, hint.on)];
    hints.push(hint);
  }
  return hints;
}

/** What the game says to an action, in English. */
export function answerTo(state: RulloPosition, action: RulloAction): string {
  const step = apply(state, action);
  return (step.ok ? step.events : [step.reason]).map((said) => translate(said, 'en')).join(' ');
}
