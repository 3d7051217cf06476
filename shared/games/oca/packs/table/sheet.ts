import { itemAt } from '#shared/lists.ts';
import { Refused } from '#shared/result.ts';
import { hasMarkup, readHtml } from '#shared/text/markup.ts';
import { isPictureUrl, onlyPicture } from '#shared/text/picture.ts';
import { atLine, excerpt, type Place } from '#shared/text/place.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import { illustratedRow, type Row } from '#shared/text/table.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../../messages';
import { limits } from '../../schemas';
import { checkCount, type Found } from '../draft';
import { roles, type Doubt, type Format, type Role } from '../draft-schema';
import { oneLine, type Item } from '../entries';
import { columnsOf, countsRows, type Column } from './columns';
import { doubtAbout } from './doubts';
import { splitHeader, summaryOf, type RawTable, type Split } from './header';
import { titleRows } from './headings';
import { layOut } from './infer-layout';
import type { Layout, Layouts } from './layout';
import { readRows } from './rows';

/** Rows of cells from any kind of file, and whatever that file itself says about them. */
export interface Sheet extends RawTable, Omit<Place, 'line'> {
  readonly format: Format;
  readonly separator?: string;
  /** The columns that are known to hold neither a question nor an answer. */
  readonly asides?: readonly number[];
  readonly markup?: 'html' | 'text';
  /** Set if it is unclear which separator splits the text into cells. */
  readonly doubt?: Doubt;
}

const isRole = (name: string): name is Role => roles.some((role) => role === name);

/** The layout that the user chose. Throws `Refused` for an unknown role. */
function chosenLayout(columns: readonly Column[], names: readonly string[]): Layouts {
  const unknown = names.find((name) => !isRole(name));
  if (unknown !== undefined) {
    throw new Refused(say('noSuchRole', { found: unknown, roles }));
  }
  const layout = new Map(columns.map((column) => [column, names.filter(isRole)[column.index] ?? 'ignore']));
  return { layouts: [layout], sure: true };
}

/** A question may be about tags, so cells default to `html` only if they look like an editor's. Null if no markup. */
function markupOf(sheet: Sheet, choices: ReadChoices): 'html' | 'text' | null {
  const cells = sheet.rows.flatMap(({ fields }) => fields.filter((cell) => /[<&]/.test(cell)));
  if (!cells.some(hasMarkup)) {
    return null;
  }
  const wrapped = cells.filter((cell) => /^<(?:p|div)\b.*<\/(?:p|div)>$/s.test(cell)).length >= sheet.rows.length / 2;
  const escaped = cells.some((cell) =>
    /&(?:nbsp|quot|#\d+|[a-z]acute|ntilde);\p{L}|<img\s[^<>]*src=["']?data:image\//u.test(cell),
  );
  return choices.markup ?? sheet.markup ?? (wrapped || escaped ? 'html' : 'text');
}

/** The row with its HTML, if it is to be read as such, made plain text, and the pictures in its cells set apart. */
function asShown(row: Row, isHtml: boolean): Row | [] {
  if (!isHtml && !row.fields.some(isPictureUrl)) {
    return row;
  }
  const cells = row.fields.map((cell) => {
    if (isPictureUrl(cell)) {
      return { text: '', pictures: [{ source: cell, description: '' }] };
    }
    return isHtml ? readHtml(cell) : { text: cell, pictures: [] };
  });
  const shown = illustratedRow(row.line, cells);
  return shown ? { ...shown, pictures: [...(row.pictures ?? []), ...(shown.pictures ?? [])] } : [];
}

/**
 * The most cells that a row may have. More than the header has suggests an unquoted separator, unless the extra cells
 * are unnamed wrong options. With commas, that needs every row to have them, and not just a split decimal like "3,5".
 */
function widestRow({ separator }: Sheet, { header, rows }: Split, meanings: readonly Role[]): number {
  if (!header || separator === undefined) {
    return Infinity;
  }
  const width = header.fields.length;
  const hasOptions = ({ fields }: Row) => fields.length > width && !/^\d+,\d+$/.test(fields.slice(width - 1).join());
  const mayHaveOptions = separator !== ',' || rows.every(hasOptions);
  return Math.max(width, mayHaveOptions ? meanings.findLastIndex((role) => role !== 'ignore') + 1 : 0);
}

/** Reads a table of questions. Throws `Refused` if it is over a limit, or a choice makes no sense. */
export function readSheet(sheet: Sheet, choices: ReadChoices): Found {
  const { file, format, unit } = sheet;
  const at = ({ line }: Row): Place => ({ file, line, unit });
  const wide = sheet.rows.find(({ fields }) => fields.length > limits.columns);
  if (wide) {
    throw new Refused(atLine(at(wide), say('tooManyColumns', { most: limits.columns })));
  }
  const markup = markupOf(sheet, choices);
  const split = splitHeader(
    { ...sheet, rows: sheet.rows.flatMap((row) => asShown(row, markup === 'html')) },
    choices.header,
  );
  const { header, rows } = split;
  checkCount(file, rows.filter(({ fields }) => fields.filter(Boolean).length > 1).length);

  const columns = columnsOf(header, rows);
  const candidates = columns.filter(({ index }) => !sheet.asides?.includes(index));
  const headerWidth = header?.fields.length ?? 0;
  const found = choices.columns ? chosenLayout(columns, choices.columns) : layOut(rows, candidates, headerWidth);
  const rolesOf = (layout: Layout | undefined) => columns.map((column) => layout?.get(column) ?? 'ignore');
  const widest = (layout: Layout) => (choices.columns ? Infinity : widestRow(sheet, split, rolesOf(layout)));
  const itemsOf = (layout: Layout): Item[] => readRows(rows, layout, at, widest(layout));
  const [layout] = found.layouts;
  // A flashcard's third field is seldom a wrong option.
  const sure = found.sure && !(format === 'anki' && !choices.columns && rolesOf(layout).includes('wrong'));
  const readings = found.layouts.map((one) => ({ layout: one, columns: rolesOf(one), items: itemsOf(one) }));
  const doubt: Doubt | null =
    rows.length === 0 ? null : (sheet.doubt ?? split.doubt ?? (sure ? null : doubtAbout(file, readings)));

  const ignored = candidates.filter((column) => {
    const counts = column.hint === 'numbering' || (!column.headed && countsRows(column));
    return column.cells.length > 0 && !counts && itemAt(rolesOf(layout), column.index) === 'ignore';
  });
  const warnings: Message[] = [
    ...split.skipped.map(({ row, why }) => atLine(at(row), why)),
    ...(ignored.length > 0 && !choices.columns
      ? [say('ignoredColumns', { file, ignored: ignored.map(({ name }) => excerpt(name)) })]
      : []),
    ...(markup && !(choices.markup ?? sheet.markup)
      ? [say(markup === 'html' ? 'markupRemoved' : 'markupKept', { file })]
      : []),
  ];
  const firstRows = sheet.headings === undefined ? sheet.rows.slice(0, titleRows) : [];
  return {
    format,
    items: readings[0]?.items ?? [],
    warnings,
    doubt,
    table: {
      separator: sheet.separator ?? null,
      header: header?.line ?? 0,
      firstRows: firstRows.map((row) => ({ line: row.line, text: summaryOf(row) })),
      columns: columns.map(({ name, cells, index }) => ({
        name: excerpt(name),
        sample: excerpt(oneLine(cells[0] ?? '').replace(onlyPicture, '')),
        role: itemAt(rolesOf(layout), index),
      })),
      markup,
    },
  };
}
