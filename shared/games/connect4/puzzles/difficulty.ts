import { itemAt } from '#shared/lists.ts';
import { movesToWin } from '../analysis/verdict';
import { discCount, freeCells, landingCell, linesThrough, winningColumns, withDisc, type Position } from '../board';
import { Rack } from '../engine/rack';
import { forcingWin, passed } from './forcing';
import { isDefence, type Puzzle } from './puzzle';
import type { ScoredMove } from './scores';

/** How many discs of the rival's it takes to punish the wrong move that holds out longest. */
export function slowestLoss(position: Position, moves: readonly ScoredMove[]): number {
  return Math.max(...moves.slice(1).map(({ most }) => (most < 0 ? movesToWin(most, freeCells(position)) : Infinity)));
}

/** A column of four is the easiest to see and a diagonal the hardest, and a gap hides a line further. */
function ofLastLine(position: Position, moves: readonly number[] | null): number {
  if (!moves) {
    return 0;
  }
  const before = moves.slice(0, -1).reduce(withDisc, position);
  const cell = landingCell(before, itemAt(moves, moves.length - 1));
  const cells = linesThrough(before, cell, before.turn);
  if (cells.every(({ column }) => column === cell.column)) {
    return -100;
  }
  const hasGap = cells.some(({ column }) => column < cell.column) && cells.some(({ column }) => column > cell.column);
  return (cells.every(({ row }) => row === cell.row) ? 0 : 100) + (hasGap ? 60 : 0);
}

/** The moves asked for that neither win, nor threaten to, nor block. Nothing points to them. */
function quietMoves(start: Position, line: readonly number[]): number {
  return line.filter((column, index) => {
    const position = line.slice(0, index).reduce(withDisc, start);
    const threatens = winningColumns(withDisc(position, column), position.turn).length > 0;
    const isUrgent = ([0, 1] as const).some((side) => winningColumns(position, side).length > 0);
    return index % 2 === 0 && !threatens && !isUrgent;
  }).length;
}

/** A rating on the players' scale. It grows mostly with how far ahead one has to see, and is a multiple of 10. */
export function difficultyOf(
  position: Position,
  { line, theme }: Pick<Puzzle, 'line' | 'theme'>,
  moves: readonly ScoredMove[],
): number {
  const best = itemAt(moves, 0);
  const free = freeCells(position);
  const discsAhead = isDefence(theme) ? 2 * slowestLoss(position, moves) : 2 * movesToWin(best.least, free) - 1;
  const rack = new Rack(position);
  const moreTempting = moves.filter(({ column }) => rack.gain(column) > rack.gain(best.column)).length;
  const attacker = isDefence(theme) ? passed(position) : position;
  const rating =
    450 +
    540 * Math.log(Math.min(discsAhead, free)) +
    (isDefence(theme) ? -120 : 130 * quietMoves(position, line)) +
    45 * moreTempting +
    ofLastLine(attacker, forcingWin(attacker)) +
    6 * (discCount(position) - 16) -
    60 * (position.columns - moves.length);
  return 10 * Math.round(rating / 10);
}
