import { accept, type Step } from '#shared/contract/game.ts';
import { itemAt } from '#shared/lists.ts';
import { refuse } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';
import type { Help, RulloPosition } from '../schemas';
import { decisionsOf, firstMistake, locksOf, nextHint, nudgeTowards } from './hint';
import { hintInWords, nudgeInWords } from './hint-words';
import { placeOf } from './names';
import { lineSum, linesThrough, solves, type Known, type Switches } from './puzzle';

/** With aids, a hint's cell or a check costs what switching one cell off earns. */
const priceWithAids = 2;

/** Without aids, help halves the points, as the original game's does. */
function pay(state: RulloPosition): RulloPosition {
  const { points, setup } = state;
  return { ...state, points: setup.aids ? Math.max(0, points - priceWithAids) : Math.floor(points / 2) };
}

/**
 * Shows a cell's row and column sums. The rules allow it at a price, so it does not make a game assisted. With aids the
 * targets tell as much, and it is free.
 */
export function showSums(state: RulloPosition, cell: number): Step<RulloPosition> {
  const { puzzle, sums, aids } = state.setup;
  if (!sums && !aids) {
    return refuse(say('noSums'));
  }
  const [rowSum, columnSum] = linesThrough(puzzle.size, cell).map((line) => lineSum(puzzle, state.on, line));
  return accept(
    aids ? state : pay(state),
    say('sums', { ...placeOf(puzzle, cell), rowSum: rowSum ?? 0, columnSum: columnSum ?? 0 }),
  );
}

/** The cells that a kind of help takes as the player's word. */
export function marksFor(state: RulloPosition, help: Help): Known {
  return help === 'hint' || (help === 'check' && state.setup.aids) ? decisionsOf(state) : locksOf(state);
}

interface Shown {
  readonly state: RulloPosition;
  readonly event: Message;
}

export function showNudge(state: RulloPosition, told: 'nudged' | 'nudgedBriefly' = 'nudged'): Shown {
  const { puzzle } = state.setup;
  const nudge = nudgeTowards(puzzle, nextHint(puzzle, state, state.guide), state.on);
  return { state: { ...state, nudge }, event: say(told, nudgeInWords(puzzle, nudge)) };
}

export function showHint(state: RulloPosition): Shown {
  const { puzzle } = state.setup;
  const hint = state.hint ?? nextHint(puzzle, state, state.guide);
  return { state: { ...state, nudge: null, hint }, event: say('hinted', hintInWords(puzzle, hint, state.on)) };
}

/** First a nudge, which costs no points; then its cell, which does; and then the same again, free. */
function giveHint(state: RulloPosition): Shown {
  if (state.hint) {
    return showHint(state);
  }
  return state.nudge ? showHint(pay(state)) : showNudge(state);
}

/** Gives the help. `state.guide` must already agree with the help's marks, if any solution does. */
function giveHelp(state: RulloPosition, help: Help): Step<RulloPosition> {
  const assisted = { ...state, assisted: state.setup.source !== 'lesson' };
  switch (help) {
    case 'solve':
      return accept({ ...state, nudge: null, hint: null, solving: true }, say('solverStarted'));
    case 'check': {
      const verdict = firstMistake(marksFor(state, help), state.guide) === -1 ? 'Right' : 'Wrong';
      return accept(pay(assisted), say(`${state.setup.aids ? 'marks' : 'locks'}${verdict}`));
    }
    case 'hint': {
      const shown = giveHint(assisted);
      return accept(shown.state, shown.event);
    }
  }
}

/**
 * Gives help at once, unless the marks contradict the guide on a board that may have other solutions. Then the state is
 * left `searching`, and the service runs the search and plays `found`.
 */
export function askFor(state: RulloPosition, help: Help): Step<RulloPosition> {
  const marks = marksFor(state, help);
  if (help === 'solve' && !state.setup.solver) {
    return refuse(say('noSolver'));
  }
  if (help === 'check' && marks.every((mark) => mark === null)) {
    return refuse(say(state.setup.aids ? 'noMarks' : 'noLocks'));
  }
  const guideWillDo = state.setup.solutions === 'one' || firstMistake(marks, state.guide) === -1;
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
