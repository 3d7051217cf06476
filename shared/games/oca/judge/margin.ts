import type { Language } from '#shared/words/message.ts';
import type { Question } from '../types';
import { quantityOf, tokensOf } from './quantity';
import { literal } from './readings';
import { isSameUnit, unitOf } from './units';

/** Lets 9.7 be within 0.1 of 9.8, which in binary it is not. */
const rounding = 1e-12;

/** The likeliest values of a typed number, as "3,5", "1/2" or "doce". Empty for anything else, a unit included. */
export function numbersIn(typed: string, language: Language): number[] {
  const quantity = quantityOf(typed, language);
  return quantity?.unit === null ? quantity.values.map(([above, below]) => Number(above) / Number(below)) : [];
}

/**
 * Judges an answer to a question whose key is a number. Its unit may be left out, since it is shown beside the box. The
 * right number with another unit, or only by the other language's decimal mark, is close.
 */
export function judgeNumber(
  typed: string,
  { value, tolerance, unit = '' }: NonNullable<Question['number']>,
  language: Language | null,
): 'right' | 'close' | 'wrong' {
  const [text, suffix] = [literal(typed), literal(unit)];
  const bare = suffix !== '' && text.endsWith(suffix) ? text.slice(0, -suffix.length) : text;
  const quantity = [bare, text].map((each) => quantityOf(each, language ?? 'es')).find((read) => read !== null);
  const fits = (quantity?.values ?? []).map(
    ([above, below]) =>
      Math.abs(Number(above) / Number(below) - value) <= tolerance + rounding * (Math.abs(value) + tolerance),
  );
  if (!quantity || !fits.includes(true)) {
    return 'wrong';
  }
  const known = unitOf(tokensOf(unit).join(' '));
  const unitFits = quantity.unit === null || (known !== null && isSameUnit(quantity.unit, known));
  return unitFits && (fits[0] || language === null) ? 'right' : 'close';
}
