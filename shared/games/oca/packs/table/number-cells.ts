import { unexpected, type Place } from '#shared/text/place.ts';
import type { Language } from '#shared/words/message.ts';
import { withoutUnit } from '../../judge/margin';
import { say } from '../../messages';
import { limits } from '../../schemas';
import { fault, type LeftOut } from '../entries';
import { valuesOf, rounded, withUnit, writeClearly, type NumberKey } from '../numbers';

/** A row's answer and its margin, which is "0,1", "± 5%" or, with the exact value first, "9,81 ± 0,1". */
interface NumberCells {
  readonly answer: string;
  readonly tolerance: string;
  readonly unit: string;
}

/** The answer's number, and what follows it if no cell gives the unit. */
function splitAnswer({ answer, unit }: Omit<NumberCells, 'tolerance'>): { shown: string; unit: string } {
  const [, shown = answer, own = ''] =
    (unit === '' && /^(.*?\d) ?([^\d\s.,/']\D*(?:(?<=\p{L}\^?)[23])?)$/u.exec(answer)) || [];
  // In "3 millones", the word is part of the number.
  const isWhole = own === '' || valuesOf(answer).length > 0;
  return isWhole ? { shown: withoutUnit(answer, unit), unit } : { shown, unit: own };
}

/** The key in these cells, and the answer as it is shown, with its unit. */
export function numberIn(place: Place, cells: NumberCells): { answer: string; number: NumberKey } | LeftOut {
  const { shown, unit } = splitAnswer(cells);
  const [margin = '', exact = ''] = cells.tolerance.split(/±|\+\/?-/).toReversed();
  const isShare = margin.trim().endsWith('%') && unit !== '%';
  const texts = [exact.trim() || shown, withoutUnit(margin.trim(), isShare ? '%' : unit) || '0'];
  // A number that can be read in one way only shows which mark the other has before its decimals.
  const mark = texts.map((text) => /^-?0([.,])|([.,])(?:\d{1,2}|\d{4,})$/.exec(text)?.slice(1).join('')).find(Boolean);
  const numbers: number[] = [];
  for (const text of texts) {
    const [value, other] = valuesOf(text, mark);
    if (value === undefined || other !== undefined || (numbers.length > 0 && value < 0)) {
      const expected = other === undefined ? (numbers.length > 0 ? 'aMargin' : 'aNumber') : 'aClearNumber';
      return fault(unexpected(place, text, say(expected, { whole: text.replace(/[.,]/, ''), decimal: `${text}0` })));
    }
    numbers.push(value);
  }
  if (unit.length > limits.unit) {
    return fault(unexpected(place, unit, say('aUnit', { most: limits.unit })));
  }
  const [value = 0, width = 0] = numbers;
  const tolerance = isShare ? rounded((Math.abs(value) * width) / 100) : width;
  const answer = cells.answer.endsWith(unit) ? cells.answer : withUnit(shown, unit);
  return { answer, number: { value, tolerance, ...(unit && { unit }) } };
}

/** The margin's cell that, beside this answer, `numberIn` reads as this key. */
export function toleranceCell(answer: string, { value, tolerance, unit = '' }: NumberKey, language: Language): string {
  const margin = writeClearly(tolerance, language);
  const isPlain = valuesOf(splitAnswer({ answer, unit }).shown).join() === String(value);
  return isPlain ? margin : `${writeClearly(value, language)} ± ${margin}`;
}
