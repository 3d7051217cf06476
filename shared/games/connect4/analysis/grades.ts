import { sum } from '#shared/lists.ts';
import type { Side } from '../board';
import { movesToWin } from './verdict';

export const grades = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof grades)[number];

/** A win or a loss within so many discs is one that a person can see coming. */
const inSight = 3;

/** From the mover's exact scores before and after a move, made with `free` cells empty. */
export function gradeOf(before: number, after: number, free: number): Grade {
  if (after === before) {
    return 'best';
  }
  const winsIn = before > 0 ? movesToWin(before, free) : Infinity;
  const losesIn = after < 0 ? movesToWin(after, free) : Infinity;
  const soonest = Math.min(winsIn, losesIn);
  const outcomesLost = Math.sign(before) - Math.sign(after);
  if (outcomesLost > 0) {
    return outcomesLost > 1 || soonest <= inSight ? 'blunder' : 'mistake';
  }
  // The outcome stands, and the win comes this many discs later, or the loss sooner.
  const discs = before - after;
  if (losesIn === 1) {
    return 'blunder';
  }
  if (winsIn === 1 || (losesIn <= inSight && discs >= 3)) {
    return 'mistake';
  }
  return discs >= (soonest <= inSight ? 2 : 3) ? 'inaccuracy' : 'good';
}

export function isSound(grade: Grade): boolean {
  return grade === 'best' || grade === 'good';
}

export function isSerious(grade: Grade): boolean {
  return grade === 'mistake' || grade === 'blunder';
}

const points: Readonly<Record<Grade, number>> = { best: 100, good: 85, inaccuracy: 55, mistake: 25, blunder: 0 };

/** From 0 to 100; null for a side that made no move. */
export function accuracyOf(moves: readonly { side: Side; grade: Grade }[], side: Side): number | null {
  const earned = moves.filter((move) => move.side === side).map(({ grade }) => points[grade]);
  return earned.length === 0 ? null : Math.round(sum(earned) / earned.length);
}
