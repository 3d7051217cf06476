import { itemAt, sum } from '#shared/lists.ts';
import type { Message } from '#shared/words/message.ts';
import { deduceLine, reasons, type Deduction } from '../computer/deduce';
import { say } from '../messages';
import type { Hint, RulloAction } from '../schemas';
import { lineName, placeOf } from './names';
import { inWay, linesOf, waysToMake, type Known, type Puzzle, type Switches } from './puzzle';

export interface Position {
  readonly on: Switches;
  readonly locked: Switches;
}

const mostWaysTold = 4;

export function locksOf({ on, locked }: Position): Known {
  return on.map((isOn, cell) => (locked[cell] ? isOn : null));
}

/** The first cell that is locked against a solution; -1 if none is. */
export function wrongLock({ on, locked }: Position, solution: Switches): number {
  return on.findIndex((isOn, cell) => locked[cell] && isOn !== solution[cell]);
}

function simplerFirst(a: Deduction, b: Deduction): number {
  const plainness = ({ reason }: Deduction) => reasons.indexOf(reason);
  return a.depth - b.depth || (a.depth > 1 ? a.open.length - b.open.length : 0) || plainness(a) - plainness(b);
}

/**
 * The simplest next step from the locked cells. `guide` is a solution that agrees with the locks, if any does.
 * A cell that can be deduced off and is off already needs no hint, locked or not, and counts as known.
 */
export function nextHint(puzzle: Puzzle, position: Position, guide: Switches): Hint {
  const wrong = wrongLock(position, guide);
  if (wrong !== -1) {
    return { reason: 'wrongLock', cell: wrong, on: itemAt(guide, wrong) };
  }
  const known = [...locksOf(position)];
  for (;;) {
    const found = linesOf(puzzle.size).flatMap((line) => deduceLine(puzzle, known, line));
    const done = found.filter(({ cell, on }) => !on && !position.on[cell]);
    if (found.length === 0) {
      const cell = guide.findIndex((on, at) => on !== position.on[at]);
      return { reason: 'stuck', cell, on: itemAt(guide, cell) };
    }
    if (done.length === 0) {
      const { reason, cell, on, line, open, need } = itemAt(found.toSorted(simplerFirst), 0);
      return { reason, cell, on, line, open, need };
    }
    done.forEach(({ cell }) => (known[cell] = false));
  }
}

/** The actions still needed to follow a hint; empty once it has been followed. */
export function following({ reason, cell, on }: Hint, position: Position): RulloAction[] {
  const lock = { type: 'lock', cell } as const;
  const unlock = position.locked[cell] ? [lock] : [];
  if (reason === 'wrongLock') {
    return unlock;
  }
  if (position.on[cell] === on) {
    return position.locked[cell] ? [] : [lock];
  }
  return [...unlock, { type: 'switch', cell }, lock];
}

/** "9+5, 9+3+2", each set of numbers once. */
function waysInWords(need: number, values: readonly number[]): string {
  const largestFirst = values.toSorted((a, b) => b - a);
  const written = waysToMake(need, largestFirst).map((way) => largestFirst.filter((_, at) => inWay(way, at)).join('+'));
  const ways = [...new Set(written)];
  return [...ways.slice(0, mostWaysTold), ...(ways.length > mostWaysTold ? ['…'] : [])].join(', ');
}

/** A hint as two messages, the reason and the advice, given which cells are `on` now. */
export function hintInWords(puzzle: Puzzle, hint: Hint, on: Switches): [Message, Message] {
  const place = placeOf(puzzle, hint.cell);
  const toHaveOn = on[hint.cell] ? 'keepIt' : 'switchItOn';
  const advice = say(hint.reason === 'wrongLock' ? 'unlockIt' : hint.on ? toHaveOn : 'switchItOff', place);
  if (!('line' in hint)) {
    return [say(hint.reason, place), advice];
  }
  const { need } = hint;
  const values = hint.open.map((cell) => itemAt(puzzle.values, cell));
  const line = lineName(puzzle.size, hint.line);
  const target = itemAt(puzzle.targets, hint.line);
  const needs = say(need === target ? 'needs' : 'stillNeeds', { line, need });
  const facts = { line, target, needs, value: place.value, rest: sum(values) - place.value };
  return [say(hint.reason, { ...facts, ways: waysInWords(need, values) }), advice];
}
