import Papa from 'papaparse';
import { itemAt, sum } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { decodeText, withoutComment } from './decode';
import { say } from './messages';
import { onlyPicture, type Illustrated, type RowPicture } from './picture';
import type { UserFile } from './user-file';

export interface Row {
  /** The line on which the row starts. */
  readonly line: number;
  /** Trimmed and unquoted. The last one is never empty. */
  readonly fields: readonly string[];
  /** In a workbook, which of them stand out: in bold, italics or colour, or underlined. */
  readonly emphasised?: readonly (boolean | undefined)[];
  readonly pictures?: readonly RowPicture[];
}

export interface Worksheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly rows: readonly Row[];
  /** How many of its pictures stand on no row that has text. */
  readonly strayPictures?: number;
}

export interface TableOptions {
  /** The fields are sentences, in which `#` and `//` are text. */
  readonly prose?: boolean;
  readonly separator?: string;
  /** Stops after this many rows. */
  readonly most?: number;
}

/** A tie goes to the first: commas are also found in decimals and sentences, and bars between answers. */
const separators = ['\t', ';', ',', '|'] as const;

const separatorLine = /^sep=([,;\t|])[,;\s]*$/i;
const hasContent = /[^\s,;|]/;
const sampleRows = 200;
const sampleLineLength = 5000;
/** Its semicolon and comma part nothing, and it may be longer than all the rest of its line. */
const pictureData = /data:image\/[\w+.-]+;base64,[\w+/=]*/g;
/** A quote that has not closed within this many lines, or separators, is text. */
const longestQuote = 200;

// A spreadsheet treats a cell that starts with one of these as a formula, unless an apostrophe comes first.
const formula = /^'*[=+\-@]/;

const hasOpenQuote = (text: string) => text.split('"').length % 2 === 0;

