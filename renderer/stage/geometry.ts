export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

/** A place in a board's grid, from 0 at the top left. */
export interface GridCell {
  readonly row: number;
  readonly column: number;
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** A cell of an even grid whose top left corner is at `grid`. */
export function cellRect({ grid, pitch }: { grid: Point; pitch: number }, { row, column }: GridCell): Rect {
  return { x: grid.x + column * pitch, y: grid.y + row * pitch, width: pitch, height: pitch };
}

export function sameCell(a: GridCell | null, b: GridCell | null): boolean {
  return a?.row === b?.row && a?.column === b?.column;
}
