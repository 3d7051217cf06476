import { messageSchema, valueSchema } from '#shared/words/schema.ts';
import * as z from '#shared/zod.ts';
import { outcomes } from './game';

/** Ids name files, so they hold nothing that a path could be made of. */
export const idSchema = z.string().regex(/^[a-z0-9-]{1,40}$/);

export const seatResultSchema = z.object({
  outcome: z.enum(outcomes),
  score: z.number().nullable(),
  assisted: z.boolean(),
});

/** Practice and imported games count for nobody. */
export const matchKinds = ['normal', 'practice', 'imported'] as const;
export type MatchKind = (typeof matchKinds)[number];

export const snapshotSchema = z.object({
  matchId: idSchema,
  game: z.string(),
  /** Rises with every change. A request that carries an older one is refused. */
  revision: z.int(),
  name: z.string().nullable(),
  kind: z.enum(matchKinds),
  /** A seat `counts` if its result goes into someone's statistics. */
  seats: z.array(z.object({ name: valueSchema, level: z.string().nullable(), counts: z.boolean() })).readonly(),
  view: z.unknown(),
  toMove: z.int().nullable(),
  /** Whose input is awaited: nobody's once the game is over, or in a replay. */
  awaiting: z.enum(['person', 'computer', 'nobody']),
  results: z.array(seatResultSchema).readonly().nullable(),
  resigned: z.int().nullable(),
  /** How many actions led here. */
  step: z.int(),
  /** Time spent playing, as of this snapshot. */
  elapsedMs: z.number(),
  /** There is nothing in it to come back to, so it is not kept. */
  untouched: z.boolean(),
  /** Whether restarting would count as an abandoned game for someone. */
  abandons: z.boolean(),
  /** `resign` lists the seats that may. */
  can: z.object({ undo: z.boolean(), redo: z.boolean(), resign: z.array(z.int()).readonly() }),
});

/** A match as its clients see it. */
export type Snapshot<View = unknown> = Readonly<Omit<z.infer<typeof snapshotSchema>, 'view'>> & { readonly view: View };

export const updateSchema = z.object({ snapshot: snapshotSchema, events: z.array(messageSchema).readonly() });

export type Update<View = unknown> = Omit<z.infer<typeof updateSchema>, 'snapshot'> & {
  readonly snapshot: Snapshot<View>;
};
