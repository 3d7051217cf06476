import { idSchema } from '#shared/contract/snapshot.ts';
import { markId } from '#shared/players/progress.ts';
import { channel, query } from '#shared/protocol/channel.ts';
import * as z from '#shared/zod.ts';

/** A lesson or a rung by its id, or the puzzle of a day: null is today. */
const wanted = z.union([z.strictObject({ stage: markId }), z.strictObject({ day: z.iso.date().nullable() })]);
export type Wanted = z.infer<typeof wanted>;

export const rulloChannels = {
  /** Starts what is wanted, unless one of the `unfinished` games is that: then it is named, for the page to resume. */
  'rullo:learn': channel({ wanted, unfinished: z.array(idSchema).max(100) }, z.object({ resume: idSchema.nullable() })),
  /** Whether the data folder holds a `rullo.cnf`. */
  'rullo:hasDefault': query({}, z.boolean()),
  /** Which cells are on in the solution of a game that is over. From then on that puzzle is practice. */
  'rullo:solution': channel({ matchId: idSchema }, z.array(z.boolean()).readonly()),
  /** Asks where to write the puzzle in play as a `rullo.cnf`. */
  'rullo:export': channel({ matchId: idSchema }, z.object({ exported: z.boolean() })),
};
