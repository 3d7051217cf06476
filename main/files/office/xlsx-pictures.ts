// ExcelJS drops a picture's alternative text and fails on some drawings, so a workbook's pictures are found here.
import { posix } from 'node:path';
import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { cleaned } from '#shared/text/decode.ts';
import { childrenOf, descendantsOf } from '#shared/text/xml-tree.ts';
import type { Anchored } from './anchors';
import type { Parts } from './zip';

export const drawingParts = /^xl\/(?:(?:worksheets|drawings)\/_rels\/[^/]+\.rels|drawings\/[^/]+\.xml)$/;

const unitsInPoint = 12_700;

const rootOf = (parts: Parts, path: string) => parseXml(parts.get(path) ?? '<none/>').root;
const first = (element: XmlElement | undefined, name: RegExp) => descendantsOf(element, name)[0];

/** The value of the attribute that refers to another part, such as `r:id`. */
function referenceIn(element: XmlElement | undefined, name: string): string {
  return Object.entries(element?.attributes ?? {}).find(([key]) => key.endsWith(`:${name}`))?.[1] ?? '';
}

/** The paths of the parts that one refers to, by the references' ids. */
function targetsOf(parts: Parts, path: string): Map<string, string> {
  const folder = posix.dirname(path);
  const references = childrenOf(rootOf(parts, `${folder}/_rels/${posix.basename(path)}.rels`));
  return new Map(
    references.map(({ attributes: { Id = '', Target = '' } }) => [Id, posix.resolve('/', folder, Target).slice(1)]),
  );
}

function picturesIn(parts: Parts, drawing: string): Anchored[] {
  const targets = targetsOf(parts, drawing);
  return descendantsOf(rootOf(parts, drawing), /^(?:one|two)CellAnchor$/).flatMap((anchor) => {
    const from = first(anchor, /^from$/);
    const height = descendantsOf(anchor, /^ext$/).find(({ attributes }) => Number(attributes.cy) > 0)?.attributes.cy;
    return descendantsOf(anchor, /^pic$/).map((picture) => ({
      source: targets.get(referenceIn(first(picture, /^blip$/), 'embed')) ?? '',
      description: cleaned(first(picture, /^cNvPr$/)?.attributes.descr ?? ''),
      line: Number(first(from, /^row$/)?.text) + 1,
      offset: Number(first(from, /^rowOff$/)?.text) / unitsInPoint,
      height: Number(height ?? Infinity) / unitsInPoint,
    }));
  });
}

/** The pictures of each sheet, by its name. `parts` has the workbook's text and its `drawingParts`. */
export function picturesBySheet(parts: Parts): Map<string, Anchored[]> {
  const paths = targetsOf(parts, 'xl/workbook.xml');
  return new Map(
    descendantsOf(rootOf(parts, 'xl/workbook.xml'), /^sheet$/).map((sheet) => {
      const targets = [...targetsOf(parts, paths.get(referenceIn(sheet, 'id')) ?? '').values()];
      const drawings = targets.filter((path) => drawingParts.test(path));
      return [sheet.attributes.name ?? '', drawings.flatMap((drawing) => picturesIn(parts, drawing))];
    }),
  );
}
