import { Refused } from '#shared/result.ts';
import { say } from './messages';

/** A flag's value as a whole number. Throws `Refused` for anything else, or one out of bounds. */
export function numberFlag(flag: string, found: string, min: number, max: number): number {
  const number = /^[+-]?\d+$/.test(found.trim()) ? Number(found) : Number.NaN;
  if (!(number >= min && number <= max)) {
    throw new Refused(say('badFlag', { flag, found, min: String(min), max: String(max) }));
  }
  return number;
}

export function seedFlag(found: string): number {
  return numberFlag('--seed', found, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}
