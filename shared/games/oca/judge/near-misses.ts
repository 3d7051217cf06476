import type { Language } from '#shared/words/message.ts';
import { hasQualifier } from './question-context';
import { keySpellings, numericReadings, spellings, withoutArticle, wordsOf, type Words } from './readings';

const fewestLettersForSlip = 7;
/** Under this, "He" would sound like "E", and "Ca" like "Ka". */
const fewestLettersForSound = 3;

const roman = /^(?=.)m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})$/;
/** Valid numerals that are far more often words. */
const notRoman = new Set(['di', 'mi']);

/** Separates words that may have a typo from what must be exact: numbers, numerals, and the B of "vitamina B". */
function split(words: Words): { letters: string[]; exact: string } {
  const isExact = (word: string, index: number) =>
    !/\p{L}/u.test(word) ||
    (roman.test(word) && !notRoman.has(word)) ||
    (word.length === 1 && index === words.length - 1);
  return { letters: words.filter((word, index) => !isExact(word, index)), exact: words.filter(isExact).join('') };
}

/** Whether, in some reading of each, all that must be exact agrees and the other words pass a test. */
function inSomeReading(typed: string, key: string, test: (given: string[], wanted: string[]) => boolean): boolean {
  const keys = numericReadings(keySpellings(key)).map(split);
  return numericReadings(spellings(typed))
    .map(split)
    .some((given) => keys.some((wanted) => given.exact === wanted.exact && test(given.letters, wanted.letters)));
}

function letterCount(key: string): number {
  return withoutArticle(wordsOf(key)).join('').match(/\p{L}/gu)?.length ?? 0;
}

function oneEditApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) {
    at++;
  }
  const restAgrees = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restAgrees(2, 2);
  return a !== b && (restAgrees(1, 1) || restAgrees(1, 0) || restAgrees(0, 1) || swapped);
}

/** Whether one letter of a long key was added, lost, changed or swapped with its neighbour. */
export function isSlip(typed: string, key: string): boolean {
  return (
    letterCount(key) >= fewestLettersForSlip &&
    inSomeReading(typed, key, (given, wanted) => oneEditApart(given.join(''), wanted.join('')))
  );
}

/** Applied in order. Most of the Spanish-speaking world says z as s, and ll as y. */
const sounds: Record<Language, readonly (readonly [RegExp, string])[]> = {
  es: [
    [/ch/g, '1'],
    [/z|c(?=[ei])/g, 's'],
    [/qu|c/g, 'k'],
    [/g(?=[ei])/g, 'j'],
    [/gu(?=[ei])/g, 'g'],
    [/ll|y|^hi(?=e)/g, 'i'],
    [/h/g, ''],
    [/v/g, 'b'],
    [/m(?=[bp])/g, 'n'],
  ],
  en: [
    [/ph/g, 'f'],
    [/c(?=[eiy])/g, 's'],
    [/ck|c(?!h)/g, 'k'],
    [/^wr/g, 'r'],
    [/^kn/g, 'n'],
  ],
};

/** Whether two spellings are said the same way: "berde" and "verde". */
export function soundsAlike(typed: string, key: string, language: Language): boolean {
  const said = (words: readonly string[]) =>
    words.map((word) => sounds[language].reduce((text, [spelt, sound]) => text.replace(spelt, sound), word)).join('');
  return (
    letterCount(key) >= fewestLettersForSound &&
    inSomeReading(typed, key, (given, wanted) => wanted.length > 0 && said(given) === said(wanted))
  );
}

/** Whether they differ only in that words of one are in the plural. */
export function isPlural(typed: string, key: string): boolean {
  const pluralsOf = (word: string) => [`${word}s`, `${word}es`, word.replace(/z$/, 'ces'), word.replace(/y$/, 'ies')];
  const agree = (one: string, other = '') =>
    one === other ||
    (one.length > 2 && pluralsOf(one).includes(other)) ||
    (other.length > 2 && pluralsOf(other).includes(one));
  return inSomeReading(
    typed,
    key,
    (given, wanted) =>
      given.length > 0 && given.length === wanted.length && given.every((word, at) => agree(word, wanted[at])),
  );
}

/** Whether one is the other's name with some of it left out: "Newton" and "Isaac Newton". */
export function isPartOfName(typed: string, key: string): boolean {
  const [given, wanted] = [withoutArticle(wordsOf(typed)), withoutArticle(wordsOf(key))];
  const isWithin = (part: Words, whole: Words) =>
    part.length < whole.length &&
    part.every((word) => whole.includes(word)) &&
    part.some((word) => /\p{L}{4}|^\p{L}{3}$/u.test(word) && !/^(?:del|los|las|the|and|van|von)$/.test(word));
  const capitals = key.match(/(?<!\p{L})\p{Lu}/gu)?.length ?? 0;
  // Old packs are all in lower case, with `_` between words.
  if (isWithin(given, wanted)) {
    return capitals > 1 || key.includes('_');
  }
  const added = given.filter((word) => !wanted.includes(word));
  const addsName =
    added.length <= 2 && added.every((word) => /^\p{L}+$/u.test(word) && !/^(?:y|e|and|en|in|es|is|con)$/.test(word));
  return capitals > 0 && isWithin(wanted, given) && addsName && !hasQualifier(typed);
}

/** Articles that could stand for each other: those of one gender and number, and "the" with either "a" or "an". */
const agreeing = ['el un', 'la una', 'los unos', 'las unas', 'the a', 'the an'].map((pair) => pair.split(' '));

/** Whether both have an article, and the typed one is a mistake: "el mano", "a apple", "la house". */
export function hasOtherArticle(typed: string, key: string): boolean {
  const [given = '', wanted = ''] = [typed, key].map((text) => (wordsOf(text).length > 1 ? wordsOf(text)[0] : ''));
  const pairsOf = (article: string) => agreeing.filter((pair) => pair.includes(article));
  return (
    pairsOf(given).length > 0 && pairsOf(wanted).length > 0 && !pairsOf(given).some((pair) => pair.includes(wanted))
  );
}

/** Whether two-letter symbols differ in capitals that seem deliberate: "Co" and "CO", or "Aa" and "AA". */
export function hasOtherCapitals(typed: string, key: string): boolean {
  const isSymbol = (text: string) => /^(?!no|si)[a-z]{2}$/i.test(text) && /[A-Z]/.test(text);
  return isSymbol(typed) && isSymbol(key) && typed !== key;
}
