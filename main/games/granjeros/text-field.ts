import { plotStatus, type PlotStatus } from '#shared/games/granjeros/rules/plots.ts';
import type { Crop, Farm, GranjerosSetup } from '#shared/games/granjeros/types.ts';
import { itemAt, range } from '#shared/lists.ts';
import type { Value } from '#shared/words/message.ts';
import { say } from './messages';

const signs = { free: '.', thirsty: '!', watered: '~', ripe: '*', resting: 'z', dried: 'x', rotten: 'x' } as const;

/** Each crop's label in the grid: its first three letters, or its number if another crop starts the same. */
function tagsOf(crops: readonly Crop[]): string[] {
  const starts = crops.map(({ name }) => Array.from(name.replaceAll(' ', '')).slice(0, 3).join(''));
  return starts.map((start, crop) => (starts.indexOf(start) === starts.lastIndexOf(start) ? start : `#${crop + 1}`));
}

function standingCrop({ state, crop }: PlotStatus): number | null {
  return state === 'thirsty' || state === 'watered' || state === 'ripe' ? crop : null;
}

/** All of a farm's fields with their row and column numbers, and a legend, a line at a time. */
export function drawFields(setup: GranjerosSetup, farm: Farm): Value[] {
  const tags = tagsOf(setup.crops);
  const statuses = farm.fields.map((field) => field.map((plot) => plotStatus(setup, farm, plot)));
  const cell = (status: PlotStatus) => {
    const crop = standingCrop(status);
    return `${crop === null ? '' : itemAt(tags, crop)}${signs[status.state]}${status.turnsToGo || ''}`;
  };
  const width = Math.max(2, ...statuses.flat().map((status) => cell(status).length));
  const line = (label: string | number, cells: readonly (string | number)[]) =>
    `${String(label).padStart(2)}  ${cells.map((text) => String(text).padEnd(width)).join('  ')}`.trimEnd();
  const numbers = range(setup.columns).map((column) => column + 1);
  const grids = statuses.flatMap((field, index) => [
    say('field', { field: index + 1 }),
    line('', numbers),
    ...range(setup.rows).map((row) =>
      line(row + 1, field.slice(row * setup.columns, (row + 1) * setup.columns).map(cell)),
    ),
  ]);
  const shown = [...new Set(statuses.flat().map(standingCrop))].filter((crop) => crop !== null);
  const names = shown
    .map((crop) => [itemAt(tags, crop), itemAt(setup.crops, crop).name])
    .flatMap(([tag, name]) => (tag === name ? [] : [`${tag} = ${name}`]))
    .join('   ');
  return [...grids, say('legend'), ...(names ? [names] : [])];
}
