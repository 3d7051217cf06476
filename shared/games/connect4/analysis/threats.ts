import { range } from '#shared/lists.ts';
import * as z from '#shared/zod.ts';
import { discsOf, landingCell, linesThrough, openColumns, other, winningColumns, withDisc } from '../board';
import type { Board, Cell, Position, Side } from '../board';

const placedSchema = z.object({ side: z.literal([0, 1]), cell: z.object({ column: z.int(), row: z.int() }) });

/** An empty cell in which a disc of `side` would make four in a line, now or once the column reaches it. */
export type Threat = z.infer<typeof placedSchema>;

export type Parity = 'odd' | 'even';

export const sketchSchema = z.object({
  /** Each is drawn as a target, with a stroke through its line. The sketch's own discs count towards the line. */
  threats: z.array(placedSchema).readonly(),
  /** Discs that are not on the board yet, in the order in which they would fall. */
  discs: z.array(placedSchema).readonly(),
  /** The rows to shade, counting from 1 at the bottom. */
  rows: z.enum(['odd', 'even']).optional(),
});

/** An idea, to be drawn over a board. */
export type Sketch = z.infer<typeof sketchSchema>;

export function threatsOf(board: Board, side: Side): Threat[] {
  return board.stacks.flatMap((stack, column) =>
    range(board.rows)
      .slice(stack.length)
      .map((row) => ({ side, cell: { column, row } }))
      .filter(({ cell }) => linesThrough(board, cell, side).length > 0),
  );
}

/** How many discs must fall before one can land in this empty cell. */
export function depthOf(board: Board, cell: Cell): number {
  return cell.row - landingCell(board, cell.column).row;
}

/** The columns after which the rival cannot win with the next disc. A win is one of them. */
export function safeColumns(position: Position): number[] {
  const wins = winningColumns(position, position.turn);
  return openColumns(position).filter(
    (column) => wins.includes(column) || winningColumns(withDisc(position, column), other(position.turn)).length === 0,
  );
}

/** The threats of the side that has just moved, if the side to move cannot stop both: side by side, or one on another. */
export function doubleThreat(position: Position): Threat[] {
  const threats = threatsOf(position, other(position.turn));
  const now = threats.filter(({ cell }) => depthOf(position, cell) === 0);
  const above = threats.filter(({ cell }) => cell.column === now[0]?.cell.column && depthOf(position, cell) === 1);
  const both = now.length > 1 ? now : [...now, ...above];
  return both.length > 1 && winningColumns(position, position.turn).length === 0 ? both : [];
}

export function parityOf({ row }: Cell): Parity {
  return row % 2 === 0 ? 'odd' : 'even';
}

/** The rows that fall to a side as a board of even height fills up: the odd ones to whoever started. */
export function ownRows(position: Position, side: Side): Parity {
  const isLevel = discsOf(position, 0) === discsOf(position, 1);
  return isLevel === (position.turn === side) ? 'odd' : 'even';
}

/** The discs that these moves would add, for a sketch. */
export function ghostsOf(position: Position, moves: readonly number[]): Sketch['discs'] {
  return moves.map((column, index) => {
    const before = moves.slice(0, index).reduce(withDisc, position);
    return { side: before.turn, cell: landingCell(before, column) };
  });
}