/** Null if these lines are not one record of strict CSV. */
function strictFields(record: string, delimiter: string): string[] | null {
  const { data, errors } = Papa.parse<string[]>(record, { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === 1 ? itemAt(data, 0) : null;
}

/** How many pieces from `start` on it takes to close the quotes that the first opens; 1 if they never close. */
function quotedSpan(pieces: readonly string[], start: number): number {
  let open = false;
  for (let at = start; at < Math.min(pieces.length, start + longestQuote); at++) {
    open = open !== hasOpenQuote(itemAt(pieces, at));
    if (!open) {
      return at - start + 1;
    }
  }
  return 1;
}

/**
 * Reads a record that is not strict CSV field by field, allowing spaces before a quoted field and a stray quote at the
 * start of a bare one. Null if it has a line end outside quotes.
 */
function looseFields(record: string, separator: string): string[] | null {
  const pieces = record.split(separator);
  const fields: string[] = [];
  for (let at = 0; at < pieces.length;) {
    const piece = itemAt(pieces, at);
    const span = piece.trimStart().startsWith('"') ? quotedSpan(pieces, at) : 0;
    const whole = pieces.slice(at, at + span).join(separator);
    const [quoted, extra] = (span > 0 && strictFields(whole.trim(), separator)) || [];
    const isQuoted = quoted !== undefined && extra === undefined;
    if (!isQuoted && piece.includes('\n')) {
      return null;
    }
    fields.push(isQuoted ? quoted : piece);
    at += isQuoted ? span : 1;
  }
  return fields;
}

function fieldsOf(record: string, separator: string): string[] | null {
  if (!record.includes('"')) {
    return record.includes('\n') ? null : record.split(separator);
  }
  const strict = strictFields(record, separator);
  return strict && !strict.some((field) => /^\s+"/.test(field)) ? strict : looseFields(record, separator);
}

function asTyped(field: string): string {
  const text = field.trim();
  return text.startsWith("'") && formula.test(text) ? text.slice(1) : text;
}

/** The row that these cells make; null if they are all empty. */
export function rowOf(line: number, cells: readonly string[]): Row | null {
  const count = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  return count === 0 ? null : { line, fields: cells.slice(0, count).map((cell) => cell.trim()) };
}

/** As `rowOf`, for cells that may have pictures in them. */
export function illustratedRow(line: number, cells: readonly Illustrated[]): Row | null {
  const row = rowOf(
    line,
    cells.map(({ text, pictures }) => (pictures.length > 0 && text.trim() === '' ? onlyPicture : text)),
  );
  const pictures = cells.flatMap((cell, column) => cell.pictures.map((picture) => ({ ...picture, column })));
  return row && pictures.length > 0 ? { ...row, pictures } : row;
}

/** Each record is parsed alone, so that a stray quote cannot swallow the rows after it. */
function rowsOf(lines: readonly string[], separator: string, { prose, most = Infinity }: TableOptions): Row[] {
  const uncommented = (text: string) => (prose ? text : withoutComment(text));
  const rows: Row[] = [];
  for (let at = 0; at < lines.length && rows.length < most;) {
    if (!hasContent.test(itemAt(lines, at))) {
      at++;
      continue;
    }
    const line = uncommented(itemAt(lines, at));
    const span = line.includes('"') && hasOpenQuote(line) ? quotedSpan(lines, at) : 1;
    const joined = span > 1 ? fieldsOf(uncommented(lines.slice(at, at + span).join('\n')), separator) : null;
    const row = rowOf(at + 1, (joined ?? fieldsOf(line, separator) ?? []).map(asTyped));
    if (row) {
      rows.push(row);
    }
    at += joined ? span : 1;
  }
  return rows;
}

/**
 * Scores a row as evidence for the separator that split it: highest if it is valid quoted CSV with several fields, and
 * 0 if the separator cuts a quoted field in two.
 */
function evidence({ line, fields }: Row, lines: readonly string[], separator: string): number {
  const span = quotedSpan(lines, line - 1);
  const record = lines.slice(line - 1, line - 1 + span).join('\n');
  if (record.startsWith('"') && strictFields(record, separator)) {
    return fields.length > 1 ? 2 * span : 0;
  }
  if (fields.some((field) => /^"|[,;\t]"|"[,;\t]|""$/.test(field) && hasOpenQuote(field))) {
    return 0;
  }
  // In "a,<TAB>b" the tab only lines the columns up, and in "&lt;" the semicolon ends an entity.
  const parts = fields.filter(
    (field, at) => field !== '' && (at === fields.length - 1 || !/(?:[,;]|&[#a-z\d]{2,6})$/.test(field)),
  );
  return parts.length > 1 ? 1 : 0;
}

/** The separator that splits most of the first rows. */
function separatorOf(lines: readonly string[], options: TableOptions): string {
  const first = lines.findIndex((line) => hasContent.test(line));
  const sample = lines
    .slice(Math.max(0, first), first + 5 * sampleRows)
    .map((line) => line.replace(pictureData, 'picture').slice(0, sampleLineLength));
  const rowsBy = (separator: string) => rowsOf(sample, separator, { ...options, most: sampleRows });
  const scoreOf = (separator: string) => sum(rowsBy(separator).map((row) => evidence(row, sample, separator)));
  const scores = separators.map(scoreOf);
  const best = Math.max(...scores);
  // A single column may still have been saved with empty ones after it.
  const trailing = separators.find((separator) => sample.some((line) => line.endsWith(separator)));
  return best > 0 ? itemAt(separators, scores.indexOf(best)) : (trailing ?? ',');
}

/**
 * The rows of a text, without the blank ones, and the separator that they were split by. A title or a header is a row
 * like any other: only the caller knows what its data looks like.
 */
export function parseTable(text: string, options: TableOptions = {}): { rows: Row[]; separator: string } {
  const lines = text.split('\n');
  const declared = separatorLine.exec(itemAt(lines, 0))?.[1];
  if (declared !== undefined) {
    lines[0] = '';
  }
  const separator = options.separator ?? declared ?? separatorOf(lines, options);
  return { rows: rowsOf(lines, separator, options), separator };
}

/** The rows of a file of names and numbers, without its comments; at least one. */
export function readTable(file: UserFile): Result<Row[]> {
  const text = decodeText(file);
  if (!text.ok) {
    return text;
  }
  const { rows } = parseTable(text.value);
  return rows.length > 0 ? ok(rows) : refuse(say('fileEmpty', { file: file.name }));
}

/** CSV, to be stored as UTF-8, that a spreadsheet shows as text and that `parseTable` reads back as it was typed. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  const records = rows.map((row) => row.map((field) => (typeof field === 'string' ? field.trim() : field)));
  const csv = Papa.unparse(records, { quotes: (field) => typeof field === 'string', escapeFormulae: formula });
  // Without the byte-order mark, Excel reads accents as Windows-1252.
  return `\ufeff${csv}\r\n`;
}
