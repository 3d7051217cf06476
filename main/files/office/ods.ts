import { parseXml, XmlElement, XmlText, type XmlNode } from '@rgrove/parse-xml';
import { range } from '#shared/lists.ts';
import { cleaned } from '#shared/text/decode.ts';
import { inScript } from '#shared/text/markup.ts';
import { rowOf, type Row, type Worksheet } from '#shared/text/table.ts';
import { childAt, childrenOf, descendantsOf } from '#shared/text/xml-tree.ts';
import { withPictures, type Anchored } from './anchors';
import { isColour } from './colour';

/** Each style's properties, by its name. */
type Styles = ReadonlyMap<string | undefined, Readonly<Record<string, string | undefined>>>;

/** A cell or a row may claim to repeat a billion times, so repeats stop here, above any limit that callers enforce. */
const mostColumns = 256;
const mostRows = 20_000;

const repeatsOf = (element: XmlElement, what: 'rows' | 'columns') =>
  Math.max(1, Math.floor(Number(element.attributes[`table:number-${what}-repeated`])) || 1);

function textOf(node: XmlNode, styles: Styles): string {
  if (!(node instanceof XmlElement)) {
    return node instanceof XmlText ? node.text : '';
  }
  if (['text:s', 'text:tab', 'text:line-break'].includes(node.name)) {
    return ' ';
  }
  const text = node.children.map((child) => textOf(child, styles)).join('');
  const position = styles.get(node.attributes['text:style-name'])?.['style:text-position'] ?? '0';
  return position.startsWith('0') ? text : inScript(text, /^(?:sub|-)/.test(position) ? 'sub' : 'sup');
}

function cellsOf(row: XmlElement, styles: Styles): { text: string; emphasised: boolean }[] {
  const cells: { text: string; emphasised: boolean }[] = [];
  let column = 0;
  for (const cell of childrenOf(row)) {
    const text = cleaned(
      childrenOf(cell, 'text:p')
        .map((paragraph) => textOf(paragraph, styles))
        .join('\n'),
    );
    const style = styles.get(cell.attributes['table:style-name']) ?? {};
    const emphasised =
      style['fo:font-weight'] === 'bold' ||
      style['fo:font-style'] === 'italic' ||
      style['style:text-underline-style'] === 'solid' ||
      [style['fo:background-color'], style['fo:color']].some((rgb) => isColour(rgb));
    const end = column + repeatsOf(cell, 'columns');
    while (text !== '' && cells.length < Math.min(end, mostColumns)) {
      cells.push(cells.length < column ? { text: '', emphasised: false } : { text, emphasised });
    }
    column = end;
  }
  return cells;
}

/** A table's rows, including those nested in row groups. */
function rowsIn(element: XmlElement): XmlElement[] {
  return childrenOf(element).flatMap((child) => (child.name === 'table:table-row' ? child : rowsIn(child)));
}

const pointsIn: Readonly<Record<string, number>> = { pt: 1, pc: 12, in: 72, cm: 72 / 2.54, mm: 7.2 / 2.54, px: 0.75 };

/** A length such as "1.2cm", in points. */
const lengthOf = (written = '0pt') => parseFloat(written) * (pointsIn[written.slice(-2)] ?? 1);

function picturesIn(element: XmlElement | undefined, line: number): Anchored[] {
  return descendantsOf(element, /^frame$/).flatMap((frame) => {
    // A chart's frame has a picture of the chart too.
    const image = childAt(frame, 'draw:object') ? undefined : childAt(frame, 'draw:image');
    const description = cleaned(childAt(frame, 'svg:desc')?.text || childAt(frame, 'svg:title')?.text || '');
    const [offset, height] = [lengthOf(frame.attributes['svg:y']), lengthOf(frame.attributes['svg:height'])];
    return image ? { source: image.attributes['xlink:href'] ?? '', description, line, offset, height } : [];
  });
}

function worksheetOf(table: XmlElement, styles: Styles): Worksheet {
  const rows: Row[] = [];
  // A picture that is anchored to the page, and not to a cell, is on no row.
  const anchored = picturesIn(childAt(table, 'table:shapes'), Infinity);
  const heights = new Map<number, number>();
  let line = 1;
  for (const element of rowsIn(table)) {
    const cells = cellsOf(element, styles);
    const row = rowOf(
      line,
      cells.map(({ text }) => text),
    );
    const repeats = repeatsOf(element, 'rows');
    if (row) {
      const emphasised = cells.map((cell) => cell.emphasised);
      const copies = range(Math.max(1, Math.min(repeats, mostRows - rows.length)));
      rows.push(...copies.map((copy) => ({ ...row, line: row.line + copy, emphasised })));
    }
    anchored.push(...picturesIn(element, line));
    heights.set(line, lengthOf(styles.get(element.attributes['table:style-name'])?.['style:row-height']));
    line += repeats;
  }
  const hidden = styles.get(table.attributes['table:style-name'])?.['table:display'] === 'false';
  return {
    name: table.attributes['table:name'] ?? '',
    hidden,
    ...withPictures(rows, anchored, (at) => heights.get(at) || Infinity),
  };
}

/** The sheets in an OpenDocument's `content.xml`, which stores each cell as it is shown. Null if it is no spreadsheet. */
export function readOds(content: string): Worksheet[] | null {
  const { root } = parseXml(content);
  const styles: Styles = new Map(
    childrenOf(childAt(root, 'office:automatic-styles'), 'style:style').map((style) => [
      style.attributes['style:name'] ?? '',
      Object.fromEntries(childrenOf(style).flatMap(({ attributes }) => Object.entries(attributes))),
    ]),
  );
  const spreadsheet = childAt(root, 'office:body', 'office:spreadsheet');
  return spreadsheet ? childrenOf(spreadsheet, 'table:table').map((table) => worksheetOf(table, styles)) : null;
}
