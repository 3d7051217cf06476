import { idSchema } from '#shared/contract/snapshot.ts';
import { channel, query } from '#shared/protocol/channel.ts';
import * as z from '#shared/zod.ts';

export const rulloChannels = {
  /** Whether the data folder holds a `rullo.cnf`. */
  'rullo:hasDefault': query({}, z.boolean()),
  /** Which cells are on in the solution of a game that is over. From then on that puzzle is practice. */
  'rullo:solution': channel({ matchId: idSchema }, z.array(z.boolean()).readonly()),
  /** Asks where to write the puzzle in play as a `rullo.cnf`. */
  'rullo:export': channel({ matchId: idSchema }, z.object({ exported: z.boolean() })),
};
