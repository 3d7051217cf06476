import { itemAt, range, sum } from '#shared/lists.ts';

export const smallestSize = 4;
export const largestSize = 8;
export const highestValue = 19;

/** Cells are numbered in reading order. Lines are the rows from the top, and then the columns from the left. */
export interface Grid {
  readonly size: number;
  readonly values: readonly number[];
}

export interface Puzzle extends Grid {
  /** One for each line. */
  readonly targets: readonly number[];
}

/** For each cell, whether it is on. */
export type Switches = readonly boolean[];

/** For each cell, whether it must be on; null where that is still open. */
export type Known = readonly (boolean | null)[];

export function linesOf(size: number): number[] {
  return range(2 * size);
}

export function cellsOf(size: number, line: number): number[] {
  const cells = [];
  for (let step = 0; step < size; step++) {
    cells.push(line < size ? line * size + step : step * size + line - size);
  }
  return cells;
}

/** A cell's row and its column, as lines. */
export function linesThrough(size: number, cell: number): [number, number] {
  return [Math.floor(cell / size), size + (cell % size)];
}

export function valuesOf({ size, values }: Grid, line: number): number[] {
  return cellsOf(size, line).map((cell) => itemAt(values, cell));
}

export function lineSum({ size, values }: Grid, on: Switches, line: number): number {
  return sum(cellsOf(size, line).map((cell) => (on[cell] ? itemAt(values, cell) : 0)));
}

/** What is left to remove from a line. Below 0, too much has been. */
export function excessOf(puzzle: Puzzle, on: Switches, line: number): number {
  return lineSum(puzzle, on, line) - itemAt(puzzle.targets, line);
}

/** For each line, whether it adds up to its target. */
export function metLines(puzzle: Puzzle, on: Switches): boolean[] {
  return puzzle.targets.map((target, line) => lineSum(puzzle, on, line) === target);
}

export function solves(puzzle: Puzzle, on: Switches): boolean {
  return on.length === puzzle.values.length && metLines(puzzle, on).every(Boolean);
}

export function countOff(on: Switches): number {
  return on.filter((isOn) => !isOn).length;
}

export function nothingKnown({ values }: Grid): Known {
  return values.map(() => null);
}

/** Every choice among the values that adds up to `total`, each as a mask in which bit k stands for the kth value. */
export function waysToMake(total: number, values: readonly number[]): number[] {
  const ways: number[] = [];
  const choose = (index: number, missing: number, available: number, mask: number): void => {
    if (missing === 0) {
      ways.push(mask);
    } else if (missing > 0 && missing <= available) {
      const value = values[index] ?? 0;
      choose(index + 1, missing - value, available - value, mask | (1 << index));
      choose(index + 1, missing, available - value, mask);
    }
  };
  choose(0, total, sum(values), 0);
  return ways;
}

export function inWay(way: number, index: number): boolean {
  return ((way >> index) & 1) === 1;
}
