import type { Rating } from '#shared/players/progress.ts';
import { nextPuzzle } from './choose';
import type { Puzzle } from './puzzle';
import { firstRating, ratingAfter } from './rating';

/** The rating of a new player who is served so many puzzles, and solves those for which `solves` says so. */
export function ratingReached(
  puzzles: readonly Puzzle[],
  count: number,
  seed: number,
  solves: (puzzle: Puzzle) => boolean,
): number {
  const tries = new Map<string, boolean>();
  let rating: Rating = firstRating;
  while (tries.size < count) {
    const puzzle = nextPuzzle(puzzles, tries, rating.value, seed);
    const solved = solves(puzzle);
    tries.set(puzzle.id, solved);
    rating = ratingAfter(rating, puzzle.rating, solved);
  }
  return rating.value;
}
