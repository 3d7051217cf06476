import rate from 'glicko2-lite';
import type { Rating } from '#shared/players/progress.ts';

/** Below the usual 1500, so that a child's first puzzles are not a run of failures. It moves fast at first. */
export const firstRating: Rating = { value: 1000, deviation: 350, volatility: 0.06 };

/** A puzzle's rating is worked out and not measured, so it is taken as less sure than a regular player's. */
const puzzleDeviation = 100;
const lowestRating = 100;

/** Each try is a rating period of its own, with one game in it. */
export function ratingAfter({ value, deviation, volatility }: Rating, difficulty: number, solved: boolean): Rating {
  // The library's types call an opponent's third number its volatility, but it reads the result of the game there.
  const { rating, rd, vol } = rate(value, deviation, volatility, [[difficulty, puzzleDeviation, Number(solved)]]);
  return { value: Math.max(lowestRating, rating), deviation: rd, volatility: vol };
}
