import type { Milestone } from '#shared/contract/game.ts';
import * as z from '#shared/zod.ts';
import { dayAt, daysAfter, msToMidnight } from './days';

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

/** A puzzle begun before midnight may be finished after it. */
const graceMs = 3_600_000;

export function markFor(game: string, milestone: Milestone, at: number): Mark {
  if ('done' in milestone) {
    return { type: 'done', game, at, id: milestone.done };
  }
  const date = milestone.daily;
  return { type: 'daily', game, at, date, onTime: date >= dayAt(at - graceMs) };
}

/** From one game's marks, oldest first. */
export function progressOf(marks: readonly Mark[], now: number): PlayerProgress {
  const today = dayAt(now);
  const dailies = marks.filter((mark) => mark.type === 'daily');
  const onTime = new Set(dailies.filter((mark) => mark.onTime).map(({ date }) => date));
  const runs = new Map<string, number>();
  for (const date of [...onTime].sort()) {
    runs.set(date, (runs.get(daysAfter(date, -1)) ?? 0) + 1);
  }
  return {
    today,
    msToMidnight: msToMidnight(now),
    done: marks.filter((mark) => mark.type === 'done').map(({ id }) => id),
    days: Object.fromEntries(dailies.map(({ date }) => [date, onTime.has(date) ? 'onTime' : 'late'])),
    streak: runs.get(today) ?? runs.get(daysAfter(today, -1)) ?? 0,
    longestStreak: Math.max(0, ...runs.values()),
    rating: marks.filter((mark) => mark.type === 'try').findLast(({ rating }) => rating)?.rating ?? null,
  };
}
