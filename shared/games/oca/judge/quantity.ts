import type { Language } from '#shared/words/message.ts';
import { denominators, languageOfNumber, withDigits } from './number-words';
import { keyboardForm } from './readings';
import { unitOf } from './units';

/** Exact, so that two numbers of twenty digits are told apart. */
export type Ratio = readonly [above: bigint, below: bigint];

/** An answer that is a number, and perhaps a unit. */
export interface Quantity {
  /** The possible values, likeliest first: "1.125" may be 1125 or a little over 1. */
  readonly values: readonly Ratio[];
  readonly unit: string | null;
  /** How it is written: the language if in words, else `digits`, or `whole/denominator` for a fraction. */
  readonly form: string;
}

const longestQuantity = 200;

export function isSameValue([a, b]: Ratio, [c, d]: Ratio): boolean {
  return a * d === c * b;
}

function decimal(whole: string, decimals = ''): Ratio {
  return [BigInt(whole.replace(/\D/g, '') + decimals), 10n ** BigInt(decimals.length)];
}

function valuesOfDigits(digits: string, language: Language): Ratio[] {
  const [, whole, mark, decimals = ''] = /^(\d*)([.,'])(\d+)$/.exec(digits) ?? [];
  if (whole === undefined) {
    const [, groups, rest] = /^(\d+|[1-9]\d{0,2}(?:[., ]\d{3})+)(?:[.,'](\d+))?$/.exec(digits) ?? [];
    return groups === undefined ? [] : [decimal(groups, rest)];
  }
  const [thousands, fraction] = [decimal(digits), decimal(whole, decimals)];
  if (!/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) {
    return [fraction];
  }
  // Decimals seldom end in zero.
  const partsThousands = mark === (language === 'es' ? '.' : ',');
  if (decimals.endsWith(partsThousands ? '0' : '000')) {
    return [thousands];
  }
  return partsThousands || decimals.endsWith('00') ? [thousands, fraction] : [fraction, thousands];
}

/** A text's words, numbers and symbols, folded. */
export function tokensOf(text: string): string[] {
  const plain = keyboardForm(text)
    .replace(/^[¡¿]+|(?<![.!?])[.!?]+$/g, '')
    .replace(/(?<=[a-z])-(?=[a-z])/g, ' ')
    .replace(/\b(?:por ?cien(?:to)?|per ?cent)\b/, '%');
  return plain.match(/[.,]?\d+(?:[.,']\d+)*|\p{L}+|\S/gu) ?? [];
}

/** The tokens with a space between them, every number in digits, and a currency after its amount. */
function inDigits(tokens: readonly string[]): string {
  const words = withDigits(
    tokens.map((token, at) => (token === 'a' && denominators.has(tokens[at + 1] ?? '') ? 'one' : token)),
  );
  const fractions = words.map((word, at) => {
    const below = denominators.get(word);
    const counted = /^\d+$/.test(words[at - 1] ?? '');
    return below === 2 && !counted ? '1 / 2' : below !== undefined && counted ? `/ ${below}` : word;
  });
  return fractions
    .join(' ')
    .replace(/^(\d+) \. ([\d ]*\d)/, (_, whole: string, decimals: string) => `${whole}'${decimals.replaceAll(' ', '')}`)
    .replace(/^(\d+) (?:y|and) (?=\d+ \/)/, '$1 ')
    .replace(/^([€$£]) (.*)/, '$2 $1');
}

const fraction = /^(?:(\d+) )?(\d+) \/ (0*[1-9]\d*)(?: (.*))?$/;
const plainNumber = /^([\d.,']*\d(?: \d{3}(?!\d))*(?:[.,]\d+)?)(?: (.*))?$/;

/** Null if the text is anything more than a number and a unit. `language` says which of "." and "," parts thousands. */
export function quantityOf(text: string, language: Language): Quantity | null {
  if (text.length > longestQuantity) {
    return null;
  }
  const tokens = tokensOf(text);
  const signed = /^(?:[-+]|menos|minus|negative)$/.test(tokens[0] ?? '');
  const sign = signed && tokens[0] !== '+' ? -1n : 1n;
  const written = inDigits(tokens.slice(Number(signed)));
  const [, whole = '0', above = '', below, afterFraction] = fraction.exec(written) ?? [];
  const [, digits = '', afterNumber] = plainNumber.exec(written) ?? [];
  const values: Ratio[] =
    below === undefined
      ? valuesOfDigits(digits, language)
      : [[BigInt(whole) * BigInt(below) + BigInt(above), BigInt(below)]];
  const rest = below === undefined ? afterNumber : afterFraction;
  const unit = rest === undefined ? null : unitOf(rest);
  if (values.length === 0 || (rest !== undefined && unit === null)) {
    return null;
  }
  const spelt = languageOfNumber(tokens[Number(signed)] ?? '');
  return {
    values: values.map(([a, b]) => [sign * a, b]),
    unit,
    form: spelt ?? (below === undefined ? 'digits' : `${whole}/${below}`),
  };
}
