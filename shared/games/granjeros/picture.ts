import { itemAt } from '#shared/lists.ts';
import { plotStatus, type PlotStatus } from './rules/plots';
import type { GranjerosView } from './types';

const width = 160;
const height = 120;
const margin = 10;
const colours = {
  grass: '#8fb85a',
  soil: '#7a5233',
  wet: '#54371f',
  leaf: '#6fcf5b',
  ripe: '#f6c445',
  dead: '#c2a878',
};

/** What stands on a plot one unit wide: a sprout that grows, a fruit, or a fallen stalk. */
function mark({ state, grown }: PlotStatus): string {
  if (state === 'thirsty' || state === 'watered') {
    const scale = (0.55 + 0.45 * grown).toFixed(2);
    return `<path transform="translate(.5 .8) scale(${scale})" d="M0 0Q-.4-.1-.35-.55Q0-.45 0 0Q0-.45.35-.55Q.4-.1 0 0" fill="${colours.leaf}"/>`;
  }
  if (state === 'ripe') {
    return `<circle cx=".5" cy=".5" r=".27" fill="${colours.ripe}"/>`;
  }
  return state === 'free' ? '' : `<path d="M.28 .62L.72 .5" stroke="${colours.dead}" stroke-width=".08"/>`;
}

/** The first player's first field, as a thumbnail. */
export function picture({ setup, farms }: GranjerosView): string {
  const { rows, columns } = setup;
  const farm = itemAt(farms, 0);
  const pitch = Math.min((width - 2 * margin) / columns, (height - 2 * margin) / rows);
  const cells = itemAt(farm.fields, 0).map((plot, index) => {
    const status = plotStatus(setup, farm, plot);
    const soil = status.state === 'watered' ? colours.wet : colours.soil;
    return (
      `<g transform="translate(${index % columns} ${Math.floor(index / columns)})">` +
      `<rect x=".05" y=".05" width=".9" height=".9" rx=".12" fill="${soil}"/>${mark(status)}</g>`
    );
  });
  const origin = [(width - columns * pitch) / 2, (height - rows * pitch) / 2].map((at) => at.toFixed(1)).join(' ');
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">` +
    `<rect x="3" y="3" width="${width - 6}" height="${height - 6}" rx="9" fill="${colours.grass}"/>` +
    `<g transform="translate(${origin}) scale(${pitch.toFixed(2)})">${cells.join('')}</g></svg>`
  );
}
