import type { Row } from '#shared/text/table.ts';
import { keyKinds, labelsIn, optionsNamed, type KeyKind } from '../keys';
import { cellOf, optionsIn, shareOf, type Column } from './columns';

/** One way in which a column could name the right option. */
export interface KeyReading {
  readonly key: Column;
  readonly kind: KeyKind;
  readonly options: readonly Column[];
  /** Of the rows that have options and a key, the fraction in which the key names an option. */
  readonly fit: number;
  /** The options that it names in each of those rows, by index. */
  readonly named: readonly (readonly number[] | null)[];
  /** The right and wrong answers that it gives, to tell whether two readings agree. */
  readonly outcome: string;
}

export function keyReadings(rows: readonly Row[], key: Column, options: readonly Column[]): KeyReading[] {
  const asked = rows
    .map((row) => ({ cell: cellOf(row, key), offered: optionsIn(row, options) }))
    .filter(({ cell, offered }) => cell !== '' && offered.some(Boolean));
  const offersChoice = (row: Row) => options.some((option) => cellOf(row, option) !== '');
  // A mostly blank column cannot be the key, however well its filled cells fit.
  const count = Math.max(1, asked.length, key.hint === 'unknown' ? rows.filter(offersChoice).length : 0);
  const kinds = /\(texto?\)/i.test(key.name) ? (['answer'] as const) : keyKinds;
  return kinds.map((kind) => {
    const named = asked.map(({ cell, offered }) => optionsNamed(cell, offered, kind));
    const split = (offered: readonly string[], right: readonly number[] | null | undefined) =>
      [true, false].map((wanted) => offered.filter((_, index) => right?.includes(index) === wanted).toSorted());
    const outcome = JSON.stringify(asked.map(({ offered }, at) => split(offered, named[at])));
    return { key, kind, options, named, outcome, fit: named.filter(Boolean).length / count };
  });
}

/**
 * Returns the readings of a key column (as an option's text, letter or number) that fit the most rows, provided that is
 * over half. Several are returned only if they give different answers and the headings do not settle it.
 */
export function bestReadings(readings: readonly KeyReading[]): KeyReading[] {
  const fit = Math.max(...readings.map((reading) => reading.fit));
  const best = readings.filter((reading) => fit > 0.5 && reading.fit === fit);
  // Under "Option 1", "Option 2"…, a 2 is the second, unless the heading says "index".
  const outvoted = ({ key, kind, options }: KeyReading) => {
    const rival = best.some((other) => other.key === key && other.kind === (kind === 'index' ? 'number' : 'index'));
    const first = Math.min(...options.map(({ place, name }) => (place !== null && /\d/.test(name) ? place : Infinity)));
    return rival && (kind === 'index' ? first === 1 && !/ind|idx/.test(key.stem) : kind === 'number' && first === 0);
  };
  // Kahoot's and Blooket's "Correct answer(s)" asks for a number, also where the options are numbers.
  const asksForLabel = ({ key, kind }: KeyReading) =>
    kind === 'answer' &&
    /answer\(s\)|#|n[uú]m|ind|letra|letter/i.test(key.name) &&
    best.some((other) => other.key === key && other.kind !== kind);
  const left = best.filter((reading) => !outvoted(reading) && !asksForLabel(reading));
  return left.filter((reading, at) => left.findIndex(({ outcome }) => outcome === reading.outcome) === at);
}

/** Whether the keys name both the first and the last of the options, which shows that no other column is among them. */
export function spansOptions({ named, options, fit }: KeyReading): boolean {
  const used = new Set(named.flatMap((right) => (right?.length === 1 ? right : [])));
  return fit === 1 && used.has(0) && used.has(options.length - 1);
}

/** The fraction of a column's cells that look like option letters or, for any other `kind`, like numbers. */
export function labelShare(column: Column, kind: KeyKind): number {
  return shareOf(column, (cell) => (kind === 'letter' ? labelsIn(cell, kind) !== null : /^-?[\d.,]+$/.test(cell)));
}

/** Whether the options are letters or numbers like the key, which may then be the answer itself, not a label. */
export function isLikeOptions({ kind, options }: Pick<KeyReading, 'kind' | 'options'>): boolean {
  return kind !== 'answer' && options.every((option) => labelShare(option, kind) > 0.8);
}
