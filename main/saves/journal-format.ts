import { isPatch, type Patch } from '#shared/contract/patch.ts';
import { nameSchema, seatSchema, sitterSchema } from '#shared/contract/seat.ts';
import { actorSchema, hashSchema, idSchema, seatResultSchema } from '#shared/contract/snapshot.ts';
import * as z from '#shared/zod.ts';

export const saveFormat = { format: 'recreo-save', version: 2 } as const;
export const saveExtension = 'recreo';
export const maxSaveBytes = 200 * 1024 * 1024;

/** Milliseconds since 1970, within what a `Date` can hold. */
const instantSchema = z.number().min(0).max(8e15);

export const headerSchema = z.object({
  game: z.string(),
  rules: z.int(),
  id: idSchema,
  /** Null in an exported file, which anyone may open. */
  owner: idSchema.nullable(),
  seats: z.array(seatSchema),
  seed: z.int(),
  created: instantSchema,
  setup: z.unknown(),
  /** The game counts for nobody. */
  practice: z.literal(true).optional(),
  /** In a game that was opened from a file: the `position` that the file held. */
  imported: z.string().max(64).optional(),
  /** In a named save, which is never played on: the id of the game that it was taken from. */
  keptFrom: idSchema.optional(),
  /** In a copy made to practise on: how many of the journal's moves were made before it was copied. */
  movesBefore: z.int().min(0).optional(),
});
export type Header = z.infer<typeof headerSchema>;

/** A header as a library stores it: `content` has, for each field left out of the set-up, the hash of its value. */
export const storedHeaderSchema = headerSchema.extend({
  content: z.record(z.string(), hashSchema).optional(),
});
export type StoredHeader = z.infer<typeof storedHeaderSchema>;

const index = z.int().min(0);
/** When the entry was made, and the time spent playing until then. */
const clock = { at: instantSchema, ms: z.number().min(0) };
/** The id of the device's request that caused an entry, so that it is known again after a restart. */
const request = z.string().optional();

export const entrySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('checkpoint'), ...clock, state: z.unknown() }),
  z.object({
    type: z.literal('action'),
    ...clock,
    by: actorSchema,
    action: z.unknown(),
    patch: z.custom<Patch>(isPatch),
    request,
  }),
  z.object({ type: z.literal('rewind'), ...clock, step: index, request }),
  z.object({ type: z.literal('paused'), ...clock }),
  z.object({ type: z.literal('assisted'), ...clock, seat: index }),
  z.object({ type: z.literal('resigned'), ...clock, seat: index, request }),
  z.object({ type: z.literal('seated'), ...clock, seat: index, sitter: sitterSchema }),
  z.object({ type: z.literal('ended'), ...clock, results: z.array(seatResultSchema).readonly() }),
  z.object({ type: z.literal('abandoned'), ...clock }),
  z.object({ type: z.literal('named'), ...clock, name: nameSchema }),
]);
export type Entry = z.infer<typeof entrySchema>;

type WithoutClock<Each> = Each extends unknown ? Omit<Each, 'at' | 'ms'> : never;
/** An entry before the save stamps it. */
export type Happening = WithoutClock<Entry>;

/** An entry as a line of the journal. One `paused` replaces another, so it is padded to always take the same room. */
export function lineOf({ type, ...fields }: Entry): string {
  const line = JSON.stringify({ type, ...fields });
  return type === 'paused' ? `${line.slice(0, -1).padEnd(53)}}` : line;
}

export function isLineOf(type: Entry['type'], line: string): boolean {
  return line.startsWith(`{"type":"${type}"`);
}

/** A journal's text under another header. */
export function withHeader(text: string, header: StoredHeader): string {
  return JSON.stringify({ ...saveFormat, ...header }) + text.slice(text.indexOf('\n'));
}
