import type { Language } from '#shared/words/message.ts';
import type { Question } from '../types';
import { quantityOf, tokensOf } from './quantity';
import type { QuestionContext } from './question-context';
import { isSameUnit, unitOf } from './units';

type NumberKey = NonNullable<Question['number']>;

/** Lets 9.7 be within 0.1 of 9.8, which in binary it is not. */
const rounding = 1e-12;

/** What a text may stand for, and its unit. "2,500" is two numbers, and the one that it is in `language` comes first. */
function amountOf(typed: string, language: Language): { values: number[]; unit: string | null } | null {
  const text = typed.trim();
  if (/^[-+]?\d+(?:[.,]\d+)?e[-+]?\d{1,2}$/i.test(text)) {
    return { values: [Number(text.replace(',', '.'))], unit: null };
  }
  const quantity = quantityOf(text, language);
  const [, whole, mark, rest] = /^([-+]?[1-9]\d{0,2})([.,])(\d{3})(?![\d.,']| \d)/.exec(text.replace('−', '-')) ?? [];
  if (quantity && mark) {
    const values = [Number(`${whole}.${rest}`), Number(`${whole}${rest}`)];
    return { values: mark === (language === 'es' ? ',' : '.') ? values : values.toReversed(), unit: quantity.unit };
  }
  return quantity && { ...quantity, values: quantity.values.map(([above, below]) => Number(above) / Number(below)) };
}

/** The likeliest values of a typed number, as "3,5", "1/2", "6e23" or "doce". Empty for anything else, a unit included. */
export function numbersIn(typed: string, language: Language): number[] {
  const amount = amountOf(typed, language);
  return amount?.unit === null ? amount.values : [];
}

export const withoutUnit = (text: string, unit: string) =>
  text.endsWith(unit) ? text.slice(0, text.length - unit.length).trim() : text;

/** The language whose decimal mark a key is written with; null if it has no mark. */
function languageOfKey(shown: string, value: number): Language | null {
  const [, mark, decimals = ''] = /\d([.,])(\d+)(?![\d.,])/.exec(shown) ?? [];
  const partsThousands = decimals.length === 3 && Math.abs(value) >= 1000;
  return mark === undefined ? null : (mark === ',') === partsThousands ? 'en' : 'es';
}

/** The numbers that an answer may be, and whether its unit is the one wanted. */
function readAnswer(typed: string, unit: string, question: QuestionContext, language: Language) {
  const text = typed.trim();
  const suffix = text.slice(text.length - unit.length);
  const bare =
    suffix.toLowerCase() === unit.toLowerCase() ? numbersIn(text.slice(0, text.length - unit.length), language) : [];
  const amount = amountOf(text, language);
  if (bare.length > 0) {
    // Capitals do not matter, but for telling milli from mega.
    return { values: bare, unitFits: amount !== null || !/^m./i.test(unit) || suffix[0] === unit[0] };
  }
  const wanted = unit === '' ? question.unitsWanted : [unitOf(tokensOf(unit).join(' '))];
  const given = amount?.unit ?? null;
  return {
    values: amount?.values ?? [],
    unitFits: given === null || wanted.some((one) => one && isSameUnit(given, one)),
  };
}

/**
 * Judges an answer to a question whose key is a number. Its unit may be left out, since it is shown beside the box. The
 * right number with another unit, or only by the other decimal mark than the key's or the question's, is close.
 */
export function judgeNumber(
  typed: string,
  { value, tolerance, unit = '' }: NumberKey,
  shown: string,
  question: QuestionContext,
): 'right' | 'close' | 'wrong' {
  const language = languageOfKey(shown, value) ?? question.language;
  const isWithin = (given: number) => Math.abs(given - value) <= tolerance + rounding * (Math.abs(value) + tolerance);
  const verdicts = [typed, ...question.cores(typed, 'player')].map((text) => {
    const { values, unitFits } = readAnswer(text, unit, question, language ?? 'es');
    const place = values.findIndex(isWithin);
    return place === -1 ? 'wrong' : unitFits && (place === 0 || language === null) ? 'right' : 'close';
  });
  return (['right', 'close'] as const).find((verdict) => verdicts.includes(verdict)) ?? 'wrong';
}
