import { languages, type Language } from '#shared/words/message.ts';

/** Each line lists the values from `first` in steps of `step`; `/` parts the spellings of one value. */
type Series = readonly (readonly [first: number, step: number, names: string])[];

const cardinals: Record<Language, Series> = {
  es: [
    [0, 1, 'cero uno/un/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince'],
    [16, 1, 'dieciseis diecisiete dieciocho diecinueve veinte veintiuno/veintiun/veintiuna veintidos veintitres'],
    [24, 1, 'veinticuatro veinticinco veintiseis veintisiete veintiocho veintinueve'],
    [30, 10, 'treinta cuarenta cincuenta sesenta setenta ochenta noventa cien/ciento'],
    [200, 100, 'doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos'],
    [200, 100, 'doscientas trescientas cuatrocientas quinientas seiscientas setecientas ochocientas novecientas'],
  ],
  en: [
    [0, 1, 'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen'],
    [17, 1, 'seventeen eighteen nineteen'],
    [20, 10, 'twenty thirty forty fifty sixty seventy eighty ninety'],
  ],
};

const parts: Record<Language, Series> = {
  es: [
    [2, 1, 'medio/media/mitad tercio cuarto quinto sexto septimo octavo noveno decimo'],
    [2, 1, 'medios tercios cuartos quintos sextos septimos octavos novenos decimos'],
  ],
  en: [
    [2, 1, 'half third quarter/fourth fifth sixth seventh eighth ninth tenth'],
    [2, 1, 'halves thirds quarters/fourths fifths sixths sevenths eighths ninths tenths'],
  ],
};

const largeNumbers: Record<Language, Record<string, number>> = {
  es: { mil: 1e3, millon: 1e6, millones: 1e6 },
  en: { thousand: 1e3, million: 1e6, billion: 1e9 },
};

function entriesOf(series: Series): (readonly [string, number])[] {
  return series.flatMap(([first, step, names]) =>
    names.split(' ').flatMap((name, index) => name.split('/').map((word) => [word, first + index * step] as const)),
  );
}

const values = new Map(Object.values(cardinals).flatMap(entriesOf));
const scales = new Map(Object.values(largeNumbers).flatMap((words) => Object.entries(words)));
/** What a fraction's last word divides by: "cuartos" is 4. */
export const denominators: ReadonlyMap<string, number> = new Map(Object.values(parts).flatMap(entriesOf));

const wordLanguages = new Map(
  languages.flatMap((language) =>
    [...entriesOf([...cardinals[language], ...parts[language]]), ...Object.entries(largeNumbers[language])].map(
      ([word]) => [word, language] as const,
    ),
  ),
);

/** Undefined for a word that is no part of a number. */
export function languageOfNumber(word: string): Language | undefined {
  return wordLanguages.get(word);
}

const joiners = new Set(['y', 'and']);
const minusWords = new Set(['menos', 'minus', 'negative']);
const pointWords = new Set(['coma', 'punto', 'point']);

interface Sum {
  /** `closed` is the total up to the last scale word ("mil", "million"), and `open` the part since. */
  readonly closed: number;
  readonly open: number;
  /** The next word's value must be under this to belong to the same number. */
  readonly room: number;
}

const nothing: Sum = { closed: 0, open: 0, room: Infinity };

function extended(sum: Sum, word: string): Sum | null {
  const { closed, open, room } = sum;
  const value = values.get(word);
  if (value !== undefined && value < room && (value > 0 || sum === nothing)) {
    return { closed, open: open + value, room: value >= 100 ? 100 : value >= 10 && value % 10 === 0 ? 10 : 0 };
  }
  if (word === 'hundred' && open < 100) {
    return { closed, open: (open || 1) * 100, room: 100 };
  }
  const scale = scales.get(word);
  if (scale === undefined) {
    return null;
  }
  // "Dos mil millones" scales all that came before; "un millón dos mil" only its last part.
  const total = closed < scale ? (closed + open || 1) * scale : closed + (open || 1) * scale;
  return { closed: total, open: 0, room: 1000 };
}

/** The longest number that is spelt from `start` on, which may begin with digits, as "10 mil" does. */
function numberAt(words: readonly string[], start: number): { value: number; end: number } | null {
  const first = words[start] ?? '';
  const scaled = /^\d{1,3}$/.test(first) && scales.has(words[start + 1] ?? '');
  let sum = scaled ? { ...nothing, open: Number(first), room: 0 } : extended(nothing, first);
  let end = start + 1;
  while (sum) {
    const skip = joiners.has(words[end] ?? '') && values.has(words[end + 1] ?? '') ? 1 : 0;
    const next = extended(sum, words[end + skip] ?? '');
    if (!next) {
      return { value: sum.closed + sum.open, end };
    }
    sum = next;
    end += skip + 1;
  }
  return null;
}

/** Folded words, with each number that is spelt in Spanish or English put into digits by `write`. */
export function withDigits(words: readonly string[], write: (value: number) => string = String): string[] {
  const written: string[] = [];
  for (let at = 0; at < words.length;) {
    const number = numberAt(words, at);
    written.push(number ? write(number.value) : (words[at] ?? ''));
    at = number ? number.end : at + 1;
  }
  const isNumber = (index: number) => /^[-+]?\d/.test(written[index] ?? '');
  return written.map((word, index) => {
    if (isNumber(index + 1) && minusWords.has(word)) {
      return '-';
    }
    return isNumber(index - 1) && isNumber(index + 1) && pointWords.has(word) ? '.' : word;
  });
}
