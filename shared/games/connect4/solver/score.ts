import { freeCells, type Position } from '../board';
import type { Prover, Stop } from './prover';

/** What is proven of a position's score. It is exact when the two meet. */
export interface Bounds {
  readonly least: number;
  readonly most: number;
}

export interface Solution extends Bounds {
  /** A move proven to score at least `least`; null if none has been found. */
  readonly column: number | null;
}

/** The score of winning with the next disc, when `free` cells are empty. */
export function winningScore(free: number): number {
  return (free + 1) >> 1;
}

/** From losing to the other side's next disc to winning with this one. */
export function widestBounds(position: Position): Bounds {
  const free = freeCells(position);
  return { least: 0 - winningScore(free - 1), most: winningScore(free) };
}

export function isExact({ least, most }: Bounds): boolean {
  return least === most;
}

/** A target at the extreme of the bounds. It asks about a quick win or loss, so the search is shallow and cheap. */
function outermostTarget({ least, most }: Bounds): number {
  return most > -least ? most : least + 1;
}

/** The target nearest a draw. Most long games score near one, and those next to the true score are needed anyway. */
function innermostTarget({ least, most }: Bounds): number {
  return Math.min(most, Math.max(least + 1, 1));
}

/** Closes in on a position's score, from what is `known`, until it is exact or the search is stopped. */
export function solve(prover: Prover, position: Position, stop: Stop, known = widestBounds(position)): Solution {
  // Spend on extreme targets only a few percent of what a full solve with this many free cells usually takes.
  const shallowUntil = prover.nodes + 2 ** (freeCells(position) / 2 - 5);
  let solution: Solution = { least: known.least, most: known.most, column: null };
  while (!isExact(solution)) {
    const target = prover.nodes < shallowUntil ? outermostTarget(solution) : innermostTarget(solution);
    const proof = prover.prove(position, target, stop);
    if (proof === null) {
      break;
    }
    solution =
      proof.bound >= target
        ? { ...solution, least: proof.bound, column: proof.column }
        : { ...solution, most: proof.bound };
  }
  return solution;
}

/** As `solve`, and an exact score comes with a move that gets it, unless the search is stopped. */
export function solveWithMove(prover: Prover, position: Position, stop: Stop, known?: Bounds): Solution {
  const solution = solve(prover, position, stop, known);
  if (solution.column !== null || !isExact(solution)) {
    return solution;
  }
  return { ...solution, column: prover.prove(position, solution.least, stop)?.column ?? null };
}
