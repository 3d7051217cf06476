import { sum } from '#shared/lists.ts';
import { linesOf } from '#shared/text/decode.ts';
import { embedded } from '#shared/text/markup.ts';
import { excerpt } from '#shared/text/place.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import { parseTable, rowOf, type Row } from '#shared/text/table.ts';
import { say } from '../../messages';
import type { Doubt } from '../draft-schema';
import { hasQuestionMark } from '../entries';
import { isTableName } from '../file-names';
import type { Sheet } from '../table/sheet';

const ankiLine = /^#(separator|html|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):(.*)$/;
const ankiSeparators = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

export function isAnki(text: string): boolean {
  return ankiLine.test(text.trimStart().split('\n', 1).join(''));
}

/** Anki says at the top of an export how it is laid out. */
export function ankiSheet(file: string, text: string, choices: ReadChoices): Sheet {
  const lines = text.split('\n');
  const count = [...lines, 'end'].findIndex((line) => line !== '' && !ankiLine.test(line));
  const settings = new Map(
    lines.slice(0, count).map((line) => [ankiLine.exec(line)?.[1] ?? '', ankiLine.exec(line)?.[2] ?? '']),
  );
  const declared = settings.get('separator');
  const separator =
    choices.separator ?? ankiSeparators.get(declared?.trim().toLowerCase() ?? '') ?? (declared || undefined);
  // A sound after a question mark is part of the question, so it counts as embedded media. Other sounds are dropped.
  const notes = lines
    .fill('', 0, count)
    .join('\n')
    .replace(/(\? ?)?\[sound:[^[\]\n]*\]/g, (_, asks = '') => (asks ? asks + embedded : ''));
  return {
    file,
    format: 'anki',
    ...parseTable(notes, { prose: true, separator }),
    headings: null,
    asides: [...settings].flatMap(([name, value]) => (name.endsWith(' column') ? Number(value) - 1 : [])),
    markup: settings.has('html') ? (settings.get('html')?.trim() === 'true' ? 'html' : 'text') : undefined,
  };
}

/** Splits rows that a spreadsheet put whole into one cell, expecting another separator. Null for any other rows. */
export function splitPackedRows(rows: readonly Row[]): { rows: Row[]; separator: string } | null {
  if (rows.length === 0 || rows.some(({ fields }) => fields.length > 1)) {
    return null;
  }
  const inner = parseTable(rows.map(({ fields }) => fields.join('').replaceAll('\n', ' ')).join('\n'), { prose: true });
  const split = inner.rows.map(({ line, fields }) => ({
    line: rows[line - 1]?.line ?? line,
    fields,
    pictures: rows[line - 1]?.pictures,
  }));
  return sum(split.map(({ fields }) => Number(fields.length > 1))) >= rows.length * 0.9
    ? { ...inner, rows: split }
    : null;
}

/** Quizlet can export a whole set on one line, with a semicolon after each card. */
function cardsOnOneLine(text: string): string {
  const cards = text.trim().split(';').filter(Boolean);
  const isCard = (card: string) => /^[^\t,]+[\t,][^\t]+$/.test(card) && !/^[\d.,\s]+$/.test(card);
  const allCards = !/["\n]/.test(text.trim()) && !hasQuestionMark(text) && cards.length > 1 && cards.every(isCard);
  return allCards ? cards.join('\n') : text;
}

/** Separators that people type between a term and its definition. With "? ", the answer simply follows the question. */
const ownSeparators = ['---', ' - ', ' – ', ' — ', ' -> ', ' → ', ' = ', '? ', ': '];

interface Split {
  readonly rows: readonly Row[];
  readonly separator: string;
}

function splitBy(text: string, separator: string): Split {
  if (!ownSeparators.includes(separator)) {
    return parseTable(text, { prose: true, separator });
  }
  const rows = linesOf(text).flatMap(({ number, text: line }) => {
    const at = line.indexOf(separator);
    const term = line.slice(0, at + Number(separator === '? '));
    return rowOf(number, at < 0 ? [line] : [term, line.slice(at + separator.length)]) ?? [];
  });
  return { rows, separator };
}

const splitsMost = ({ rows }: Split) => rows.filter(({ fields }) => fields.length > 1).length >= 0.9 * rows.length;

/** Splits a text by the first of `ownSeparators` that nearly all its lines have; undefined if none. */
function ownSplit(text: string): Split | undefined {
  const sample = text.slice(0, 20_000);
  const endsInAnswer = ({ fields }: Row) => !fields.at(-1)?.endsWith('?');
  const fits = (split: Split) => split.rows.length > 1 && splitsMost(split) && split.rows.every(endsInAnswer);
  const separator = ownSeparators.find((one) => fits(splitBy(sample, one)));
  return separator === undefined ? undefined : splitBy(text, separator);
}

function doubtAbout(file: string, splits: readonly Split[]): Doubt {
  const readings = splits.map(({ rows, separator }) => {
    const [question = '', answer = ''] = rows.find(({ fields }) => fields.length > 1)?.fields.map(excerpt) ?? [];
    return { label: say('splitAt', { separator: separator.trim(), question, answer }), choices: { separator } };
  });
  return { problem: say('separatorUnclear', { file }), readings };
}

/** CSV and its relatives, Quizlet's exports among them. */
export function delimitedSheet(file: string, text: string, { separator }: ReadChoices): Sheet {
  const first = separator === undefined ? parseTable(cardsOnOneLine(text), { prose: true }) : splitBy(text, separator);
  const table = { ...first, rows: splitPackedRows(first.rows)?.rows ?? first.rows };
  // Commas are common in sentences, so trust them only in a .csv or .tsv, or straight after a question mark.
  const afterQuestions = table.rows.some(({ fields }) => fields.length > 1 && fields[0]?.endsWith('?'));
  const isPlain = splitsMost(table) && (table.separator !== ',' || isTableName(file) || afterQuestions);
  const own = separator !== undefined || isPlain ? undefined : ownSplit(text);
  if (!own) {
    return { file, format: 'table', ...table };
  }
  // What follows a question mark or a colon may as well be more of the question.
  const splits = splitsMost(table) ? [own, table] : [own];
  const isUnclear = splits.length > 1 || ['? ', ': '].includes(own.separator);
  return { file, format: 'table', ...own, doubt: isUnclear ? doubtAbout(file, splits) : undefined };
}
