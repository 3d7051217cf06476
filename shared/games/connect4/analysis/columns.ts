import { itemAt, range } from '#shared/lists.ts';
import { freeCells, isClassic, openColumns, winningColumns, withDisc, type Position } from '../board';
import type { Stop } from '../solver/prover';
import { winningScore } from '../solver/score';
import type { Analyst } from './analyst';
import { forTheOtherSide, outcomeOf, type Verdict } from './verdict';

export interface ColumnVerdicts {
  /** What each column is worth to the side to move; null for a full one, and on 7×6 until its outcome is proven. */
  readonly verdicts: (Verdict | null)[];
  readonly settled: boolean;
}

/** Does one more slice of work on scoring every column of an unfinished position. */
export function weighColumns(analyst: Analyst, position: Position, stop: Stop): ColumnVerdicts {
  const free = freeCells(position);
  const open = openColumns(position);
  const wins = winningColumns(position, position.turn);
  const goingOn = free === 1 ? [] : open.filter((column) => !wins.includes(column));
  const children = goingOn.map((column) => withDisc(position, column));
  const { verdicts: ofChildren, settled } = analyst.advance(children, stop);
  const verdicts = range(position.columns).map((column) => {
    if (goingOn.includes(column)) {
      const verdict = forTheOtherSide(itemAt(ofChildren, goingOn.indexOf(column)));
      return isClassic(position) && outcomeOf(verdict) === null ? null : verdict;
    }
    const score = wins.includes(column) ? winningScore(free) : 0;
    return open.includes(column) ? { least: score, most: score, lean: 0 } : null;
  });
  return { verdicts, settled };
}
