import ExcelJS, { type Cell, type CellValue, type RichText } from 'exceljs';
import { format } from 'numfmt';
import { cleaned } from '#shared/text/decode.ts';
import { inScript } from '#shared/text/markup.ts';
import { rowOf, type Row, type Worksheet } from '#shared/text/table.ts';
import { withPictures } from './anchors';
import { isColour } from './colour';
import { drawingParts, picturesBySheet } from './xlsx-pictures';
import { zipped, type Parts, type Zip } from './zip';

/** Nodes that ExcelJS should skip: they hold no text, and some make it visit every cell of a range. */
const ignoreNodes = [
  'dataValidations',
  'conditionalFormatting',
  'mergeCells',
  'hyperlinks',
  'drawing',
  'picture',
  'tableParts',
  'extLst',
  'cols',
];

/** ExcelJS's name for the format that spreadsheets display as the system's short date. */
const shortDate = 'mm-dd-yy';

/** The locale code for Spain in a date format, which numfmt does not recognise. */
const modernSpanish = /\[\$-0?C0A\]/i;

function runText({ text, font }: RichText): string {
  if (font?.strike) {
    return '';
  }
  return font?.vertAlign ? inScript(text, font.vertAlign === 'superscript' ? 'sup' : 'sub') : text;
}

function shown(value: CellValue, pattern: string, locale: string): string {
  if (value === null || value === undefined || typeof value === 'string') {
    return value ?? '';
  }
  if (value instanceof Date && pattern === shortDate) {
    return value.toLocaleDateString(locale, { timeZone: 'UTC' });
  }
  if (typeof value !== 'object' || value instanceof Date) {
    // The General format would turn 123456789012 into 1.23457E+11, so integers are written in full.
    const isLong = /^general$/i.test(pattern) && Number.isSafeInteger(value);
    return isLong ? String(value) : format(pattern, value, { locale, ignoreTimezone: true, throws: false });
  }
  if ('richText' in value) {
    return value.richText.map(runText).join('');
  }
  return 'error' in value ? value.error : shown('hyperlink' in value ? value.text : value.result, pattern, locale);
}

function textOf(cell: Cell, locale: string): string {
  // For a formula, `cell.value` omits a result of 0 or false, so read `cell.result`.
  const value = cell.type === ExcelJS.ValueType.Formula ? cell.result : cell.value;
  return cleaned(shown(value, (cell.numFmt ?? 'General').replace(modernSpanish, '[$$-es]'), locale));
}

function isEmphasised({ font, fill }: Cell): boolean {
  const background = fill?.type === 'pattern' && fill.pattern === 'solid' ? fill.fgColor : undefined;
  // A theme's first four colours are its blacks and whites.
  return (
    Boolean(font?.bold || font?.underline || font?.italic) ||
    [background, font?.color].some((colour) => isColour(colour?.argb) || (colour?.theme ?? 0) > 3)
  );
}

/** Each cell as a spreadsheet shows it on a computer with this locale. */
export async function readXlsx(zip: Zip, parts: Parts, locale: string): Promise<Worksheet[]> {
  const workbook = await new ExcelJS.Workbook().xlsx.load(await zipped(parts), { ignoreNodes });
  const pictures = picturesBySheet(new Map([...parts, ...(await zip.parts(drawingParts))]));
  return workbook.worksheets.map((sheet) => {
    const rows: Row[] = [];
    sheet.eachRow((row, line) => {
      const cells: Cell[] = [];
      row.eachCell((cell, column) => (cells[column - 1] = cell));
      const texts = Array.from(cells, (cell) => (cell ? textOf(cell, locale) : ''));
      const found = rowOf(line, texts);
      if (found) {
        rows.push({ ...found, emphasised: cells.map(isEmphasised) });
      }
    });
    const heightOf = (line: number) => sheet.findRow(line)?.height ?? sheet.properties.defaultRowHeight;
    return {
      name: sheet.name,
      hidden: sheet.state === 'hidden' || sheet.state === 'veryHidden',
      ...withPictures(rows, pictures.get(sheet.name) ?? [], heightOf),
    };
  });
}
