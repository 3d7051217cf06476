import type { GridCell, Point, Rect, Size } from '#renderer/stage/geometry.ts';
import { linesOf } from '#shared/games/rullo/rules/puzzle.ts';

export interface Layout {
  readonly size: number;
  /** The distance from one tile to the next. All the art is scaled by it. */
  readonly pitch: number;
  readonly grid: Rect;
}

/** How far beyond the grid the targets' centres and the mat's edge lie, in pitches. */
export const targetGap = 0.66;
export const matMargin = 1.24;
const shadowRoom = 0.16;

export function layOut({ width, height }: Size, size: number): Layout {
  const pitch = Math.max(1, Math.floor(Math.min(width, height) / (size + 2 * (matMargin + shadowRoom))));
  const side = size * pitch;
  const [x, y] = [Math.round((width - side) / 2), Math.round((height - side) / 2 - pitch * 0.04)];
  return { size, pitch, grid: { x, y, width: side, height: side } };
}

export function indexOf(size: number, { row, column }: GridCell): number {
  return row * size + column;
}

export function cellAt(size: number, index: number): GridCell {
  return { row: Math.floor(index / size), column: index % size };
}

/** Where a line's two targets stand: left and right, or above and below. */
export function lineEnds({ grid, pitch, size }: Layout, line: number): [Point, Point] {
  const across = ((line % size) + 0.5) * pitch;
  const end = (along: number) =>
    line < size ? { x: grid.x + along, y: grid.y + across } : { x: grid.x + across, y: grid.y + along };
  return [end(-targetGap * pitch), end((size + targetGap) * pitch)];
}

/** The line whose target is at a point, if any is. */
export function targetAt(layout: Layout, point: Point): number | undefined {
  const isNear = ({ x, y }: Point) => Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) < layout.pitch / 2;
  return linesOf(layout.size).find((line) => lineEnds(layout, line).some(isNear));
}

export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}
