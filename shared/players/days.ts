/** Days are written `2026-12-31`, and are the player's own: they change at the local midnight. */
export function dayAt(ms: number): string {
  const at = new Date(ms);
  return [at.getFullYear(), at.getMonth() + 1, at.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

export function msToMidnight(ms: number): number {
  return new Date(ms).setHours(24, 0, 0, 0) - ms;
}

const msInDay = 86_400_000;

/** The days since 1 January 1970. */
export function dayNumber(day: string): number {
  return Date.parse(day) / msInDay;
}

export function daysAfter(day: string, days: number): string {
  return new Date((dayNumber(day) + days) * msInDay).toISOString().slice(0, 10);
}
