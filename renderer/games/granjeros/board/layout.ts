import { cellRect, type GridCell, type Point, type Rect, type Size } from '#renderer/stage/geometry.ts';
import type { Size as FieldSize } from '#shared/games/granjeros/types.ts';

/** Where the player is looking. It holds no pixels, so it means the same at any size of window. */
export interface Camera {
  /** Steps of zoom from the whole field. */
  readonly zoom: number;
  /** The point of the field that is in the middle of the board, in plots. */
  readonly row: number;
  readonly column: number;
}

export interface Layout {
  readonly pitch: number;
  /** The whole field, which may reach beyond the board. */
  readonly grid: Rect;
  /** The part of the board that plots may take. */
  readonly window: Rect;
  /** The width of the strips that hold the row and column numbers. */
  readonly ruler: number;
}

export const wholeField: Camera = { zoom: 0, row: 0, column: 0 };

const zoomStep = 1.4;
/** Zooming stops once this few plots fit across the board's shorter side. */
const fewestInSight = 3.4;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function mostZoom({ rows, columns }: FieldSize): number {
  return clamp(Math.floor(Math.log(Math.max(rows, columns * 0.75) / fewestInSight) / Math.log(zoomStep)), 0, 5);
}

/** The nearest step of zoom, once two fingers are `ratio` times as far apart as they were. */
export function zoomAfterPinch(zoom: number, ratio: number): number {
  return zoom + Math.round(Math.log(ratio) / Math.log(zoomStep));
}

export function layOut(size: Size, { rows, columns }: FieldSize, camera: Camera): Layout {
  const ruler = Math.round(clamp(Math.min(size.width, size.height) * 0.05, 18, 80));
  const edge = Math.round(ruler * 0.55);
  const inset = ruler + edge;
  const window = { x: inset, y: inset, width: size.width - inset - edge * 2, height: size.height - inset - edge * 2 };
  const fitting = Math.min(window.width / columns, window.height / rows, Math.min(window.width, window.height) / 2.4);
  const pitch = Math.max(4, Math.floor(fitting * zoomStep ** camera.zoom));
  const start = (from: number, room: number, count: number, middle: number) => {
    const spare = room - count * pitch;
    return Math.round(from + (spare >= 0 ? spare / 2 : clamp(room / 2 - middle * pitch, spare, 0)));
  };
  const grid = {
    x: start(window.x, window.width, columns, camera.column),
    y: start(window.y, window.height, rows, camera.row),
    width: columns * pitch,
    height: rows * pitch,
  };
  return { pitch, grid, window, ruler };
}

/** A moment of a zoom: `from` at 0, and exactly `to` at 1. */
export function between(from: Layout, to: Layout, part: number): Layout {
  const mix = (start: number, end: number) => end + (start - end) * (1 - part);
  const side = (name: keyof Rect) => mix(from.grid[name], to.grid[name]);
  const grid = { x: side('x'), y: side('y'), width: side('width'), height: side('height') };
  return { ...to, pitch: mix(from.pitch, to.pitch), grid };
}

/** The point of the field under a point of the board, in plots and parts of a plot. */
export function fieldPoint({ grid, pitch }: Layout, { x, y }: Point): GridCell {
  return { row: (y - grid.y) / pitch, column: (x - grid.x) / pitch };
}

/** The nearest point to this one that is on the board and clear of the rulers, where a plot can be seen. */
export function inSight({ width, height }: Size, { ruler }: Layout, { x, y }: Point): Point {
  return { x: clamp(x, ruler, width - 1), y: clamp(y, ruler, height - 1) };
}

/** The camera that, at this zoom, puts a point of the field under a point of the board. */
export function cameraHolding(size: Size, field: FieldSize, zoom: number, held: GridCell, under: Point): Camera {
  const { window, pitch } = layOut(size, field, { ...wholeField, zoom });
  return {
    zoom,
    row: held.row + (window.y + window.height / 2 - under.y) / pitch,
    column: held.column + (window.x + window.width / 2 - under.x) / pitch,
  };
}

/** The camera moved no more than it takes to bring a plot wholly into sight. */
export function cameraShowing(size: Size, field: FieldSize, camera: Camera, cell: GridCell): Camera {
  const layout = layOut(size, field, camera);
  const { window, pitch } = layout;
  const { x, y } = cellRect(layout, cell);
  const under = {
    x: clamp(x, window.x, window.x + window.width - pitch),
    y: clamp(y, window.y, window.y + window.height - pitch),
  };
  return under.x === x && under.y === y ? camera : cameraHolding(size, field, camera.zoom, cell, under);
}

/** The plots that a straight stroke crosses, in order, so that a fast drag skips none. */
export function cellsAlong({ rows, columns }: FieldSize, from: GridCell, to: GridCell): GridCell[] {
  const steps = Math.ceil(Math.hypot(to.row - from.row, to.column - from.column) * 2);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const part = steps === 0 ? 0 : step / steps;
    return {
      row: Math.floor(from.row + (to.row - from.row) * part),
      column: Math.floor(from.column + (to.column - from.column) * part),
    };
  }).filter(({ row, column }) => row >= 0 && row < rows && column >= 0 && column < columns);
}
