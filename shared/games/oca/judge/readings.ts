import { fold } from '#shared/text/fold.ts';
import { withDigits } from './number-words';

/** One way to read an answer: its words, numbers and symbols, folded. */
export type Words = readonly string[];

const articles = new Set(['el', 'la', 'los', 'las', 'lo', 'un', 'una', 'unos', 'unas', 'the', 'a', 'an']);

/** Normalises only letter case and the spaces or underscores between words. */
export function literal(text: string): string {
  return text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();
}

/** As `fold`, with symbols as they are typed (2³ is 2^3, not 23), and no leading zeros in times and dates. */
export function keyboardForm(text: string): string {
  const spelt = text
    .replace(/[⁺⁻⁰¹²³⁴-⁹ⁿ]+/g, '^$&')
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[º˚]/g, '°')
    .replace(/[’‘´`]/g, "'");
  return fold(spelt.replaceAll('_', ' '))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2044÷]/g, '/')
    .replace(/[×·⋅]/g, '*')
    .replace(/(?<![\d.,:])0(?=\d[/:]\d)|(?<=\d\/)0(?=\d\/)/g, '');
}

// A sign or a point belongs to a number only if no word is attached before it, as in "Apolo-11".
const number = /(?:(?<![\p{L}\p{N}])[-+]?\.?)?\d+(?:[-./:]\d+)*/u;
// A slash between words is punctuation, as in "AC/DC".
const symbol = /(?<=\d) ?\/(?= ?\d)|[*#%^\p{Sm}\p{Sc}]/u;
const token = new RegExp(`${number.source}|[\\p{L}\\p{M}]+|${symbol.source}`, 'gu');

export function wordsOf(text: string): Words {
  const plain = keyboardForm(text)
    .replace(/^([-+]) (?=\d)/, '$1')
    .replace(/(?<=\d)[,'](?=\d)/g, '.')
    .replaceAll("'", '')
    .replace(/\b(?:(a)ntes|(d)espues) de cristo\b/, '$1$2 c');
  const words = (plain.match(token) ?? []).map((word) => word.trim());
  // Words are later joined without spaces, so put a comma between numbers to keep "1 2" from matching "12".
  return words.flatMap((word, at) => (/^\d/.test(word) && /\d$/.test(words[at - 1] ?? '') ? [',', word] : word));
}

export function withoutArticle(words: Words): Words {
  return words.length > 1 && articles.has(words[0] ?? '') ? words.slice(1) : words;
}

/** A text's variants: as it is, with ñ as "nn" (as old packs write it), and with "&" as "and" or "y". */
export function spellings(text: string): string[] {
  const said = text.includes('&') ? ['and', 'y'].map((word) => text.replaceAll('&', ` ${word} `)) : [];
  return [text, text.normalize('NFC').replace(/ñ/gi, 'nn'), ...said];
}

/** As `spellings`, plus "nn" read as ñ, since the key may come from an old pack. */
export function keySpellings(key: string): string[] {
  return [...spellings(key), key.replace(/nn/gi, 'ñ')];
}

/** With and without the article, because spaces do not count: "El Cano" is "Elcano", and also "Cano". */
function phrasings(texts: readonly string[]): Words[] {
  return [...new Set(texts)].map(wordsOf).flatMap((words) => [words, withoutArticle(words)]);
}

/** The readings in which every number is in digits. */
export function numericReadings(texts: readonly string[]): Words[] {
  return phrasings(texts).map((words) => withDigits(words));
}

// A number in words matches digits with or without separators: "diez mil" is both 10000 and 10.000.
const grouped = (value: number) => String(value).replace(/\B(?=(?:\d{3})+$)/g, '.');
const ungrouped = (word: string) => (/^[1-9]\d{0,2}(?:\.\d{3})+$/.test(word) ? word.replaceAll('.', '') : word);

function forms(texts: readonly string[]): string[] {
  return phrasings(texts)
    .flatMap((words) => [words, words.map(ungrouped), withDigits(words), withDigits(words, grouped)])
    .map((words) => words.join(''))
    .filter((form) => form !== '');
}

/** Whether any of these texts says the same as any of those, word for word. */
export function shareWords(these: readonly string[], those: readonly string[]): boolean {
  const given = new Set(forms(these));
  return forms(those).some((form) => given.has(form));
}
