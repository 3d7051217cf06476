import { range, sum } from '#shared/lists.ts';
import { fold } from '#shared/text/fold.ts';
import type { Row } from '#shared/text/table.ts';
import type { Question } from '../../types';
import { hasQuestionMark } from '../entries';
import { unstarred, withoutLetters } from '../keys';
import { headingOf, headingsOf, type Heading } from './headings';

export interface Column extends Heading {
  readonly index: number;
  /** Its heading, or else the letter that a spreadsheet would give it. */
  readonly name: string;
  readonly headed: boolean;
  /** Its cells that are not blank. */
  readonly cells: readonly string[];
}

export const cellOf = ({ fields }: Row, { index }: Column) => fields[index] ?? '';

export const widthOf = (rows: readonly Row[]) =>
  rows.reduce((widest, { fields }) => Math.max(widest, fields.length), 0);

function letterOf(index: number): string {
  return (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

export function columnsOf(header: Row | null, rows: readonly Row[]): Column[] {
  const headings = headingsOf(header?.fields ?? []);
  return range(widthOf([...rows, ...(header ? [header] : [])])).map((index) => {
    const [name = ''] = (header?.fields[index] ?? '').split('\n');
    const cells = rows.flatMap(({ fields }) => fields[index] || []);
    return { ...(headings[index] ?? headingOf('')), index, name: name || letterOf(index), headed: name !== '', cells };
  });
}

/** The fraction of a column's cells that pass a test. */
export function shareOf({ cells }: Column, test: (cell: string) => boolean): number {
  return cells.filter(test).length / Math.max(1, cells.length);
}

export const isNumbering = (column: Column) => column.cells.every((cell) => /^\d+[.)]?$/.test(cell));

/** Whether its numbers mostly go up by one, as years and scores do not. */
export function countsRows(column: Column): boolean {
  const numbers = column.cells.map((cell) => parseInt(cell));
  const steps = numbers.slice(1).filter((number, at) => number === (numbers[at] ?? 0) + 1);
  return isNumbering(column) && 2 * steps.length >= numbers.length - 1;
}

export const askingShare = (column: Column) => shareOf(column, hasQuestionMark);

/** Whether it says the same few things over and over, as a topic does. */
export function repeats({ cells }: Column): boolean {
  return cells.length > 2 && new Set(cells).size <= Math.max(1, cells.length / 2.5);
}

export const meanLength = ({ cells }: Column) => sum(cells.map(({ length }) => length)) / Math.max(1, cells.length);

/** Null for a blank or middling difficulty, and undefined for a word that is no difficulty. */
export function difficultyOf(cell: string): Question['difficulty'] | undefined {
  const word = fold(cell);
  if (['facil', 'easy', 'baja'].includes(word)) {
    return 'easy';
  }
  if (['dificil', 'hard', 'difficult', 'alta'].includes(word)) {
    return 'hard';
  }
  return ['', 'media', 'medio', 'normal', 'medium'].includes(word) ? null : undefined;
}

/** The items of a cell that holds a list: `['a', 'b']`, or one to a line, or parted by bars, semicolons or commas. */
export function listIn(cell: string): string[] {
  const quoted = /^\[.*\]$/s.test(cell) ? cell.match(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g) : null;
  if (quoted) {
    return quoted.map((item) => item.slice(1, -1).replace(/\\(["'\\])/g, '$1'));
  }
  // One comma between digits is a decimal's.
  const comma = /^\d+(?:,\d+){2,}$/.test(cell) ? /,/ : /,(?!\d)|(?<!\d),/;
  const separator = [/\n/, /\|/, /;/, comma].find((candidate) => candidate.test(cell));
  return (separator ? cell.split(separator) : [cell]).map((item) => item.trim());
}

/** Which of a row's options, as `optionsIn` gives them, are marked as right: by a star, or else in bold or on a colour. */
export function markedIn(row: Row, columns: readonly Column[]): number[] | null {
  const emphasis = {
    ...row,
    fields: row.fields.map((cell, at) => (cell && row.emphasised?.[at] ? `${cell} *` : cell)),
  };
  const starredIn = (one: Row) => {
    const options = optionsIn(one, columns);
    const starred = options.flatMap((option, at) => (unstarred(option) === null ? [] : at));
    return starred.length > 0 && starred.length < options.filter(Boolean).length ? starred : null;
  };
  return starredIn(row) ?? (row.emphasised ? starredIn(emphasis) : null);
}

/** A row's options, each at the place that its heading gives it, however the columns are ordered. Gaps are blank. */
export function optionsIn(row: Row, columns: readonly Column[]): readonly string[] {
  const [only] = columns;
  if (only && columns.length === 1 && only.place === null) {
    return withoutLetters(listIn(cellOf(row, only)));
  }
  const places = columns.flatMap(({ place }) => place ?? []);
  if (columns.length === 0 || new Set(places).size < columns.length) {
    return withoutLetters(columns.map((column) => cellOf(row, column)));
  }
  const first = Math.min(1, ...places);
  const options = range(Math.max(...places) - first + 1).map((index) => {
    const column = columns.find(({ place }) => place === index + first);
    return column ? cellOf(row, column) : '';
  });
  return withoutLetters(options);
}
