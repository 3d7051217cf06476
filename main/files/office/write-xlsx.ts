import ExcelJS, { type Workbook, type Worksheet } from 'exceljs';
import { typeOfUrl } from '../pictures/data-url';

/** A string is always text, whatever it looks like. `format` is a spreadsheet's number format, such as `0%`. */
export type CellToWrite = string | number | null | { readonly value: number; readonly format: string };

export interface PictureToWrite {
  /** Its cell, counting from 0. */
  readonly row: number;
  readonly column: number;
  /** A PNG's or a JPEG's `data:` URL, and its size in pixels. */
  readonly url: string;
  readonly width: number;
  readonly height: number;
}

export interface SheetToWrite {
  /** Signs that a sheet's name cannot have become spaces, and it is cut to 31 characters. */
  readonly name: string;
  /** The first is the header. */
  readonly rows: readonly (readonly CellToWrite[])[];
  /** In characters. By default the first column is wide enough for a question. */
  readonly widths?: readonly number[];
  readonly pictures?: readonly PictureToWrite[];
}

const textFormat = '@';

/** A spreadsheet reads `_x0041_` as "A", unless its first sign is itself written that way. XML has no U+FFFE or U+FFFF. */
const escaped = (text: string) => text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_').replace(/[\ufffe\uffff]/g, '\ufffd');

/** The room for a picture in a column of the default width, in pixels. */
const frame = { width: 150, height: 110 };
const pointsInPixel = 0.75;

function addPicture(sheet: Worksheet, { row, column, url, width, height }: PictureToWrite): void {
  const scale = Math.min(1, frame.width / width, frame.height / height);
  sheet.addImage(sheet.workbook.addImage({ base64: url, extension: typeOfUrl(url) }), {
    tl: { col: column, row },
    ext: { width: Math.ceil(width * scale), height: Math.ceil(height * scale) },
    editAs: 'oneCell',
  });
  sheet.getRow(row + 1).height = frame.height * pointsInPixel + 4;
}

function addSheet(workbook: Workbook, { name, rows, widths = [], pictures = [] }: SheetToWrite): void {
  const title = name.replace(/[*?:\\/[\]']/g, ' ').slice(0, 31);
  const sheet = workbook.addWorksheet(title, { views: [{ state: 'frozen', ySplit: 1 }] });
  const columns = rows.reduce((most, { length }) => Math.max(most, length), 0);
  // Columns are text, so that a "1/2" typed in later does not become a date.
  sheet.columns = Array.from({ length: columns }, (_, column) => ({
    width: widths[column] ?? (column === 0 ? 60 : 22),
    style: { numFmt: textFormat, alignment: { wrapText: true, vertical: 'top' } },
  }));
  rows.forEach((row, line) =>
    row.forEach((content, column) => {
      const cell = sheet.getCell(line + 1, column + 1);
      if (typeof content === 'string' || content === null) {
        cell.value = content ? escaped(content) : null;
      } else {
        cell.value = typeof content === 'number' ? content : content.value;
        cell.numFmt = typeof content === 'number' ? 'General' : content.format;
      }
    }),
  );
  pictures.forEach((picture) => addPicture(sheet, picture));
  sheet.getRow(1).font = { name: 'Calibri', size: 11, bold: true };
}

export async function writeXlsx(sheets: readonly SheetToWrite[]): Promise<Uint8Array> {
  const workbook = new ExcelJS.Workbook();
  sheets.forEach((sheet) => addSheet(workbook, sheet));
  return new Uint8Array(await workbook.xlsx.writeBuffer());
}
