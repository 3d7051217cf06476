import { Chance } from '#shared/chance.ts';
import { range } from '#shared/lists.ts';
import { cellsOf, lineSum, linesOf, nothingKnown, type Grid, type Puzzle, type Switches } from '../rules/puzzle';
import { drawGrid, usualRange, type Level, type RangeName } from '../values';
import { deduceAll, deepest, type Depth } from './deduce';

export interface Recipe {
  readonly size: number;
  /** How many cells are off in the solution: from 1 to one fewer than the board has. */
  readonly off: number;
  readonly level: Level;
  /** From 1 to 9 unless given. It must suit the level: see `levelsFor`. */
  readonly range?: RangeName;
  /**
   * Asks for a puzzle that needs exactly this depth of deduction, and has no line all on or all off. Not every size
   * and count has one, so only presets ask.
   */
  readonly depth?: Depth;
}

export interface Generated {
  readonly puzzle: Puzzle;
  readonly solution: Switches;
}

interface Draft extends Generated {
  /** The cells that deduction cannot settle and, if a depth is asked for, those in lines that are all on or all off. */
  readonly faults: readonly number[];
}

/** After this many repairs, start again with new values. */
const repairsPerGrid = 30;

function openCells(puzzle: Puzzle, depth: Depth): number[] {
  const known = deduceAll(puzzle, nothingKnown(puzzle), depth);
  return range(known.length).filter((cell) => known[cell] === null);
}

function draft(grid: Grid, solution: Switches, depth: Depth | undefined): Draft {
  const lines = linesOf(grid.size);
  const puzzle = { ...grid, targets: lines.map((line) => lineSum(grid, solution, line)) };
  const isDull = (cells: number[]) => new Set(cells.map((cell) => solution[cell])).size === 1;
  const dull = depth === undefined ? [] : lines.map((line) => cellsOf(grid.size, line)).filter(isDull);
  return { puzzle, solution, faults: [...openCells(puzzle, depth ?? deepest), ...dull.flat()] };
}

/** Trades a faulty cell's state with another cell's, which keeps both the values and the count of cells off. */
function swapFaultyCell({ solution, faults }: Draft, chance: Chance): Switches {
  const faulty = chance.pick(faults);
  const other = chance.pick(range(solution.length).filter((cell) => solution[cell] !== solution[faulty]));
  return solution.map((on, cell) => (cell === faulty || cell === other ? !on : on));
}

/** The least depth of deduction that solves a puzzle; null if it takes a guess. */
export function depthOf(puzzle: Puzzle): Depth | null {
  return ([1, 2, 3, 4] as const).find((depth) => openCells(puzzle, depth).length === 0) ?? null;
}

/**
 * Generates a puzzle that line-by-line deduction solves, so it has one solution. The same seed gives the same puzzle.
 * Where deduction gets stuck, it swaps a stuck cell's on/off state with another's, keeping swaps that are no worse.
 */
export function generate({ size, off, level, depth, range: numbers = usualRange }: Recipe, seed: number): Generated {
  const chance = Chance.fromSeed(seed);
  for (;;) {
    const grid = drawGrid(size, level, numbers, chance);
    let best = draft(grid, chance.shuffled(grid.values.map((_, cell) => cell >= off)), depth);
    for (let repairs = 0; best.faults.length > 0 && repairs < repairsPerGrid; repairs++) {
      const next = draft(grid, swapFaultyCell(best, chance), depth);
      best = next.faults.length <= best.faults.length ? next : best;
    }
    if (best.faults.length === 0 && (depth === undefined || depthOf(best.puzzle) === depth)) {
      return { puzzle: best.puzzle, solution: best.solution };
    }
  }
}
