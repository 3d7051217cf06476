/** The days from 1 January 1970 to one that is written `2026-12-31`. */
export function dayNumber(written: string): number {
  const [year = 0, month = 0, day = 0] = written.split('-').map(Number);
  // Years are counted from March, so that a leap day comes last.
  const years = month > 2 ? year : year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  const inEarlierMonths = Math.floor((153 * ((month + 9) % 12) + 2) / 5);
  return 365 * years + leapDays + inEarlierMonths + day - 719_469;
}
