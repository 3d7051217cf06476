import * as z from '#shared/zod.ts';
import { isExact, winningScore } from '../solver/score';

/** What is known of a position or a move, for the side to move: proven bounds on the score, and a guess within them. */
export const verdictSchema = z.object({
  least: z.int(),
  most: z.int(),
  /** From -1, as good as lost, to 1. It means nothing once the outcome is proven. */
  lean: z.number(),
});
export type Verdict = Readonly<z.infer<typeof verdictSchema>>;

/** 1 is a proven win, 0 a proven draw and -1 a proven loss; null while it is open. */
export function outcomeOf({ least, most }: Verdict): -1 | 0 | 1 | null {
  if (least > 0 || most < 0) {
    return least > 0 ? 1 : -1;
  }
  return isExact({ least, most }) ? 0 : null;
}

export function forTheOtherSide({ least, most, lean }: Verdict): Verdict {
  return { least: 0 - most, most: 0 - least, lean: 0 - lean };
}

/** How many more discs the winner drops, the winning one included, given a score other than 0 with `free` cells left. */
export function movesToWin(score: number, free: number): number {
  return winningScore(score > 0 ? free : free - 1) - Math.abs(score) + 1;
}
