import { accept, type Step } from '#shared/contract/game.ts';
import { itemAt } from '#shared/lists.ts';
import { refuse } from '#shared/result.ts';
import { say } from '../messages';
import type { Help, RulloPosition } from '../schemas';
import { hintInWords, nextHint, wrongLock } from './hint';
import { placeOf } from './names';
import { lineSum, linesThrough, solves, type Switches } from './puzzle';

function halvePoints(state: RulloPosition): RulloPosition {
  return { ...state, points: Math.floor(state.points / 2) };
}

/** Shows a cell's row and column sums. The rules allow it at a price, so it does not make a game assisted. */
export function showSums(state: RulloPosition, cell: number): Step<RulloPosition> {
  const { puzzle, sums } = state.setup;
  if (!sums) {
    return refuse(say('noSums'));
  }
  const [rowSum, columnSum] = linesThrough(puzzle.size, cell).map((line) => lineSum(puzzle, state.on, line));
  return accept(
    halvePoints(state),
    say('sums', { ...placeOf(puzzle, cell), rowSum: rowSum ?? 0, columnSum: columnSum ?? 0 }),
  );
}

/** Gives the help. `state.guide` must already agree with the locks, if any solution does. */
function giveHelp(state: RulloPosition, help: Help): Step<RulloPosition> {
  const { puzzle } = state.setup;
  const charged = { ...halvePoints(state), assisted: true };
  switch (help) {
    case 'solve':
      return accept({ ...state, hint: null, solving: true }, say('solverStarted'));
    case 'check':
      return accept(charged, say(wrongLock(state, state.guide) === -1 ? 'locksRight' : 'locksWrong'));
    case 'hint': {
      const hint = nextHint(puzzle, state, state.guide);
      const [why, advice] = hintInWords(puzzle, hint, state.on);
      return accept({ ...(state.hint?.cell === hint.cell ? state : charged), hint }, say('hinted', { why, advice }));
    }
  }
}

/**
 * Gives help at once, unless the locks contradict the guide on a board that may have other solutions. Then the state is
 * left `searching`, and the service runs the search and plays `found`. Repeating the hint on show is free.
 */
export function askFor(state: RulloPosition, help: Help): Step<RulloPosition> {
  if (help === 'solve' && !state.setup.solver) {
    return refuse(say('noSolver'));
  }
  if (help === 'check' && !state.locked.includes(true)) {
    return refuse(say('noLocks'));
  }
  const guideWillDo = state.setup.solutions === 'one' || wrongLock(state, state.guide) === -1;
  return guideWillDo ? giveHelp(state, help) : accept({ ...state, searching: help });
}

/** Gives the pending help after a search. If that gave up, a hint or check is dropped free, but `solve` goes ahead. */
export function takeFound(state: RulloPosition, help: Help | null, solution: Switches | null): Step<RulloPosition> {
  if (help === null || (solution && !solves(state.setup.puzzle, solution))) {
    return refuse(say('notAsked'));
  }
  if (solution === null && help !== 'solve') {
    return accept(state, say('helpGaveUp'));
  }
  return giveHelp({ ...state, guide: solution ?? state.guide }, help);
}

/** Puts one wrong cell right and locks it, whatever its lock was. It takes no move and earns no points. */
export function solveOneCell(state: RulloPosition): Step<RulloPosition> {
  const { puzzle } = state.setup;
  const cell = state.guide.findIndex((on, at) => on !== state.on[at]);
  if (!state.solving || cell === -1) {
    return refuse(say('notAsked'));
  }
  const on = state.on.with(cell, itemAt(state.guide, cell));
  const next = { ...state, on, locked: state.locked.with(cell, true), assisted: true };
  const event = say(on[cell] ? 'solverOn' : 'solverOff', placeOf(puzzle, cell));
  return solves(puzzle, on)
    ? accept({ ...next, solving: false, ending: 'solved' }, event, say('solved'))
    : accept(next, event);
}
