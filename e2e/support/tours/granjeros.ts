import type { Page } from '@playwright/test';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { GranjerosAction, PlotRef } from '#shared/games/granjeros/types.ts';
import { range } from '#shared/lists.ts';
import { act, startGame } from '../bridge';
import { dropGame } from '../known-game';
import { temporaryFolder } from '../launch';
import { button } from '../test';
import { peek, type Tour, type Visit } from './tour';

// The default crops, and a destination for lettuce, by their places in the files.
const [lettuce, potato, wheat, maize, tomato, grape] = [0, 1, 2, 3, 4, 5];
const laPlata = 0;

/** Plots of the first field by their row and column: 23 is (2,3). */
const at = (places: number[]): PlotRef[] =>
  places.map((place) => ({ field: 0, row: Math.floor(place / 10) - 1, column: (place % 10) - 1 }));
const sow = (crop: number, ...places: number[]): GranjerosAction => ({ type: 'sow', crop, plots: at(places) });
const water = (...places: number[]): GranjerosAction => ({ type: 'water', plots: at(places) });
const harvest = (...places: number[]): GranjerosAction => ({ type: 'harvest', plots: at(places) });
const end: GranjerosAction = { type: 'end' };
const sowLettuce = [sow(lettuce, 11), water(11)];
const sellLettuce = [harvest(11), { type: 'ship', loads: [{ destination: laPlata, count: 1 }] }];

/** The first player's turns. There is water for them even if every roll is a one. */
const seasons = [
  sowLettuce,
  sellLettuce,
  [],
  [],
  [],
  [sow(grape, 11, 12), water(11, 12)],
  [water(11, 12)],
  [sow(wheat, 14, 15), sow(maize, 21), water(11, 12, 14, 15, 21)],
  [sow(tomato, 23), sow(maize, 22), sow(wheat, 25), water(11, 12, 14, 15, 21, 22, 23, 25)],
  [sow(potato, 31, 32), sow(lettuce, 34), water(11, 12, 14, 15, 21, 22, 23, 25, 31, 32, 34), sow(wheat, 35)],
];

const people = (count: number) => range(count).map(() => null);

/** A teacher's files, with a long name and something to warn of: dropped on the window, and then under New game. */
async function ownFiles(page: Page, visit: Visit): Promise<void> {
  const folder = temporaryFolder();
  const crops = join(folder, 'cultivos.txt');
  await writeFile(crops, 'Papa, 1, 2, 10, 1, 1\nCaña_de_azúcar_orgánica, 4, 5, 31, 0, 1\nAjo, 2, 1, 9, 0, 1\n');
  await writeFile(join(folder, 'destinos.txt'), 'SAN_LUIS, 604, papa\nUSHUAIA, 1500, papa\nPILAR, 120, ajo\n');
  await dropGame(page, crops);
  await page.getByRole('region', { name: 'Crops and destinations' }).getByText('SAN LUIS +4 · USHUAIA −5').waitFor();
  await visit('opened-files');
  await button(page, 'New game').click();
  await page.getByRole('radio', { name: /^My files/ }).check();
  await page.getByRole('table').getByText('Local market +15').scrollIntoViewIfNeeded();
  await visit('new-with-files');
}

async function midGame(page: Page, visit: Visit): Promise<void> {
  await startGame(
    page,
    'granjeros',
    { rules: 'classic', difficulty: 'easy', rows: 3, columns: 5, turns: 20 },
    people(2),
  );
  await act(page, ...seasons.flatMap((actions) => [...actions, end, end]));
  await act(page, harvest(12, 15), water(22, 31), sow(wheat, 13), water(13));
  await page.getByRole('gridcell', { name: /^Row 1, column 3: Wheat, watered/ }).waitFor();
  await visit('play');
  await peek(page, visit, 'Store', 'store');
  await peek(page, visit, 'Upgrades', 'upgrades');
  await peek(page, visit, 'End turn', 'cautions');
  await button(page, 'Pictures').click();
  await page.getByRole('img', { name: /^Picture \d/ }).waitFor();
  await visit('pictures');
  await peek(page, visit, 'Delete…', 'delete-pictures');
  await button(page, 'Close').click();
}

/** The largest game's warning, the guide with an empty tank, and a seed that cannot ripen. */
async function warnings(page: Page, visit: Visit): Promise<void> {
  await button(page, 'New game').click();
  await page.getByRole('spinbutton', { name: 'Turns' }).fill('500');
  await page.keyboard.press('Tab');
  await page
    .getByRole('status')
    .getByText(/^This game will write/)
    .waitFor();
  await visit('new-large');
  await peek(page, visit, 'Start', 'start-large');
  await startGame(page, 'granjeros', { difficulty: 'normal', rows: 3, columns: 4, turns: 2 }, people(6));
  await page.getByRole('radio', { name: /^Grape/ }).click();
  await visit('first-step');
  await peek(page, visit, 'Sow all', 'wasted-seed');
  await act(page, sow(tomato, 11, 12, 13, 14), water(11, 12, 13, 14));
  await page
    .getByRole('note', { name: 'Guide' })
    .getByText(/^3\. End the turn\. There is no water/)
    .waitFor();
  await visit('no-water');
}

async function sixPlayers(page: Page, visit: Visit): Promise<void> {
  await startGame(page, 'granjeros', { rows: 20, columns: 20, turns: 3 }, people(6));
  await act(page, sow(potato, 22, 23, 24), water(22), { type: 'buy', good: 'tank' });
  await page
    .getByRole('note', { name: 'Guide' })
    .getByText(/^2\. Water\. Click the plots/)
    .waitFor();
  await visit('six-players');
  await act(page, end);
  for (const turn of range(18).slice(1)) {
    const [round, seat] = [Math.floor(turn / 6), turn % 6];
    const grows = (when: number) => seat > 0 && when >= 0 && when < seat % 3;
    await act(page, ...(grows(round - 1) ? sellLettuce : []), ...(grows(round) ? sowLettuce : []), end);
  }
  await page.getByRole('img', { name: /^Coins by turn/ }).waitFor();
  await visit('ending');
  await page.keyboard.press('ControlOrMeta+l');
  await button(page, 'Replay').first().click();
  await button(page, 'Next move').click();
  await visit('replay');
}

/** The assignment's rules. The screen for a new game opens on Mercado, which has a tour of its own. */
export const granjeros: Tour = async (page, visitAny) => {
  const visit: Visit = (screen) => visitAny(`granjeros-${screen}`);
  await button(page, 'Granjeros options').click();
  await page.getByRole('radio', { name: /^Classic/ }).check();
  await visit('new');
  await peek(page, visit, 'Rules', 'rules');
  await ownFiles(page, visit);
  await midGame(page, visit);
  await warnings(page, visit);
  await sixPlayers(page, visit);
};
