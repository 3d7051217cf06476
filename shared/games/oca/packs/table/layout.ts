import type { Row } from '#shared/text/table.ts';
import type { Role } from '../draft-schema';
import { unstarred } from '../keys';
import { markedIn, type Column } from './columns';
import type { KeyReading } from './key-column';

/** The meaning of each column that has one. */
export type Layout = ReadonlyMap<Column, Role>;

/** The ways to read a table, the likeliest first. Unless it is `sure`, someone must choose, even among one. */
export interface Layouts {
  readonly layouts: readonly Layout[];
  readonly sure: boolean;
}

export const all = (columns: readonly Column[], role: Role) => columns.map((column) => [column, role] as const);

export const keyed = ({ key, kind, options }: Pick<KeyReading, 'key' | 'kind' | 'options'>): Layout =>
  new Map([...all(options, 'option'), [key, kind]]);

/** The answer is in a column of its own, and the others are all wrong. */
export const apart = (answers: readonly Column[], wrong: readonly Column[]): Layout =>
  new Map([...all(wrong, 'wrong'), ...all(answers, 'answer')]);

export const asking = (...layouts: Layout[]): Layouts => ({ layouts, sure: false });

export const without = (columns: readonly Column[], ...others: Column[]) =>
  columns.filter((one) => !others.includes(one));

/** Whether the right options are marked. The same column in bold all the way down is only the sheet's looks. */
export function isStarred(rows: readonly Row[], options: readonly Column[]): boolean {
  const marks = rows.flatMap((row) => markedIn(row, options)?.join() ?? []);
  const byStars = options.some(({ cells }) => cells.some((cell) => unstarred(cell) !== null));
  return marks.length > rows.length / 2 && (byStars || new Set(marks).size > 1);
}
