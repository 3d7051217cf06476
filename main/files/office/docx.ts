import { isTag, type ChildNode as Node, type Element } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import mammoth from 'mammoth';
import { cleaned, type StyledLine } from '#shared/text/decode.ts';
import { embedded, inScript } from '#shared/text/markup.ts';
import { onlyPicture, type FoundPicture } from '#shared/text/picture.ts';
import { illustratedRow, type Worksheet } from '#shared/text/table.ts';
import { isColour } from './colour';
import { zipped, type Parts } from './zip';

export interface WordDocument {
  /** Every paragraph that is not blank, those in tables too, with an automatic number or bullet typed before it. */
  readonly lines: readonly StyledLine[];
  readonly tables: readonly Worksheet[];
}

const styleBits: Readonly<Record<string, number>> = { strong: 1, mark: 2, u: 4, font: 8 };
const isList = (node: Node) => isTag(node) && ['ol', 'ul'].includes(node.name);

/**
 * Rewrites what mammoth would silently drop: an equation gets the `embedded` placeholder, coloured text becomes small
 * capitals (which mammoth can report), and a lettered list becomes bullets, to tell options from numbered questions.
 */
function preprocess(parts: Parts): Parts {
  const rewrite = (xml: string) =>
    xml
      .replace(/<m:oMath(?:Para)?[ >]/g, `<w:r><w:t>${embedded}</w:t></w:r>$&`)
      .replace(/<w:color w:val="(\w{6})"[^<>]*\/>/g, (tag, rgb: string) => (isColour(rgb) ? '<w:smallCaps/>' : tag))
      .replace(/(?<=<w:numFmt w:val=")(?:lower|upper)Letter/g, 'bullet');
  return new Map([...parts].map(([path, xml]) => [path, rewrite(xml)]));
}

interface Run {
  readonly text: string;
  readonly style: number;
  readonly picture?: FoundPicture;
}

function runsOf(node: Node, style: number): Run[] {
  if (!isTag(node)) {
    return [{ text: cleaned(DomUtils.textContent(node)), style }];
  }
  const { name, children, attribs } = node;
  if (name === 's') {
    return [];
  }
  if (name === 'sup' || name === 'sub') {
    // A footnote's number is a raised link.
    const isFootnote = children.some((child) => isTag(child) && child.name === 'a');
    return isFootnote ? [] : [{ text: inScript(cleaned(DomUtils.textContent(node)), name), style }];
  }
  if (name === 'img' && attribs.src) {
    return [{ text: '', style, picture: { source: attribs.src, description: cleaned(attribs.alt ?? '') } }];
  }
  const own = name === 'img' ? embedded : name === 'br' ? '\n' : undefined;
  const inner = () => children.flatMap((child) => (isList(child) ? [] : runsOf(child, style | (styleBits[name] ?? 0))));
  return own === undefined ? [...inner(), ...(name === 'p' ? [{ text: '\n', style }] : [])] : [{ text: own, style }];
}

const textOf = (node: Node) =>
  runsOf(node, 0)
    .map(({ text }) => text)
    .join('');

const picturesOf = (node: Node) => runsOf(node, 0).flatMap(({ picture }) => picture ?? []);

/** The prefix for a list item at any depth: a number for a question, a bullet for an option. */
function labelOf(item: Element, position: number): string {
  const list = item.parent && isTag(item.parent) ? item.parent : item;
  const isNested = list.parent !== null && isTag(list.parent) && list.parent.name === 'li';
  const isQuestion = item.children.some(isList) || (list.name === 'ol' && (!isNested || textOf(item).includes('?')));
  return isQuestion ? `${position}. ` : '- ';
}

/** A paragraph's runs, in a list for each of its lines. */
function splitRuns(runs: readonly Run[]): Run[][] {
  const lines: Run[][] = [[]];
  for (const run of runs) {
    const [first = '', ...others] = run.text.split('\n');
    lines.at(-1)?.push({ ...run, text: first });
    lines.push(...others.map((text) => [{ ...run, text }]));
  }
  return lines;
}

function linesOf(paragraphs: readonly Element[]): StyledLine[] {
  const positions = new Map<unknown, number>();
  return paragraphs.flatMap((paragraph, index) => {
    const position = (positions.get(paragraph.parent) ?? 0) + 1;
    positions.set(paragraph.parent, position);
    const isItem = paragraph.name === 'li' && (textOf(paragraph).trim() !== '' || picturesOf(paragraph).length > 0);
    const label = { text: isItem ? labelOf(paragraph, position) : '', style: 0 };
    return splitRuns([label, ...runsOf(paragraph, 0)]).flatMap((runs): StyledLine | [] => {
      const line = { number: index + 1, isHeading: paragraph.name.startsWith('h') };
      const text = runs.map((run) => run.text).join('');
      const styles = runs.flatMap((run) => Array<number>(run.text.length).fill(run.style));
      const pictures = runs.flatMap(({ picture }) => picture ?? []);
      if (text.trim() === '') {
        return pictures.length > 0 ? { ...line, text: onlyPicture, pictures } : [];
      }
      return { ...line, text, styles, pictures };
    });
  });
}

/** `media` are the paths of the document's pictures. None is unpacked: mammoth is given each one's path as its content. */
export async function readDocx(parts: Parts, media: readonly string[]): Promise<WordDocument> {
  const standIns = media.map((path) => [path, path] as const);
  const { value: html } = await mammoth.convertToHtml(
    { buffer: Buffer.from(await zipped(new Map([...preprocess(parts), ...standIns]))) },
    {
      styleMap: ['highlight => mark', 'u => u', 'small-caps => font', "p[style-name='Title'] => h1:fresh"],
      includeEmbeddedStyleMap: false,
      ignoreEmptyParagraphs: false,
      convertImage: mammoth.images.imgElement(async (image) => {
        try {
          return { src: (await image.readAsBuffer()).toString() };
        } catch {
          // The picture is a link to another file.
          return { src: '' };
        }
      }),
    },
  );
  const { children } = parseDocument(html);
  const named = (pattern: RegExp, within: Node[]) => DomUtils.findAll(({ name }) => pattern.test(name), within);
  const isFootnote = ({ attribs, parent }: Element) =>
    [attribs, parent && isTag(parent) ? parent.attribs : {}].some(({ id = '' }) => /note-/.test(id));
  const tables = named(/^table$/, children).map((table, index) => ({
    name: String(index + 1),
    hidden: false,
    rows: named(/^tr$/, table.children).flatMap(
      (row, at) =>
        illustratedRow(
          at + 1,
          row.children.map((cell) => ({ text: textOf(cell), pictures: picturesOf(cell) })),
        ) ?? [],
    ),
  }));
  return { lines: linesOf(named(/^(?:p|li|h\d)$/, children).filter((one) => !isFootnote(one))), tables };
}
