import { channel } from '#shared/protocol/channel.ts';
import { inRound } from '#shared/protocol/channels.ts';
import * as z from '#shared/zod.ts';
import { reviewedMoveSchema } from './analysis/review';
import { verdictSchema } from './analysis/verdict';
import { positionSchema } from './schemas';

/** How many moves of the match had been made. */
const step = z.int().min(0);

/** One slice of the work of rating every column. The page asks again until it is settled. */
const ratings = z.object({ verdicts: z.array(verdictSchema.nullable()), settled: z.boolean() });

export const connect4Channels = {
  /** The score is null where the move is only an estimate. */
  'connect4:hint': channel(inRound, z.object({ column: z.int(), score: z.int().nullable() })),
  'connect4:weigh': channel({ ...inRound, step }, ratings),
  /** For the analysis board, whose position is in no game. */
  'connect4:analyse': channel({ position: positionSchema }, ratings),
  /** Cancels the running slice of ratings. */
  'connect4:rest': channel({}),
  'connect4:review': channel(inRound, z.array(reviewedMoveSchema)),
  /** Grades another move at one step of a finished game. */
  'connect4:retry': channel({ ...inRound, step, column: z.int().min(0) }, reviewedMoveSchema),
  /** Starts a practice game for the same seats, from a position of a finished one. */
  'connect4:playOn': channel({ ...inRound, step }),
};
