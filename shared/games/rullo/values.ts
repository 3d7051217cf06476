import type { Chance } from '#shared/chance.ts';
import { range } from '#shared/lists.ts';
import { highestValue, valuesOf, type Grid } from './rules/puzzle';

export const levels = [1, 2, 3] as const;
export type Level = (typeof levels)[number];

const digits = range(highestValue).map((index) => index + 1);

/** A row of all nine digits that shares no column with the rows above. Hall's theorem says that there always is one. */
function latinRow(above: readonly (readonly number[])[], chance: Chance): number[] {
  const choices = digits.map((_, column) =>
    chance.shuffled(digits.filter((digit) => above.every((row) => row[column] !== digit))),
  );
  const row: number[] = [];
  const assign = (column: number, tried: Set<number>): boolean =>
    (choices[column] ?? []).some((digit) => {
      if (tried.has(digit)) {
        return false;
      }
      const holder = row.indexOf(digit);
      if (holder !== -1 && !assign(holder, tried.add(digit))) {
        return false;
      }
      row[column] = digit;
      return true;
    });
  digits.forEach((_, column) => assign(column, new Set()));
  return row;
}

/** Values with no repeats in a line, cut from a 9×9 Latin square: building shorter rows could reach a dead end. */
function withoutRepeats(size: number, chance: Chance): number[] {
  const rows: number[][] = [];
  while (rows.length < size) {
    rows.push(latinRow(rows, chance));
  }
  return rows.flatMap((row) => row.slice(0, size));
}

function repeatsEnough(grid: Grid): boolean {
  const { size } = grid;
  const repeating = (first: number) => range(size).filter((at) => new Set(valuesOf(grid, first + at)).size < size);
  return Math.min(repeating(0).length, repeating(size).length) >= Math.ceil(size / 2);
}

/** Random values for a level. Level 3 draws until enough lines have repeats, which half of all 4×4 boards do. */
export function drawGrid(size: number, level: Level, chance: Chance): Grid {
  if (level === 1) {
    return { size, values: withoutRepeats(size, chance) };
  }
  for (;;) {
    const grid = { size, values: range(size * size).map(() => chance.pick(digits)) };
    if (level === 2 || repeatsEnough(grid)) {
      return grid;
    }
  }
}
