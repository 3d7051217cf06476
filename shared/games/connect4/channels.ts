import { channel } from '#shared/protocol/channel.ts';
import { inRound } from '#shared/protocol/channels.ts';
import * as z from '#shared/zod.ts';
import { reviewSchema } from './analysis/review';
import { verdictSchema } from './analysis/verdict';

/** How many moves of the match had been made. */
const step = z.int().min(0);

/** `weigh` and `review` each do one slice of work and say whether there is more; the page asks until there is none. */
export const connect4Channels = {
  /** The score is null where the move is only an estimate. */
  'connect4:hint': channel(inRound, z.object({ column: z.int(), score: z.int().nullable() })),
  'connect4:weigh': channel(
    { ...inRound, step },
    z.object({ verdicts: z.array(verdictSchema.nullable()), settled: z.boolean() }),
  ),
  'connect4:review': channel(inRound, reviewSchema),
  /** Cancels the running slice of analysis, which can be slow in an opening. */
  'connect4:rest': channel({ from: z.enum(['weigh', 'review']) }),
  /** Starts a practice game for the same seats, from a position of a finished one. */
  'connect4:playOn': channel({ ...inRound, step }),
};
