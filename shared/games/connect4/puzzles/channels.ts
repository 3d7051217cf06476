import { idSchema } from '#shared/contract/snapshot.ts';
import { markId } from '#shared/players/progress.ts';
import { channel, query } from '#shared/protocol/channel.ts';
import * as z from '#shared/zod.ts';
import { themeSchema } from './puzzle';
import { refutationSchema } from './refutation';

/** How many of the player's latest games are looked through for those on 7×6. */
export const gamesListed = 100;

const sourceSchema = z.discriminatedUnion('from', [
  z.strictObject({ from: z.literal('rating') }),
  z.strictObject({ from: z.literal('theme'), theme: themeSchema }),
  z.strictObject({ from: z.literal('day'), day: z.iso.date() }),
  z.strictObject({ from: z.literal('lesson'), theme: themeSchema, step: z.int().min(0) }),
  /** `games` are ids in the player's library, latest first. */
  z.strictObject({ from: z.literal('mistakes'), games: z.array(idSchema).max(gamesListed) }),
]);
/** Where a puzzle is served from. */
export type Source = z.infer<typeof sourceSchema>;

const columns = z.array(z.int());

const attemptSchema = z.object({
  id: z.string(),
  goal: z.union([z.int(), z.enum(['win', 'defend'])]),
  /** The right moves so far, each with the rival's reply. */
  played: columns,
  /** The move just refused. */
  wrong: z.object({ column: z.int(), refutation: refutationSchema }).nullable(),
  hint: z.int().nullable(),
  /** `solved` is with no wrong move and no hint, `finished` is after either, and `shown` is by asking for the solution. */
  ending: z.enum(['solved', 'finished', 'shown']).nullable(),
  /** Kept from the page until the ending, but in a lesson. */
  answer: z.object({ line: columns, theme: themeSchema, rating: z.int() }).nullable(),
  /** The player's rating, rounded, and what this attempt has done to it so far. Null if it is not rated. */
  rating: z.object({ value: z.int(), change: z.int().nullable() }).nullable(),
});
/** One go at a puzzle, as the page may see it. */
export type AttemptView = z.infer<typeof attemptSchema>;

/** Names the puzzle on show and the length of its `played`, so that a late request is refused. */
const atStep = { id: markId, step: z.int().min(0) };

export const connect4PuzzleChannels = {
  'connect4:puzzleRecord': query(
    {},
    z.object({
      rating: z.int(),
      themes: z.record(themeSchema, z.object({ solved: z.int(), total: z.int() })),
    }),
  ),
  /** Null if the player has no mistake left to go over. */
  'connect4:puzzle': channel({ source: sourceSchema }, attemptSchema.nullable()),
  'connect4:puzzleMove': channel({ ...atStep, column: z.int() }, attemptSchema),
  'connect4:puzzleHelp': channel({ ...atStep, help: z.enum(['hint', 'solution']) }, attemptSchema),
};
