import { itemAt } from '#shared/lists.ts';
import { nextStep } from '../computer/next-step';
import { techniqueOf } from '../computer/techniques';
import type { Hint, Nudge, RulloAction } from '../schemas';
import { linesThrough, metLines, type Known, type Puzzle, type Switches } from './puzzle';

export interface Position {
  readonly on: Switches;
  readonly locked: Switches;
}

export function locksOf({ on, locked }: Position): Known {
  return on.map((isOn, cell) => (locked[cell] ? isOn : null));
}

/** What the player has decided: the locks, and the cells switched off. A cell that is on may only be untouched. */
export function decisionsOf({ on, locked }: Position): Known {
  return on.map((isOn, cell) => (locked[cell] || !isOn ? isOn : null));
}

/** The first cell that is marked against a solution; -1 if none is. */
export function firstMistake(marks: Known, solution: Switches): number {
  return marks.findIndex((mark, cell) => mark === !solution[cell]);
}

/** A mistake if there is one, and else the next step. `guide` is a solution that agrees with the player, if any does. */
export function nextHint(puzzle: Puzzle, position: Position, guide: Switches): Hint {
  const decisions = decisionsOf(position);
  const wrong = firstMistake(decisions, guide);
  if (wrong !== -1) {
    return { reason: position.locked[wrong] ? 'wrongLock' : 'wrongOff', cell: wrong, on: itemAt(guide, wrong) };
  }
  // With no mistake on the board, a line that is met is finished: all that is on in it stays, locked or not.
  const met = metLines(puzzle, position.on);
  const isFinished = (cell: number) => linesThrough(puzzle.size, cell).some((line) => met[line]);
  const step = nextStep(
    puzzle,
    decisions.map((decided, cell) => decided ?? (isFinished(cell) || null)),
  );
  if (!step) {
    return { reason: 'stuck', cell: guide.findIndex((on, at) => on !== position.on[at]), on: false };
  }
  const { reason, cell, on, line, open, need } = step;
  return { reason, cell, on, line, open, need };
}

export function topicOf(puzzle: Puzzle, hint: Hint): Nudge['topic'] {
  if ('line' in hint) {
    return techniqueOf(puzzle, hint);
  }
  return hint.reason === 'stuck' ? 'noDeduction' : 'mistake';
}

/** Where to look and what for, without the cell. */
export function nudgeTowards(puzzle: Puzzle, hint: Hint, on: Switches): Nudge {
  const [row, column] = linesThrough(puzzle.size, hint.cell);
  const met = metLines(puzzle, on);
  return { topic: topicOf(puzzle, hint), line: 'line' in hint ? hint.line : met[row] && !met[column] ? column : row };
}

/** The actions still needed to follow a hint; empty once it has been followed. Only a cell that stays needs a lock. */
export function following({ reason, cell, on }: Hint, position: Position): RulloAction[] {
  const lock = { type: 'lock', cell } as const;
  const unlock = position.locked[cell] ? [lock] : [];
  if (reason === 'wrongLock') {
    return unlock;
  }
  if (position.on[cell] === on) {
    return on && !position.locked[cell] ? [lock] : [];
  }
  return [...unlock, { type: 'switch', cell }, ...(on ? [lock] : [])];
}
