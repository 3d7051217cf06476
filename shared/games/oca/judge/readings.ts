import { fold } from '#shared/text/fold.ts';
import { withDigits } from './number-words';

/** One way to read an answer: its words, numbers and symbols, folded. */
export type Words = readonly string[];

const articles = new Set(['el', 'la', 'los', 'las', 'lo', 'un', 'una', 'unos', 'unas', 'the', 'a', 'an']);

/** A text with nothing ignored but its letter case and how its words are parted. */
export function literal(text: string): string {
  return text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();
}

/** Folded, with each symbol as a keyboard would have it, and no zero before an hour or a day. Folding alone would turn 2³ into 23, and 1½ into 11/2. */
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

// A sign or a point counts before a number only where it does not hang from a word, as it does in "Apolo-11".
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
  // Spaces do not count, so something else must keep "1 2" from being "12".
  return words.flatMap((word, at) => (/^\d/.test(word) && /\d$/.test(words[at - 1] ?? '') ? [',', word] : word));
}

export function withoutArticle(words: Words): Words {
  return words.length > 1 && articles.has(words[0] ?? '') ? words.slice(1) : words;
}

/** As it stands, with ñ as old files write it, and with "&" as each language says it. */
export function spellings(text: string): string[] {
  const said = text.includes('&') ? ['and', 'y'].map((word) => text.replaceAll('&', ` ${word} `)) : [];
  return [text, text.normalize('NFC').replace(/ñ/gi, 'nn'), ...said];
}

/** The same for a key, which may itself be from an old file. */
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

// Words say nothing of separators, so "diez mil" is both 10000 and 10.000.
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
