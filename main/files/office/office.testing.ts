import ExcelJS from 'exceljs';
import JSZip from 'jszip';

export function zipOf(parts: Record<string, string | Uint8Array>): Promise<Uint8Array> {
  const zip = new JSZip();
  Object.entries(parts).forEach(([path, xml]) => zip.file(path, xml));
  return zip.generateAsync({ type: 'uint8array', compression: 'DEFLATE' });
}

type Cell = ExcelJS.CellValue | { value: ExcelJS.CellValue; style: Partial<ExcelJS.Style> };

/** A workbook from each sheet's rows. A sheet whose name starts with a dot is hidden. */
export async function xlsxOf(sheets: Record<string, Cell[][]>): Promise<Uint8Array> {
  const workbook = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) {
    const sheet = workbook.addWorksheet(name, { state: name.startsWith('.') ? 'hidden' : 'visible' });
    rows.forEach((row, at) =>
      row.forEach((cell, column) =>
        Object.assign(
          sheet.getCell(at + 1, column + 1),
          cell instanceof Object && 'style' in cell ? cell : { value: cell },
        ),
      ),
    );
  }
  return new Uint8Array(await workbook.xlsx.writeBuffer());
}

export function odsOf(rows: string, styles = '', pictures: Record<string, Uint8Array> = {}): Promise<Uint8Array> {
  const body = `<office:body><office:spreadsheet><table:table table:name="Hoja">${rows}</table:table></office:spreadsheet></office:body>`;
  return zipOf({
    ...pictures,
    'content.xml': `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles>${body}</office:document-content>`,
  });
}

export const run = (text: string, style = '') =>
  `<w:r><w:rPr>${style}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** List 1 has numbers and then letters, and list 2 letters alone. */
export function paragraph(runs: string, list?: 1 | 2, level = 0): string {
  const numbering = list ? `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>` : '';
  return `<w:p><w:pPr>${numbering}</w:pPr>${runs.startsWith('<') ? runs : run(runs)}</w:p>`;
}

/** A run that shows the document's picture with this name. */
export const drawing = (name: string, description = '') =>
  `<w:r><w:drawing><wp:inline><wp:docPr id="1" descr="${description}"/><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="${name}"/></pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;

export function docxOf(body: string, pictures: Record<string, Uint8Array> = {}): Promise<Uint8Array> {
  const names = Object.entries({
    w: 'wordprocessingml/2006/main',
    m: 'officeDocument/2006/math',
    r: 'officeDocument/2006/relationships',
    a: 'drawingml/2006/main',
    wp: 'drawingml/2006/wordprocessingDrawing',
    pic: 'drawingml/2006/picture',
  })
    .map(([prefix, path]) => `xmlns:${prefix}="http://schemas.openxmlformats.org/${path}"`)
    .join(' ');
  const references = Object.keys(pictures).map((name) => `<Relationship Id="${name}" Target="media/${name}"/>`);
  const list = (id: number, formats: string[]) =>
    `<w:abstractNum w:abstractNumId="${id}">${formats.map((format, level) => `<w:lvl w:ilvl="${level}"><w:numFmt w:val="${format}"/></w:lvl>`).join('')}</w:abstractNum>` +
    `<w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`;
  return zipOf({
    ...Object.fromEntries(Object.entries(pictures).map(([name, bytes]) => [`word/media/${name}`, bytes])),
    'word/_rels/document.xml.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${references.join('')}</Relationships>`,
    'word/document.xml': `<w:document ${names}><w:body>${body}</w:body></w:document>`,
    'word/numbering.xml': `<w:numbering ${names}>${list(1, ['decimal', 'lowerLetter'])}${list(2, ['lowerLetter'])}</w:numbering>`,
  });
}
