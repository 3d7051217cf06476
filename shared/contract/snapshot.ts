import { messageSchema, valueSchema } from '#shared/words/schema.ts';
import * as z from '#shared/zod.ts';
import { outcomes } from './game';

/** Ids name files, so they hold nothing that a path could be made of. */
export const idSchema = z.string().regex(/^[a-z0-9-]{1,40}$/);

/** The SHA-256 by which stored content is named. */
export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/);

export const seatResultSchema = z.object({
  outcome: z.enum(outcomes),
  score: z.number().nullable(),
  assisted: z.boolean(),
});

export const actorSchema = z.union([z.strictObject({ seat: z.int().min(0) }), z.enum(['host', 'clock'])]);

/** Practice and imported games count for nobody. */
export const matchKinds = ['normal', 'practice', 'imported'] as const;
export type MatchKind = (typeof matchKinds)[number];

/** An owner may use the whole app, as the window does. A guest may only play its own seats in one match. */
export const roles = ['owner', 'guest'] as const;
export type Role = (typeof roles)[number];

const seatViewSchema = z.object({
  name: valueSchema,
  level: z.string().nullable(),
  /** Its result goes into someone's statistics. */
  counts: z.boolean(),
  /** For a seat that is played from another device: whether that is connected. */
  device: z.enum(['here', 'away']).nullable(),
});

export const snapshotSchema = z.object({
  matchId: idSchema,
  game: z.string(),
  /** Rises with every change. */
  revision: z.int(),
  /** A request to play names the round that it was meant for, and is refused in any other. */
  round: z.string(),
  name: z.string().nullable(),
  kind: z.enum(matchKinds),
  /** A guest in a crowd is told of none. */
  seats: z.array(seatViewSchema).readonly(),
  role: z.enum(roles),
  /** The seats that this client plays for. */
  held: z.array(z.int()).readonly(),
  view: z.unknown(),
  /** The seats that may act now; in a crowd, only this client's. */
  awaited: z.array(z.int()).readonly(),
  /** The first of them that this client holds, or else the first of them. A crowd takes no turns. */
  toMove: z.int().nullable(),
  /** Whose input is awaited: this client's, the computer's, other clients', or nobody's, as in a replay. */
  awaiting: z.enum(['person', 'computer', 'others', 'nobody']),
  results: z.array(seatResultSchema).readonly().nullable(),
  resigned: z.int().nullable(),
  /** How many actions led here. */
  step: z.int(),
  /** Time spent playing, as of this snapshot. */
  elapsedMs: z.number(),
  /** The `elapsedMs` at which the game's timer acts, if it has one. */
  deadlineMs: z.number().nullable(),
  /** There is nothing in it to come back to, so it is not kept. */
  untouched: z.boolean(),
  /** Whether restarting would count as an abandoned game for someone. */
  abandons: z.boolean(),
  /** What someone has asked the others to allow, and what this client can do about it. */
  proposal: z.object({ question: messageSchema, part: z.enum(['asks', 'decides', 'watches']) }).nullable(),
  /** What this client may do. `resign` lists the seats for which it may. */
  can: z.object({ undo: z.boolean(), redo: z.boolean(), resign: z.array(z.int()).readonly() }),
});

/** A match as one client sees it. */
export type Snapshot<View = unknown> = Readonly<Omit<z.infer<typeof snapshotSchema>, 'view'>> & { readonly view: View };

export const updateSchema = z.object({ snapshot: snapshotSchema, events: z.array(messageSchema).readonly() });

export type Update<View = unknown> = Omit<z.infer<typeof updateSchema>, 'snapshot'> & {
  readonly snapshot: Snapshot<View>;
};
