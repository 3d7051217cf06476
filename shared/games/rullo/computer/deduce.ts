import { itemAt, sum } from '#shared/lists.ts';
import { cellsOf, inWay, linesOf, linesThrough, waysToMake, type Known, type Puzzle } from '../rules/puzzle';

/** Why a cell must be on or off, from the plainest reason to the hardest to see. */
export const reasons = ['met', 'tooBig', 'allNeeded', 'needed', 'inNoWay', 'inEveryWay'] as const;
export type Reason = (typeof reasons)[number];

/** Difficulty: 1 compares a number with a sum; 2 tries combinations of up to 4 open cells, 3 of up to 6, 4 of more. */
export type Depth = 1 | 2 | 3 | 4;
export const deepest: Depth = 4;

export interface Deduction {
  readonly line: number;
  readonly cell: number;
  readonly on: boolean;
  readonly reason: Reason;
  readonly depth: Depth;
  /** The line's cells that are not known yet, and what they must add up to. */
  readonly open: readonly number[];
  readonly need: number;
}

export function combinationDepth(openCells: number): Exclude<Depth, 1> {
  return openCells <= 4 ? 2 : openCells <= 6 ? 3 : 4;
}

/** The deductions that one line allows by itself, at the lowest depth that gives any. */
export function deduceLine(puzzle: Puzzle, known: Known, line: number, limit: Depth = deepest): Deduction[] {
  const cells = cellsOf(puzzle.size, line);
  const valueOf = (cell: number) => itemAt(puzzle.values, cell);
  const open = cells.filter((cell) => known[cell] === null);
  const values = open.map(valueOf);
  const need = itemAt(puzzle.targets, line) - sum(cells.filter((cell) => known[cell]).map(valueOf));
  const spare = sum(values) - need;

  const found: Deduction[] = [];
  open.forEach((cell) => {
    if (valueOf(cell) > need) {
      found.push({ line, cell, on: false, reason: need === 0 ? 'met' : 'tooBig', depth: 1, open, need });
    } else if (valueOf(cell) > spare) {
      found.push({ line, cell, on: true, reason: spare === 0 ? 'allNeeded' : 'needed', depth: 1, open, need });
    }
  });
  const depth = combinationDepth(open.length);
  if (found.length > 0 || depth > limit) {
    return found;
  }
  const ways = waysToMake(need, values);
  const inSome = ways.reduce((mask, way) => mask | way, 0);
  const inEvery = ways.reduce((mask, way) => mask & way, inSome);
  open.forEach((cell, index) => {
    const on = inWay(inEvery, index);
    if (on || !inWay(inSome, index)) {
      found.push({ line, cell, on, reason: on ? 'inEveryWay' : 'inNoWay', depth, open, need });
    }
  });
  return found;
}

/**
 * All that follows from `given`, one line at a time. Every solution that agrees with `given` agrees with the result,
 * so a solvable puzzle with no cell left open has exactly one. Contradictions are not noticed.
 */
export function deduceAll(
  puzzle: Puzzle,
  given: Known,
  limit: Depth = deepest,
  allows: (deduction: Deduction) => boolean = () => true,
): Known {
  const known = [...given];
  const waiting = new Set(linesOf(puzzle.size));
  for (const line of waiting) {
    waiting.delete(line);
    for (const { cell, on } of deduceLine(puzzle, known, line, limit).filter(allows)) {
      known[cell] = on;
      linesThrough(puzzle.size, cell).forEach((changed) => waiting.add(changed));
    }
  }
  return known;
}
