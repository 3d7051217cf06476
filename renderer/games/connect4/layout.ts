import type { Point, Rect, Size } from '#renderer/stage/geometry.ts';
import type { Cell, Size as BoardSize } from '#shared/games/connect4/board.ts';

/** In cells: the lane where the next disc waits, the rack's rim, and its foot with the column numbers. */
const lane = 1.05;
export const rim = 0.22;
export const foot = 0.62;
const sideRoom = 0.55;

export interface RackLayout extends BoardSize {
  /** The side of a cell, in whole pixels so that every hole is alike. */
  readonly pitch: number;
  /** The cells, without the rim. */
  readonly grid: Rect;
}

export function layOut(size: Size, { columns, rows }: BoardSize): RackLayout {
  const tall = rows + lane + 2 * rim + foot + 0.2;
  const pitch = Math.max(4, Math.floor(Math.min(size.width / (columns + 2 * sideRoom), size.height / tall)));
  const x = Math.round((size.width - columns * pitch) / 2);
  const y = Math.round((size.height - tall * pitch) / 2 + (lane + rim) * pitch);
  return { columns, rows, pitch, grid: { x, y, width: columns * pitch, height: rows * pitch } };
}

/** Rows count from the bottom, as in the rules. */
export function centre({ grid, pitch, rows }: RackLayout, { column, row }: Cell): Point {
  return { x: grid.x + (column + 0.5) * pitch, y: grid.y + (rows - row - 0.5) * pitch };
}

export function laneY({ grid, pitch }: RackLayout): number {
  return grid.y - (rim + lane / 2) * pitch;
}

/** The column under a point. Its height is ignored, since a player chooses only the column. */
export function columnAt({ grid, pitch, columns }: RackLayout, { x }: Point): number | null {
  const column = Math.floor((x - grid.x) / pitch);
  return column >= 0 && column < columns ? column : null;
}
