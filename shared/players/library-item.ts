import { outcomes } from '#shared/contract/game.ts';
import { idSchema, matchKinds } from '#shared/contract/snapshot.ts';
import { messageSchema, valueSchema } from '#shared/words/schema.ts';
import * as z from '#shared/zod.ts';

/** A saved game as one player's library shows it. */
export const libraryItemSchema = z.object({
  id: idSchema,
  game: z.string(),
  name: z.string().nullable(),
  updated: z.number(),
  seats: z.array(valueSchema),
  /** Set only for a game with no computer players; in the others, the seats' names carry the level. */
  level: messageSchema.nullable(),
  progress: messageSchema,
  /** An SVG document. */
  picture: z.string(),
  kind: z.enum(matchKinds),
  /** An outcome only where the game counts for this player, and else `finished`. A named save is `kept`. */
  status: z.enum(['playing', 'kept', 'abandoned', 'finished', ...outcomes]),
  /** Who resigned and who won, once it is over. */
  ending: z.array(messageSchema),
  /** What deleting it means for statistics: it would count as abandoned, this player's result stays, or nothing. */
  stake: z.enum(['abandons', 'result', 'none']),
  /** False where this player had a seat in a game that another started, who alone may rename or delete it. */
  own: z.boolean(),
  /** Whether it is in the library of someone other than its owner too. */
  shared: z.boolean(),
});
export type LibraryItem = z.infer<typeof libraryItemSchema>;

export const libraryFilters = ['unfinished', 'kept', 'abandoned', 'finished'] as const;
export type LibraryFilter = (typeof libraryFilters)[number];
