import type { Milestone } from '#shared/contract/game.ts';
import { dayNumber } from '#shared/players/days.ts';
import type { Mark, PlayerProgress } from '#shared/players/progress.ts';
import { dayAt, msToMidnight } from './days';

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
  const runs = new Map<number, number>();
  for (const day of [...onTime].sort().map(dayNumber)) {
    runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  }
  return {
    today,
    msToMidnight: msToMidnight(now),
    done: marks.filter((mark) => mark.type === 'done').map(({ id }) => id),
    days: Object.fromEntries(dailies.map(({ date }) => [date, onTime.has(date) ? 'onTime' : 'late'])),
    streak: runs.get(dayNumber(today)) ?? runs.get(dayNumber(today) - 1) ?? 0,
    longestStreak: Math.max(0, ...runs.values()),
    rating: marks.filter((mark) => mark.type === 'try').findLast(({ rating }) => rating)?.rating ?? null,
  };
}
