import { idSchema } from '#shared/contract/snapshot.ts';
import { channel, query } from '#shared/protocol/channel.ts';
import { valueSchema } from '#shared/words/schema.ts';
import * as z from '#shared/zod.ts';
import { questionsSchema } from '../schemas';
import { reportSchema } from './report';

export const ocaReportChannels = {
  /** For any game of La Oca in the player's library, finished or not. */
  'oca:report': query({ matchId: idSchema }, reportSchema),
  'oca:exportReport': channel({ matchId: idSchema }, z.object({ saved: z.boolean() })),
  /** Starts the same kind of game, with the same seats or teams, on the questions that anyone missed. */
  'oca:playMissed': channel({ matchId: idSchema }),
  /** A pack with its answers, to print. */
  'oca:worksheet': query({ pack: idSchema }, z.object({ name: valueSchema, questions: questionsSchema })),
};
