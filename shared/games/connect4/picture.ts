import { range } from '#shared/lists.ts';
import { emblemPaths, seatLooks } from '#shared/look/tokens.ts';
import type { Board, Side } from './board';
import type { Connect4View } from './types';

const width = 160;
const height = 120;
const margin = 10;
const colours = { rack: '#2f62b8', hole: '#17356b', line: '#ffffff' };

/** The side of a cell, in the units that its shapes are drawn in. */
const cellSide = 50;

/** Light on the red and dark on the yellow, so that the two discs differ in grey as well. */
export function emblemColours(side: Side): { face: string; edge: string } {
  const { pale, deep } = seatLooks[side];
  return side === 0 ? { face: pale, edge: deep } : { face: deep, edge: pale };
}

function cellShapes(side: Side | undefined, wins: boolean): string {
  if (side === undefined) {
    return `<circle r="20" fill="${colours.hole}"/>`;
  }
  const { colour, emblem } = seatLooks[side];
  const ring = wins ? ` stroke="${colours.line}" stroke-width="6"` : '';
  return `<circle r="20" fill="${colour}"${ring}/><path d="${emblemPaths[emblem]}" fill="${emblemColours(side).face}"/>`;
}

/** The rack as a thumbnail, with the seats' emblems and a ring round each disc of a winning line. */
export function picture({ columns, rows, stacks, winningCells }: Board & Pick<Connect4View, 'winningCells'>): string {
  const pitch = Math.floor(Math.min((width - 2 * margin) / columns, (height - 2 * margin) / rows));
  const left = (width - columns * pitch) / 2;
  const top = (height - rows * pitch) / 2;
  const cells = stacks.flatMap((stack, column) =>
    range(rows).map((row) => {
      const wins = winningCells.some((cell) => cell.column === column && cell.row === row);
      const [x, y] = [left + (column + 0.5) * pitch, top + (rows - row - 0.5) * pitch];
      return `<g transform="translate(${x} ${y}) scale(${pitch / cellSide})">${cellShapes(stack[row], wins)}</g>`;
    }),
  );
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">` +
    `<rect x="${left - 4}" y="${top - 4}" width="${columns * pitch + 8}" height="${rows * pitch + 8}" rx="7" ` +
    `fill="${colours.rack}"/>${cells.join('')}</svg>`
  );
}
