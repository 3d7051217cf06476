import type { Page } from '@playwright/test';
import { deliverable } from '#shared/games/granjeros/mercado/plans.ts';
import type { Market } from '#shared/games/granjeros/types.ts';
import { range } from '#shared/lists.ts';
import { act } from '../bridge';
import { dropGame } from '../known-game';
import { beforeDrought, mercadoSave } from '../mercado';
import { button } from '../test';
import { gameTour, peek, type Visit } from './tour';

const end = { type: 'end' };
const tomato = 4;

async function visitMap(page: Page, visit: Visit, screen: string): Promise<void> {
  await button(page, 'Map').click();
  await page.getByRole('region', { name: 'Map of the cities' }).waitFor();
  await visit(screen);
  await button(page, 'Map').click();
}

async function drought(page: Page, visit: Visit): Promise<void> {
  await dropGame(page, await mercadoSave({ people: 2, when: beforeDrought }));
  await visit('first-step');
  const plots = range(6).map((plot) => ({ field: 0, row: Math.floor(plot / 4), column: plot % 4 }));
  await act(page, { type: 'sow', crop: tomato, plots }, end, end, end);
  await button(page, 'Water the best').waitFor();
  await page.locator('[data-awaiting=person]').waitFor();
  await visit('drought');
  await peek(page, visit, 'Upgrades', 'upgrades');
}

async function midGame(page: Page, visit: Visit): Promise<void> {
  const save = await mercadoSave({
    people: 3,
    when: (view) =>
      view.turn === 7 &&
      deliverable(view).length > 0 &&
      view.mercado.contracts.length > 2 &&
      view.farms.every(({ fields }) => (fields[0]?.filter((plot) => plot?.stage === 'growing').length ?? 0) > 4),
  });
  await dropGame(page, save);
  await page.getByRole('radio', { name: /^Corn/ }).click();
  await visit('play');
  await visitMap(page, visit, 'map');
  await peek(page, visit, 'End turn', 'cautions');
}

/** A teacher's files with more than the map holds: names that are long, and that we have no picture for. */
const largeMarket: Market = {
  crops: ['Algodón', 'Caña de azúcar', 'Arroz', 'Ajo', 'Café'].map((name, crop) => ({
    name,
    cost: 1 + (crop % 3),
    growth: 1 + (crop % 4),
    value: 90 + 13 * crop,
    recovery: crop % 2,
    thirst: 1 + (crop % 2),
  })),
  destinations: range(40).map((at) => ({
    place: at < 5 ? 'San Fernando del Valle de Catamarca' : `Puerto ${at % 14}`,
    crop: at % 5,
    km: at < 5 ? 40 : 100 * (1 + (at % 14)),
    cost: at,
  })),
};

async function sixPlayers(page: Page, visit: Visit): Promise<void> {
  await dropGame(
    page,
    await mercadoSave({ people: 6, options: { turns: 6 }, market: largeMarket, when: ({ turn }) => turn === 6 }),
  );
  await visit('six-players');
  await visitMap(page, visit, 'large-map');
  await act(page, ...range(6).map(() => end));
  await page.getByRole('region', { name: 'Accounts' }).waitFor();
  await visit('ending');
}

export const mercado = gameTour('mercado', 'Granjeros', async (page, visit) => {
  await drought(page, visit);
  await midGame(page, visit);
  await sixPlayers(page, visit);
});
