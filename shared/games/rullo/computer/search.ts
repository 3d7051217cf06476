import { itemAt, range, sum } from '#shared/lists.ts';
import { cellsOf, highestValue, inWay, largestSize, nothingKnown, valuesOf, waysToMake } from '../rules/puzzle';
import type { Known, Puzzle, Switches } from '../rules/puzzle';
import { deduceAll } from './deduce';

export interface Effort {
  readonly cancelled?: () => boolean;
  /** How many positions a search may remember before it gives up. */
  readonly budget?: number;
}

export interface Findings {
  /** The cheapest solution seen; null if none was. */
  readonly solution: Switches | null;
  readonly several: boolean;
  /** False if the search gave up: then a solution, a second one or a cheaper one may have been missed. */
  readonly complete: boolean;
  readonly positions: number;
}

/** One way to meet a row's target. */
interface RowWay {
  readonly mask: number;
  readonly cost: number;
  /** What it adds to each column's sum. `key` packs those amounts into one number in `base`. */
  readonly takes: readonly number[];
  readonly key: number;
}

const defaultBudget = 2_000_000;
const pollEvery = 2048;
/** Above any target. Seven such amounts pack into one safe integer. */
const base = highestValue * largestSize + 1;
/** Leaves the first column out: at any one row the amounts have a fixed total, so the others determine it. */
const keyOf = (amounts: readonly number[]) => amounts.slice(1).reduce((key, amount) => key * base + amount, 0);

// Each position's result is packed into one integer: its least cost, its count of solutions (up to 2) and its best way.
const pack = (cost: number, count: number, way: number) => (cost << 10) | (count << 8) | way;
const costIn = (packed: number) => packed >> 10;
const countIn = (packed: number) => (packed >> 8) & 3;
const wayIn = (packed: number) => packed & 255;

function rowWays(puzzle: Puzzle, known: Known, wanted: Known, row: number): RowWay[] {
  const cells = cellsOf(puzzle.size, row);
  const values = valuesOf(puzzle, row);
  const clashes = (mask: number, states: Known) => cells.filter((cell, at) => states[cell] === !inWay(mask, at)).length;
  return waysToMake(itemAt(puzzle.targets, row), values)
    .filter((mask) => clashes(mask, known) === 0)
    .map((mask) => {
      const takes = values.map((value, column) => (inWay(mask, column) ? value : 0));
      return { mask, cost: clashes(mask, wanted), takes, key: keyOf(takes) };
    })
    .toSorted((a, b) => a.cost - b.cost);
}

/** At `cell * base + amount`, 1 if that cell and those below it can add up to the amount. One more row holds only 0. */
function columnReach({ size, values }: Puzzle, known: Known): Uint8Array {
  const reach = new Uint8Array((values.length + size) * base);
  range(size).forEach((column) => (reach[(values.length + column) * base] = 1));
  for (const cell of range(values.length).reverse()) {
    const value = itemAt(values, cell);
    for (const amount of range(base - value).filter((below) => reach[(cell + size) * base + below])) {
      if (known[cell] !== true) {
        reach[cell * base + amount] = 1;
      }
      if (known[cell] !== false) {
        reach[cell * base + amount + value] = 1;
      }
    }
  }
  return reach;
}

/**
 * Among the solutions that agree with `given`, finds the one that differs from `wanted` in the fewest cells.
 *
 * It goes row by row and remembers each position by what the columns still need, so boards such as all ones, on
 * which plain backtracking never ends, collapse to few positions. It can still take seconds: run it in a worker.
 */
function search(puzzle: Puzzle, given: Known, wanted: Known, effort: Effort): Findings {
  const { size, values, targets } = puzzle;
  const { budget = defaultBudget, cancelled = () => false } = effort;
  const known = deduceAll(puzzle, given);
  const ways = range(size).map((row) => rowWays(puzzle, known, wanted, row));
  const columnTargets = targets.slice(size);
  if (sum(columnTargets) !== sum(targets.slice(0, size)) || ways.some((list) => list.length === 0)) {
    return { solution: null, several: false, complete: true, positions: 0 };
  }
  const reach = columnReach(puzzle, known);
  const leastBelow = ways.map((_, row) => sum(ways.slice(row + 1).map((list) => itemAt(list, 0).cost)));
  const remembered = ways.map(() => new Map<number, number>());
  const needs = new Int32Array(values.length + size);
  needs.set(columnTargets);
  let positions = 0;
  let complete = true;

  function explore(row: number, key: number): number {
    let [mayBeOn, mayBeOff] = [0, 0];
    for (let column = 0, cell = row * size; column < size; column++, cell++) {
      const [need, value] = [needs[cell] ?? 0, values[cell] ?? 0];
      mayBeOff |= (reach[(cell + size) * base + need] ?? 0) << column;
      mayBeOn |= need < value ? 0 : (reach[(cell + size) * base + need - value] ?? 0) << column;
    }
    const options = itemAt(ways, row);
    let [cost, count, best] = [0, 0, 0];
    for (let index = 0; index < options.length && complete; index++) {
      const way = itemAt(options, index);
      if (count === 2 && way.cost + (leastBelow[row] ?? 0) >= cost) {
        break;
      }
      if ((way.mask & ~mayBeOn) !== 0 || (way.mask | mayBeOff) !== (1 << size) - 1) {
        continue;
      }
      const rest = row + 1 === size ? pack(0, 1, 0) : below(row + 1, key - way.key, way);
      if (countIn(rest) > 0 && (count === 0 || way.cost + costIn(rest) < cost)) {
        [cost, best] = [way.cost + costIn(rest), index];
      }
      count = Math.min(2, count + countIn(rest));
    }
    const packed = pack(cost, count, best);
    itemAt(remembered, row).set(key, packed);
    positions++;
    if (positions >= budget || (positions % pollEvery === 0 && cancelled())) {
      complete = false;
    }
    return packed;
  }

  function below(row: number, key: number, above: RowWay): number {
    const seen = itemAt(remembered, row).get(key);
    if (seen !== undefined) {
      return seen;
    }
    for (let column = 0, cell = row * size; column < size; column++, cell++) {
      needs[cell] = (needs[cell - size] ?? 0) - (above.takes[column] ?? 0);
    }
    return explore(row, key);
  }

  let key = keyOf(columnTargets);
  const count = countIn(explore(0, key));
  const retrace = (options: RowWay[], row: number) => {
    const way = itemAt(options, wayIn(itemAt(remembered, row).get(key) ?? 0));
    key -= way.key;
    return way.takes.map((taken) => taken > 0);
  };
  return { solution: count === 0 ? null : ways.flatMap(retrace), several: count > 1, complete, positions };
}

/** The solution that takes the fewest moves, and whether there are others. */
export function survey(puzzle: Puzzle, effort: Effort = {}): Findings {
  const allOn = puzzle.values.map(() => true);
  return search(puzzle, nothingKnown(puzzle), allOn, effort);
}

/** A solution that agrees with the locks, or else with as many as any does. Null if the search gave up undecided. */
export function solutionNear(puzzle: Puzzle, locks: Known, effort: Effort = {}): Switches | null {
  const nothing = nothingKnown(puzzle);
  const agreeing = search(puzzle, locks, nothing, effort);
  return agreeing.solution ?? (agreeing.complete ? search(puzzle, nothing, locks, effort).solution : null);
}
