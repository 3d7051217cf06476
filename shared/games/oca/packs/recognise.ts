import { itemAt } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { decodeText, isZip, linesOf, maxBytesOf } from '#shared/text/decode.ts';
import { parseTable } from '#shared/text/table.ts';
import type { UserFile } from '#shared/text/user-file.ts';
import { limits } from '../schemas';
import type { Format } from './draft-schema';
import { hasQuestionMark } from './entries';
import { halfOf, isTableName } from './file-names';
import { delimitedSheet, isAnki } from './formats/delimited';
import { answerLine, letterLabel } from './formats/list-blocks';
import { isPackFile } from './formats/pack-file';
import { unstarred } from './keys';
import { isComment } from './table/header';
import { namesColumns, titleRows } from './table/headings';

const sampleLength = 100_000;
const sampleRows = 200;

function hasHeader(text: string): boolean {
  return parseTable(text, { prose: true, most: titleRows }).rows.some(
    (row) => row.fields.length <= limits.columns && namesColumns(row),
  );
}

/** Detects a text's format from its start. Anything unrecognised is a table. */
export function formatOf(name: string, whole: string): Exclude<Format, 'pair' | 'pack'> {
  const text = whole.trimStart().replace(/ {2,}/g, ' ').slice(0, sampleLength);
  if (/^<(?:\?xml|quiz|!--)/.test(text)) {
    return 'moodle';
  }
  if (/^(?:\{\s*"|\[\s*[{[])/.test(text)) {
    return 'json';
  }
  if (isAnki(text)) {
    return 'anki';
  }
  if (isTableName(name)) {
    return 'table';
  }
  const lines = linesOf(text)
    .map((line) => line.text.trim())
    .filter((line) => !line.startsWith('//'));
  const braces = text.match(/\{\s*(?:[=~#]|(?:t|f|true|false)\s*[}#])/gi)?.length ?? 0;
  const opened = text.match(/(?<!\\)\{/g)?.length ?? 0;
  const answers = lines.filter((line) => answerLine.test(line)).length;
  const options = lines.filter((line) => letterLabel.test(line) || /^[-•] |\sb\) /.test(line)).length;
  const stars = lines.filter((line) => unstarred(line) !== null && !/[\t;,]/.test(line)).length;
  const isTabular = lines.filter((line) => /\S.{3}\t+\S/.test(line)).length > lines.length / 2;
  if (/\.gift$/i.test(name) || (braces > 0 && braces * 3 >= opened && braces * 30 >= lines.length && !isTabular)) {
    return 'gift';
  }
  const listed = Math.max(answers, options > 1 ? options / 2 : 0, stars) * 10 >= lines.length;
  return listed && !isTabular && !hasHeader(text) ? 'list' : 'table';
}

/**
 * Whether a file named like half of a pair holds its own answers, as Moodle's "preguntas-….txt" does. With no partner
 * file, tab-separated columns count too. Commas alone do not, since questions contain them.
 */
export function holdsOwnAnswers(file: UserFile, hasPartner: boolean): boolean {
  const text = unwrap(decodeText(file, maxBytesOf(file.name)));
  const format = formatOf(file.name, text);
  const isTabbed = () =>
    parseTable(text, { prose: true, separator: '\t', most: sampleRows }).rows.some(
      ({ fields }) => fields.length > 1 && !/^\d+\W*$/.test(itemAt(fields, 0)),
    );
  const answersItself =
    format === 'list'
      ? linesOf(text).some((line) => answerLine.test(line.text)) && halfOf(file.name)?.holds === 'questions'
      : format !== 'table';
  return answersItself || (!hasPartner && (format === 'list' || hasHeader(text) || isTabbed()));
}

/** How much a file looks like a pack: 2 by its name, its header or its grammar, 1 by its sentences, else 0. */
export function packLikeness(file: UserFile): 0 | 1 | 2 {
  if (isZip(file)) {
    return /\.zip$/i.test(file.name) && !isPackFile(file) ? 0 : 1;
  }
  if (halfOf(file.name)) {
    return 2;
  }
  const text = decodeText(file);
  if (!text.ok) {
    return 0;
  }
  const format = formatOf(file.name, text.value);
  if (format === 'moodle' || format === 'json') {
    return /<quiz[\s>]|"(?:question|pregunta|enunciado)/i.test(text.value) ? 2 : 0;
  }
  if (format !== 'table') {
    // Another game's file may have a list of remarks at its top, or rows of dashes.
    return format === 'list' ? 1 : 2;
  }
  if (hasHeader(text.value)) {
    return 2;
  }
  const { rows, separator } = delimitedSheet(file.name, text.value, {});
  // Other games' tables are a name and then figures.
  const isSheet = isTableName(file.name);
  const asks = (fields: readonly string[]) => {
    const wordy = isSheet && itemAt(fields, 0).split(' ').length > 2;
    const paired =
      wordy || !/\d/.test(fields.slice(1).join('')) || (fields.length === 2 && /\p{L}/u.test(fields.join('')));
    const isCard = separator !== ',' || (fields.length === 2 && rows.length > 1);
    return fields.some(hasQuestionMark) || ((isSheet || isCard) && fields.length > 1 && paired);
  };
  const data = rows.filter((row) => !isComment(row));
  return data.length > 0 && data.filter(({ fields }) => asks(fields)).length * 2 >= data.length ? 1 : 0;
}
