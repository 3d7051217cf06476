import { ok, refuse, type Result } from '#shared/result.ts';
import { atLine, unexpected, type Place } from '#shared/text/place.ts';
import { readTable, type Row } from '#shared/text/table.ts';
import type { UserFile } from '#shared/text/user-file.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';
import { nameKey, shownName } from '../names';

const longestName = 60;

/** Whether a field looks like a number, even a malformed one. */
export function isNumeric(field: string): boolean {
  return /^[+\-\u2212($]?\s*[.,]?\d[\d.,' ]*\)?$/.test(field.normalize('NFKC'));
}

export function hasNumber({ fields }: Row): boolean {
  return fields.some(isNumeric);
}

/** A file's rows, of which at least one has a number in it: a header alone is not data. */
export function readRows(file: UserFile, expected: Message): Result<Row[]> {
  const rows = readTable(file);
  if (rows.ok && !rows.value.some(hasNumber)) {
    return refuse(atLine({ file: file.name, line: rows.value.at(-1)?.line ?? 1 }, say('noData', { expected })));
  }
  return rows;
}

/** Whether every field stands on a line of its own. */
export function isOneFieldALine(rows: readonly Row[]): boolean {
  const numeric = rows.filter(hasNumber);
  return numeric.length > 0 && numeric.every(({ fields }) => fields.length === 1);
}

/** The data of a table, and its header if it has one. Titles above it, and a header that comes again, are dropped. */
export function splitHeader(rows: readonly Row[]): { header: Row | undefined; data: Row[] } {
  const first = rows.findIndex((row) => hasNumber(row) && row.fields.length > 1);
  const start = Math.max(0, first);
  const header = rows.slice(0, start).findLast(({ fields }) => fields.length > 1);
  const headerKey = header && nameKey(header.fields.join());
  const data = rows.slice(start).filter(({ fields }) => nameKey(fields.join()) !== headerKey);
  // A spreadsheet may have left the first columns empty.
  const indent = data.reduce((least, { fields }) => Math.min(least, fields.findIndex(Boolean)), Infinity);
  const shift = (row: Row) => ({ ...row, fields: row.fields.slice(indent) });
  return { header: header && shift(header), data: data.map(shift) };
}

/**
 * The rows with their fields in the order of `columns`, if the header names each of those in a column of its own.
 * Otherwise null, and the fields are to be taken in the order in which they stand.
 */
export function byHeader(header: Row | undefined, data: readonly Row[], columns: readonly RegExp[]): Row[] | null {
  const names = header?.fields.map(nameKey) ?? [];
  const order = columns.map((column) => names.findIndex((name) => column.test(name)));
  if (order.includes(-1) || new Set(order).size < order.length) {
    return null;
  }
  // A row longer than its header has a stray separator, and is left for the reader to refuse.
  return data.map((row) =>
    row.fields.length > names.length ? row : { ...row, fields: order.map((index) => row.fields[index] ?? '') },
  );
}

export function readName(written: string, place: Place, expected: Message): Result<string> {
  const name = shownName(written);
  if (name === '') {
    return refuse(unexpected(place, written, expected));
  }
  return name.length > longestName
    ? refuse(unexpected(place, written, say('shorterName', { most: longestName })))
    : ok(name);
}
