import { range } from '#shared/lists.ts';
import { conditions } from './tile';

export const margin = 16;
export const headerHeight = 132;
export const legendWidth = 200;
export const legendRow = 44;
export const cropCell = { width: 192, height: 44 };
/** Mercado adds each crop's prices under its name, and the contracts under the crops. */
const mercadoRoom = { prices: 36, contracts: 112 };
/** Around a field: its title and column numbers above, its row numbers to the left. */
export const frame = { top: 54, left: 34, rest: 12 };
/** With more crops than this, the legend has only those on the farm. */
export const mostCropsListed = 12;

const legendHeight = 74 + conditions.length * legendRow;
const narrowest = 800;
/** At a byte a pixel, this keeps the file under a megabyte. */
const pixelBudget = 990_000;
const pitches = [110, 100, 90, 80, 70, 60, 52, 46, 40, 36, 32];

interface Contents {
  readonly rows: number;
  readonly columns: number;
  readonly fields: number;
  readonly crops: number;
  readonly mercado?: boolean;
}

function arranged({ rows, columns, fields, crops, mercado }: Contents, pitch: number, across: number) {
  const card = {
    width: Math.max(140, frame.left + columns * pitch + frame.rest),
    height: frame.top + rows * pitch + frame.rest,
  };
  const landWidth = across * (card.width + margin);
  const width = Math.max(narrowest, margin + landWidth + legendWidth);
  const left = margin + Math.floor((width - margin - legendWidth - landWidth) / 2);
  const cropsTop = headerHeight + Math.max(Math.ceil(fields / across) * (card.height + margin), legendHeight);
  const cropsAcross = Math.floor((width - 2 * margin) / cropCell.width);
  const cropHeight = cropCell.height + (mercado ? mercadoRoom.prices : 0);
  const contractsTop = cropsTop + 26 + Math.ceil(crops / cropsAcross) * cropHeight;
  const height = contractsTop + 28 + (mercado ? mercadoRoom.contracts : 0);
  return { pitch, across, card, left, width, height, cropsTop, cropsAcross, cropHeight, contractsTop };
}

/** The layout with the largest plots that fit `pixelBudget`. If none do, the picture grows to keep them legible. */
export function arrange(contents: Contents) {
  const bulk = ({ width, height }: { width: number; height: number }) => Math.max(width, height * 1.4);
  const mostCompact = (pitch: number) =>
    range(contents.fields)
      .map((index) => arranged(contents, pitch, index + 1))
      .reduce((best, layout) => (bulk(layout) < bulk(best) ? layout : best));
  const fitting = pitches.map(mostCompact).find(({ width, height }) => width * height <= pixelBudget);
  return fitting ?? mostCompact(contents.fields * contents.rows * contents.columns > 2400 ? 32 : 46);
}
