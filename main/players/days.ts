import { Refused } from '#shared/result.ts';
import { say } from './messages';

/** Days are written `2026-12-31`, and are the player's own: they change at the local midnight. */
export function dayAt(ms: number): string {
  const at = new Date(ms);
  return [at.getFullYear(), at.getMonth() + 1, at.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

export function msToMidnight(ms: number): number {
  return new Date(ms).setHours(24, 0, 0, 0) - ms;
}

/** The day whose puzzle is asked for: today's, with no `day`. Throws `Refused` for one still to come. */
export function playableDay(day: string | null): string {
  const today = dayAt(Date.now());
  if (day !== null && day > today) {
    throw new Refused(say('dayToCome', { day }));
  }
  return day ?? today;
}
