import type { Chance } from '#shared/chance.ts';
import { range } from '#shared/lists.ts';
import { valuesOf, type Grid } from './rules/puzzle';

export const levels = [1, 2, 3] as const;
export type Level = (typeof levels)[number];

export const rangeNames = ['2-4', '1-9', '1-19'] as const;
export type RangeName = (typeof rangeNames)[number];

/** The original game's numbers. */
export const usualRange = '1-9';

export const ranges = {
  '2-4': { min: 2, max: 4 },
  '1-9': { min: 1, max: 9 },
  '1-19': { min: 1, max: 19 },
} as const satisfies Record<RangeName, object>;

/** `1–19`, with a dash. */
export function rangeLabel(name: string): string {
  return name.replace('-', '–');
}

export function numbersIn(name: RangeName): number[] {
  const { min, max } = ranges[name];
  return range(max - min + 1).map((index) => min + index);
}

/** The narrowest range that holds a board's numbers. */
export function rangeOf({ values }: Grid): RangeName {
  return rangeNames.find((name) => values.every((value) => numbersIn(name).includes(value))) ?? '1-19';
}

/** Level 1 repeats no number in a line, which three numbers cannot do on even the smallest board. */
export function levelsFor(name: RangeName): readonly Level[] {
  return name === '2-4' ? [2, 3] : levels;
}

/** A row of all the digits that shares no column with the rows above. Hall's theorem says that there always is one. */
function latinRow(digits: readonly number[], above: readonly (readonly number[])[], chance: Chance): number[] {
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

/** Values with no repeats in a line, cut from a Latin square of all the digits: building shorter rows could reach a dead end. */
function withoutRepeats(digits: readonly number[], size: number, chance: Chance): number[] {
  const rows: number[][] = [];
  while (rows.length < size) {
    rows.push(latinRow(digits, rows, chance));
  }
  return rows.flatMap((row) => row.slice(0, size));
}

function repeatsEnough(grid: Grid): boolean {
  const { size } = grid;
  const repeating = (first: number) => range(size).filter((at) => new Set(valuesOf(grid, first + at)).size < size);
  return Math.min(repeating(0).length, repeating(size).length) >= Math.ceil(size / 2);
}

/** Random values for a level. Level 3 draws until enough lines have repeats. */
export function drawGrid(size: number, level: Level, numbers: RangeName, chance: Chance): Grid {
  const digits = numbersIn(numbers);
  if (level === 1) {
    return { size, values: withoutRepeats(digits, size, chance) };
  }
  for (;;) {
    const grid = { size, values: range(size * size).map(() => chance.pick(digits)) };
    if (level === 2 || repeatsEnough(grid)) {
      return grid;
    }
  }
}
