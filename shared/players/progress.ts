import * as z from '#shared/zod.ts';

/** A player's Glicko-2 rating. */
export const ratingSchema = z.object({ value: z.number(), deviation: z.number(), volatility: z.number() });
export type Rating = z.infer<typeof ratingSchema>;

/** Names a lesson, a rung or a puzzle within its game. It is stored, so it never changes. */
export const markId = z.string().min(1).max(200);
const stamp = { game: z.string(), at: z.int().min(0).max(8e15) };

/** One line of a player's progress. */
export const markSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('done'), ...stamp, id: markId }),
  z.object({ type: z.literal('daily'), ...stamp, date: z.iso.date(), onTime: z.boolean() }),
  /** `rating` is the player's after the try, or null if the try was not rated. */
  z.object({ type: z.literal('try'), ...stamp, id: markId, solved: z.boolean(), rating: ratingSchema.nullable() }),
]);
export type Mark = z.infer<typeof markSchema>;

/** How far a player has come in one game. */
export const progressSchema = z.object({
  today: z.iso.date(),
  msToMidnight: z.number(),
  /** The lessons and rungs done. */
  done: z.array(z.string()),
  /** The daily puzzles solved, by date. */
  days: z.record(z.string(), z.enum(['onTime', 'late'])),
  /** The days in a row solved on time, up to today or, while today's is open, up to yesterday. */
  streak: z.int(),
  longestStreak: z.int(),
  /** Null until a rated try. */
  rating: ratingSchema.nullable(),
});
export type PlayerProgress = z.infer<typeof progressSchema>;
