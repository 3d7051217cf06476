import {
  classicSize,
  emptyPosition,
  openColumns,
  winningColumns,
  withDisc,
  type Position,
} from '#shared/games/connect4/board.ts';
import { columnSymbol } from '#shared/games/connect4/notation.ts';

/** A 7×6 position with the moves that lead to it. */
export interface Line {
  readonly moves: string;
  readonly position: Position;
}

export const empty: Line = { moves: '', position: emptyPosition(classicSize, 0) };

export function played({ moves, position }: Line, column: number): Line {
  return { moves: moves + columnSymbol(column), position: withDisc(position, column) };
}

/** Where `maestro` first has to move: the empty board, and each first move up to the mirror. */
export const openings: readonly Line[] = [empty, ...[3, 2, 1, 0].map((column) => played(empty, column))];

/** What `maestro` can face after playing this column, less the positions where it wins at once. */
export function nextTurns(line: Line, column: number): Line[] {
  const after = played(line, column);
  const wins = winningColumns(after.position, after.position.turn);
  return openColumns(after.position)
    .filter((reply) => !wins.includes(reply))
    .map((reply) => played(after, reply))
    .filter(({ position }) => openColumns(position).length > 0 && winningColumns(position, position.turn).length === 0);
}
