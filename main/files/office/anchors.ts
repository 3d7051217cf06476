import type { FoundPicture } from '#shared/text/picture.ts';
import type { Row, Worksheet } from '#shared/text/table.ts';

/** A picture that floats over a sheet. Lengths are in points. */
export interface Anchored extends FoundPicture {
  /** The row in which its top edge lies, and how far down that row. */
  readonly line: number;
  readonly offset: number;
  readonly height: number;
}

/** Gives each row its pictures. One that starts at the foot of a row and lies mostly below it belongs to the next. */
export function withPictures(
  rows: readonly Row[],
  anchored: readonly Anchored[],
  heightOf: (line: number) => number,
): Pick<Worksheet, 'rows' | 'strayPictures'> {
  const byLine = new Map<number, FoundPicture[]>();
  for (const { line, offset, height, source, description } of anchored) {
    const left = heightOf(line) - offset;
    const own = line + Number(left < heightOf(line) / 3 && left < height / 2);
    byLine.set(own, [...(byLine.get(own) ?? []), { source, description }]);
  }
  const lines = new Set(rows.map(({ line }) => line));
  // What stands above the first row is a logo.
  const stray = [...byLine].filter(([line]) => !lines.has(line) && line > (rows[0]?.line ?? 0));
  return {
    rows: rows.map((row) => (byLine.has(row.line) ? { ...row, pictures: byLine.get(row.line) } : row)),
    strayPictures: stray.flatMap(([, pictures]) => pictures).length,
  };
}
