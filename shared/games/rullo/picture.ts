import { cellsOf } from './rules/puzzle';
import type { RulloView } from './rules/view';

/** The board's colours, shared by its thumbnail and the page's art. */
export const materials = {
  mat: '#5c2858',
  matLight: '#7d3a6d',
  matDeep: '#371840',
  ring: '#dcb2d3',
  tray: '#1d7d7f',
  trayLight: '#2c9a94',
  trayDeep: '#0f4d56',
  socket: '#0c3b46',
  socketInk: '#7fb9b8',
  tile: '#fffaec',
  tileShade: '#f3dfb8',
  tileSide: '#c9a473',
  lockedTile: '#cfe0ff',
  lockedShade: '#a9c3f2',
  lockedSide: '#6580bd',
  lock: '#1f3470',
  ink: '#3d1d3f',
  gold: '#ffe488',
  goldShade: '#f2a92e',
  goldSide: '#a8650f',
};

/** SVG path data in a box from -10 to 10: a met target's rosette, and a padlock. */
export const rosettePath = `M9 0${Array.from({ length: 12 }, (_, index) => {
  const angle = ((index + 1) * Math.PI) / 6;
  return `A3 3 0 0 1 ${(9 * Math.cos(angle)).toFixed(2)} ${(9 * Math.sin(angle)).toFixed(2)}`;
}).join('')}Z`;
export const padlockPath =
  'M-5.6-2V-4A5.6 5.6 0 0 1 5.6-4V-2Q8-2 8 .4V7Q8 9.5 5.5 9.5H-5.5Q-8 9.5-8 7V.4Q-8-2-5.6-2ZM-3-2H3V-4A3 3 0 0 0-3-4Z';

const pitch = 24;

function label(number: number, fill: string, size: number): string {
  return `<text y="${size * 0.36}" font-size="${size}" fill="${fill}">${number}</text>`;
}

function tile(value: number, on: boolean, locked: boolean): string {
  const face = on ? (locked ? materials.lockedTile : materials.tile) : materials.socket;
  const fill = on ? materials.lock : materials.lockedTile;
  const lock = locked ? `<path d="${padlockPath}" transform="translate(6.6 -6.2) scale(.28)" fill="${fill}"/>` : '';
  const number = label(value, on ? materials.ink : materials.socketInk, on ? 13 : 10);
  return `<rect x="-10.5" y="-10.5" width="21" height="21" rx="5" fill="${face}"/>${number}${lock}`;
}

function target(amount: number, met: boolean): string {
  return met
    ? `<path d="${rosettePath}" fill="${materials.gold}"/>${label(amount, materials.ink, 9.5)}`
    : `<circle r="9" fill="${materials.matDeep}" stroke="${materials.ring}"/>${label(amount, materials.tile, 9.5)}`;
}

export function picture({ puzzle, on, locked, met }: Pick<RulloView, 'puzzle' | 'on' | 'locked' | 'met'>): string {
  const { size, values, targets } = puzzle;
  const at = (row: number, column: number, shape: string) =>
    `<g transform="translate(${(column + 0.5) * pitch} ${(row + 0.5) * pitch})">${shape}</g>`;
  const tiles = targets
    .slice(0, size)
    .flatMap((_, row) =>
      cellsOf(size, row).map((cell, column) => at(row, column, tile(values[cell] ?? 0, !!on[cell], !!locked[cell]))),
    );
  const ends = targets.flatMap((amount, line) =>
    [-1.1, size + 0.1].map((end) => {
      const shape = target(amount, !!met[line]);
      return line < size ? at(line, end, shape) : at(end, line - size, shape);
    }),
  );
  const side = size * pitch;
  const height = side + 2.5 * pitch;
  const width = (height * 4) / 3;
  const [x, y] = [(side - width) / 2, (side - height) / 2];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}"`,
    ' font-family="Nunito, sans-serif" font-weight="800" text-anchor="middle">',
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${materials.mat}"/>`,
    `<rect x="-2" y="-2" width="${side + 4}" height="${side + 4}" rx="8" fill="${materials.tray}"/>`,
    ...tiles,
    ...ends,
    '</svg>',
  ].join('');
}
