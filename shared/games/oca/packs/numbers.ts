// The numbers of a question whose answer is a number within a margin, as a file has them.
import { languages, type Language } from '#shared/words/message.ts';
import { writeNumber } from '../editor/form';
import { numbersIn } from '../judge/margin';
import type { Question } from '../types';

export type NumberKey = NonNullable<Question['number']>;

/** Without the error that binary arithmetic leaves, as in 3.2 - 3.1. */
export const rounded = (value: number) => Number(value.toPrecision(12));

export const withUnit = (shown: string, unit = '') => `${shown} ${unit}`.trim();

/** Every number that a text may be. "1.125" is two, unless `mark` says that "." or "," comes before decimals. */
export function valuesOf(text: string, mark?: string): number[] {
  const values = [...new Set(languages.flatMap((language) => numbersIn(text, language)))].filter(Number.isFinite);
  if (values.length < 2 || mark === undefined) {
    return values;
  }
  const sizes = values.toSorted((a, b) => Math.abs(a) - Math.abs(b));
  return text.includes(mark) ? sizes.slice(0, 1) : sizes.slice(-1);
}

/** As `writeNumber`, with a zero added where three decimals could be taken for thousands. */
export function writeClearly(value: number, language: Language): string {
  const written = writeNumber(value, language);
  return valuesOf(written).join() === String(value) ? written : `${written}0`;
}
