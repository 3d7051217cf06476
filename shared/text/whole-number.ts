import { ok, refuse, type Result } from '#shared/result.ts';
import type { Message, Value } from '#shared/words/message.ts';
import { say } from './messages';
import { unexpected, type Place } from './place';

export interface NumberField {
  /** What the number is, as a noun phrase or a column's name: "the move limit", "COSTO". */
  readonly what: Value;
  readonly min: number;
  readonly max: number;
}

// A spreadsheet may write 3 as 3.0 or 3,00. With three zeros it could as well be three thousand.
const whole = /^([+-]?\d+)(?:[.,]0{1,2})?$/;
const grouped = /^[+-]?[1-9]\d{0,2}(?:[.,' ]\d{3})+$/;
const decimal = /^[+-]?\d*[.,]\d+$/;

/** Never guesses: `1.200` is 1200 to some people and 1.2 to others, so it is refused with the way to write it. */
export function readWholeNumber(text: string, place: Place, { what, min, max }: NumberField): Result<number> {
  const expecting = (expected: Message) => refuse(unexpected(place, text, expected));
  const typed = text.normalize('NFKC').replace('\u2212', '-').trim();
  const digits = whole.exec(typed)?.[1];
  if (digits !== undefined) {
    // Adding zero turns "-0" into 0.
    const value = Number(digits) + 0;
    return value >= min && value <= max ? ok(value) : expecting(say('numberInRange', { what, min, max }));
  }
  if (grouped.test(typed)) {
    return expecting(say('numberWithoutSeparators', { what, plain: typed.replace(/[.,' ]/g, '') }));
  }
  return expecting(say(decimal.test(typed) ? 'numberWithoutDecimals' : 'wholeNumber', { what }));
}
