import { itemAt, range } from '#shared/lists.ts';
import { freeCells, openColumns, winningColumns, withDisc, type Position } from '../board';
import type { Stop } from '../solver/prover';
import { winningScore } from '../solver/score';
import type { Analyst } from './analyst';
import { forTheOtherSide, type Verdict } from './verdict';

export interface ColumnVerdicts {
  /** What each column is worth to the side to move; null for a full one. */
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
  const { findings, settled } = analyst.advance(children, 'score', stop);
  const verdicts = range(position.columns).map((column) => {
    if (goingOn.includes(column)) {
      return forTheOtherSide(itemAt(findings, goingOn.indexOf(column)));
    }
    const score = wins.includes(column) ? winningScore(free) : 0;
    return open.includes(column) ? { least: score, most: score, lean: 0 } : null;
  });
  return { verdicts, settled };
}
