import { itemAt, range, sum } from '#shared/lists.ts';

/** The seat that owns a disc. */
export type Side = 0 | 1;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Columns count from 0 at the left, and rows from 0 at the bottom. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export interface Board extends Size {
  /** For each column, its discs from the bottom up. */
  readonly stacks: readonly (readonly Side[])[];
}

/** A board, and whose turn it is. */
export interface Position extends Board {
  readonly turn: Side;
}

export const shortestSide = 4;
export const longestSide = 12;
export const classicSize: Size = { columns: 7, rows: 6 };
export const largeSize: Size = { columns: 10, rows: 10 };

export function isClassic({ columns, rows }: Size): boolean {
  return columns === classicSize.columns && rows === classicSize.rows;
}

export const lineLength = 4;

/** The ways that a line can run, as steps of one cell. */
export const directions: readonly Cell[] = [
  { column: 1, row: 0 },
  { column: 0, row: 1 },
  { column: 1, row: 1 },
  { column: 1, row: -1 },
];

export function other(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function emptyPosition({ columns, rows }: Size, turn: Side): Position {
  return { columns, rows, stacks: range(columns).map(() => []), turn };
}

export function discCount(board: Board): number {
  return sum(board.stacks.map((stack) => stack.length));
}

export function discsOf(board: Board, side: Side): number {
  return board.stacks.flat().filter((disc) => disc === side).length;
}

/** Whether taking turns can lead to these numbers of discs and this side to move, whoever started. */
export function countsAllowTurn(position: Position): boolean {
  const lead = discsOf(position, other(position.turn)) - discsOf(position, position.turn);
  return lead === 0 || lead === 1;
}

export function freeCells(board: Board): number {
  return board.columns * board.rows - discCount(board);
}

export function openColumns(board: Board): number[] {
  return range(board.columns).filter((column) => landingCell(board, column).row < board.rows);
}

/** Orders columns from the middle outwards. */
export function centreFirst({ columns }: Size): (a: number, b: number) => number {
  const offCentre = (column: number): number => Math.abs(2 * column + 1 - columns);
  return (a, b) => offCentre(a) - offCentre(b);
}

/** Where a disc dropped into an existing column comes to rest; above the board if the column is full. */
export function landingCell(board: Board, column: number): Cell {
  return { column, row: itemAt(board.stacks, column).length };
}

/** Drops the disc of the side to move into a column that has room, and passes the turn. */
export function withDisc({ columns, rows, stacks, turn }: Position, column: number): Position {
  return { columns, rows, stacks: stacks.with(column, [...itemAt(stacks, column), turn]), turn: other(turn) };
}

/** The cells of every line of four or more that a disc of `side` at `cell` makes, or would make; empty if none. */
export function linesThrough(board: Board, cell: Cell, side: Side): Cell[] {
  const run = (step: Cell, sign: number): Cell[] => {
    const cells: Cell[] = [];
    for (let away = sign; ; away += sign) {
      const next = { column: cell.column + away * step.column, row: cell.row + away * step.row };
      if (board.stacks[next.column]?.[next.row] !== side) {
        return cells;
      }
      cells.push(next);
    }
  };
  const others = directions
    .map((step) => [...run(step, -1), ...run(step, 1)])
    .filter((line) => line.length >= lineLength - 1)
    .flat();
  return others.length === 0 ? [] : [cell, ...others];
}

/** The columns where a disc of `side` would win at once. */
export function winningColumns(board: Board, side: Side): number[] {
  return openColumns(board).filter((column) => linesThrough(board, landingCell(board, column), side).length > 0);
}

/** Whether there are four in a line anywhere, for a board whose last disc is not known. */
export function hasLine(board: Board): boolean {
  return board.stacks.some((stack, column) =>
    stack.some((side, row) => linesThrough(board, { column, row }, side).length > 0),
  );
}
