import { range } from '#shared/lists.ts';
import { Refused } from '#shared/result.ts';
import { fold } from '#shared/text/fold.ts';
import { onlyPicture } from '#shared/text/picture.ts';
import { excerpt } from '#shared/text/place.ts';
import type { Row } from '#shared/text/table.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../../messages';
import type { Doubt } from '../draft-schema';
import { hasQuestionMark, oneLine } from '../entries';
import { keyKinds, optionsNamed } from '../keys';
import { widthOf } from './columns';
import { headingsOf, namesColumns, titleRows } from './headings';

/** A file's rows, before its header has been found. */
export interface RawTable {
  readonly file: string;
  readonly rows: readonly Row[];
  /** Headings that the format supplies, rather than a row; null if it is known to have none. */
  readonly headings?: readonly string[] | null;
}

export interface Split {
  readonly header: Row | null;
  readonly rows: readonly Row[];
  readonly skipped: readonly { readonly row: Row; readonly why: Message }[];
  readonly doubt: Doubt | null;
}

const filled = ({ fields }: Row) => fields.filter(Boolean);
const asks = ({ fields }: Row) => fields.some(hasQuestionMark);
export const summaryOf = (row: Row) => excerpt(oneLine(filled(row).join(' · ')).replaceAll(onlyPicture, '…'));

/** A row with an answer in it is never a comment, however it starts. */
export const isComment = (row: Row) => filled(row).length === 1 && /^(?:#|\/\/)/.test(row.fields[0] ?? '');

/** Quizizz's template explains each column in the row under its header, or just names it again. */
function isInstructions({ fields }: Row, header: Row): boolean {
  const explains = (cell: string, column: number) =>
    /\((?:required|optional|default|obligatori|requerid|opcional)/i.test(cell) ||
    (cell.includes(' ') && cell === header.fields[column]);
  return fields.some(explains) && !fields.some(hasQuestionMark);
}

/** Common headings of two-column vocabulary lists, which would otherwise look like the first question and answer. */
const commonHeadings = new Set(
  (
    'espanol,castellano,ingles,frances,aleman,spanish,english,french,german,palabra,word,significado,meaning,traduccion,' +
    'translation,concepto,pais,country,capital,continente,continent,elemento,element,simbolo,symbol,verbo,verb,' +
    'infinitivo,infinitive,past,past simple,past participle,singular,plural,autor,author,obra,fecha,date,ano,year,hecho,event'
  ).split(','),
);

/** Whether a first row looks like headings in words that we do not know: short names, over cells of another kind. */
function mayBeHeader(first: Row, rest: readonly Row[]): boolean {
  const names = filled(first);
  const wordsIn = (cell: string) => cell.split(' ').length;
  const isOverLabels = (cell: string, column: number) => {
    const below = rest.flatMap(({ fields }) => fields[column] || []);
    return /\p{L}{2}/u.test(cell) && below.length > 1 && below.every((one) => /^(?:[\d.,]+|[a-h])$/i.test(one));
  };
  const overQuestions = names.every((name) => wordsIn(name) < 3) && rest.filter(asks).length > rest.length / 2;
  const overSentences =
    names.every((name) => wordsIn(name) === 1) &&
    rest.length > 2 &&
    rest.every(({ fields }) => fields.some((cell) => wordsIn(cell) > 2));
  const areNames = names.every((name) => /^\p{L}[\p{L}\d _.-]{0,24}$/u.test(name));
  const standsOut = first.fields.every((_, at) => first.emphasised?.[at]) && !rest[0]?.emphasised?.every(Boolean);
  const isVocabulary = names.filter((name) => commonHeadings.has(fold(name))).length > 1;
  return areNames && (standsOut || isVocabulary || overQuestions || overSentences || first.fields.some(isOverLabels));
}

/** If rows have different numbers of options and end in their key, pads them so that the keys share one column. */
function alignKeys(rows: readonly Row[]): readonly Row[] {
  const width = widthOf(rows);
  const endsInKey = (kind: (typeof keyKinds)[number]) => (row: Row) =>
    row.fields.length > 3 && optionsNamed(row.fields.at(-1) ?? '', row.fields.slice(1, -1), kind) !== null;
  const isRagged = rows.some(({ fields }) => fields.length < width);
  if (!isRagged || !keyKinds.some((kind) => rows.filter(endsInKey(kind)).length > rows.length / 2)) {
    return rows;
  }
  return rows.map(({ line, fields, pictures }) => ({
    line,
    pictures,
    fields: fields.length < 3 ? fields : fields.toSpliced(-1, 0, ...range(width - fields.length).map(() => '')),
  }));
}

function headerAmong({ file, rows }: RawTable, line: number | undefined): { at: number; doubt: Doubt | null } {
  if (line !== undefined) {
    const at = rows.findIndex((row) => row.line === line);
    if (at < 0 && line !== 0) {
      throw new Refused(say('noSuchHeader', { file, line }));
    }
    return { at, doubt: null };
  }
  const named = rows.slice(0, titleRows).findIndex(namesColumns);
  const top = rows.findIndex((row) => filled(row).length > 1);
  const first = rows[top];
  if (named >= 0 || !first || !mayBeHeader(first, rows.slice(top + 1))) {
    return { at: named, doubt: null };
  }
  if (headingsOf(first.fields).some(({ hint }) => hint === 'option')) {
    return { at: top, doubt: null };
  }
  const readings = [
    { label: say('isHeader'), choices: { header: first.line } },
    { label: say('isQuestion'), choices: { header: 0 } },
  ];
  return { at: top, doubt: { problem: say('headerUnclear', { file, row: summaryOf(first) }), readings } };
}

/** Splits a sheet into its header, its question rows, and the titles, comments and instructions to skip. */
export function splitHeader(sheet: RawTable, line: number | undefined): Split {
  if (sheet.headings !== undefined) {
    return {
      header: sheet.headings && { line: 0, fields: sheet.headings },
      rows: sheet.rows,
      skipped: [],
      doubt: null,
    };
  }
  const all = sheet.rows.filter((row) => !isComment(row));
  const { at, doubt } = headerAmong({ ...sheet, rows: all }, line);
  const header = all[at] ?? null;
  const start = header
    ? at
    : Math.max(
        0,
        all.findIndex((row) => filled(row).length > 1 || asks(row)),
      );
  const [next] = all.slice(at + 1);
  const instructions = header && next && isInstructions(next, header) ? [next] : [];
  // Lists that were pasted together repeat their header.
  const headerText = header?.fields.join();
  const rows = all.slice(start).filter((row) => row.fields.join() !== headerText && !instructions.includes(row));
  const skipped = [...all.slice(0, start), ...instructions, ...sheet.rows.filter(isComment)];
  return {
    header,
    rows: header ? rows : alignKeys(rows),
    skipped: skipped.map((row) => ({ row, why: say('takenAsTitle', { text: summaryOf(row) }) })),
    doubt,
  };
}
