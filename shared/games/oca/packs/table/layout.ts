import type { Row } from '#shared/text/table.ts';
import type { Role } from '../draft-schema';
import { unstarred } from '../keys';
import { markedIn, type Column } from './columns';
import type { KeyReading } from './key-column';

/** The meaning of each column that has one. */
export type Layout = ReadonlyMap<Column, Role>;

/** A table's possible layouts, likeliest first. Unless `sure`, the user must confirm one, even the only one. */
export interface Layouts {
  readonly layouts: readonly Layout[];
  readonly sure: boolean;
}

export const withRole = (columns: readonly Column[], role: Role) => columns.map((column) => [column, role] as const);

export const keyLayout = ({ key, kind, options }: Pick<KeyReading, 'key' | 'kind' | 'options'>): Layout =>
  new Map([...withRole(options, 'option'), [key, kind]]);

/** The layout in which `answers` hold the right answers, and `wrong` the wrong options. */
export const answerLayout = (answers: readonly Column[], wrong: readonly Column[]): Layout =>
  new Map([...withRole(wrong, 'wrong'), ...withRole(answers, 'answer')]);

export const unsure = (...layouts: Layout[]): Layouts => ({ layouts, sure: false });

export const without = (columns: readonly Column[], ...others: Column[]) =>
  columns.filter((one) => !others.includes(one));

/** Whether most rows mark their right option. One column in bold all the way down is only formatting. */
export function isStarred(rows: readonly Row[], options: readonly Column[]): boolean {
  const marks = rows.flatMap((row) => markedIn(row, options)?.join() ?? []);
  const byStars = options.some(({ cells }) => cells.some((cell) => unstarred(cell) !== null));
  return marks.length > rows.length / 2 && (byStars || new Set(marks).size > 1);
}
