import { itemAt } from '#shared/lists.ts';
import { linesOf, linesThrough, type Known, type Puzzle } from '../rules/puzzle';
import { deduceLine, type Deduction } from './deduce';
import { rankOf, techniques } from './techniques';

type Ranked = Deduction & { readonly rank: number };

function rankedIn(puzzle: Puzzle, known: Known, lines: readonly number[]): Ranked[] {
  return lines
    .flatMap((line) => deduceLine(puzzle, known, line))
    .map((found) => ({ ...found, rank: rankOf(puzzle, found) }));
}

const simplerFirst = (a: Ranked, b: Ranked) => a.rank - b.rank || a.open.length - b.open.length || a.line - b.line;

/**
 * Deductions up to a rank that end in a cell to switch off; the others are cells that stay. Null if there are none.
 * `found` is all that follows from `known` in one step.
 */
function pathToSwitch(puzzle: Puzzle, known: Known, found: readonly Ranked[], rank: number): Deduction[] | null {
  const allowed = found.filter((step) => step.rank <= rank).toSorted(simplerFirst);
  const step = allowed.find(({ on }) => !on) ?? allowed[0];
  if (!step?.on) {
    return step ? [step] : null;
  }
  const [next, changed] = [known.with(step.cell, true), linesThrough(puzzle.size, step.cell)];
  const unchanged = found.filter(({ line }) => !changed.includes(line));
  const rest = pathToSwitch(puzzle, next, [...unchanged, ...rankedIn(puzzle, next, changed)], rank);
  return rest && [step, ...rest];
}

/** The same cells, deduced again from their lines in order. Null if one of them no longer follows. */
function retrace(puzzle: Puzzle, known: Known, path: readonly Deduction[], rank: number): Deduction[] | null {
  const [first, ...later] = path;
  if (!first) {
    return [];
  }
  const step = rankedIn(puzzle, known, [first.line]).find((found) => found.cell === first.cell && found.rank <= rank);
  const rest = step && retrace(puzzle, known.with(step.cell, step.on), later, rank);
  return rest ? [step, ...rest] : null;
}

/**
 * The first step towards switching a cell off, by the earliest techniques that get there. It is a cell that stays only
 * if the switch depends on it. Null if no line allows one.
 */
export function nextStep(puzzle: Puzzle, known: Known): Deduction | null {
  const found = rankedIn(puzzle, known, linesOf(puzzle.size));
  for (const rank of techniques.keys()) {
    let path = pathToSwitch(puzzle, known, found, rank);
    if (path) {
      for (let spare = path.length - 2; spare >= 0; spare--) {
        path = retrace(puzzle, known, path.toSpliced(spare, 1), rank) ?? path;
      }
      return itemAt(path, 0);
    }
  }
  return null;
}
