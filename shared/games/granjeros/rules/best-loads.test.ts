import fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemAt, range } from '#shared/lists.ts';
import { apprenticeTurn } from '../computer/farmer';
import { marketFrom, TypedGame } from '../farm.testing';
import type { Farm, GranjerosSetup, Load } from '../types';
import { bestLoads, greedyLoads } from './best-loads';
import { ship } from './dealings';
import { demandLeft, inStore, netOf, netOfLoads } from './trade';

/** The most that the store can bring, by trying every count on every destination from this one on. */
function mostCoins(setup: GranjerosSetup, farm: Farm, destination = 0): number {
  const crop = setup.destinations[destination]?.crop;
  if (crop === undefined) {
    return 0;
  }
  const most = Math.min(inStore(farm, crop), demandLeft(setup, farm.shipped, destination));
  const outcomes = range(most + 1).map((count) => {
    let seen = 0;
    const store = farm.store.filter((stored) => stored !== crop || ++seen > count);
    const after = { ...farm, store, shipped: [...farm.shipped, { destination, count }] };
    return count * netOf(setup, destination) + mostCoins(setup, after, destination + 1);
  });
  return Math.max(...outcomes);
}

const smallMarket = fc
  .record({
    values: fc.array(fc.integer({ min: 4, max: 14 }), { minLength: 4, maxLength: 4 }),
    lines: fc.uniqueArray(fc.record({ crop: fc.nat(3), place: fc.constantFrom('A', 'B', 'C'), cost: fc.nat(7) }), {
      minLength: 4,
      maxLength: 9,
      selector: ({ crop, place }) => `${crop}${place}`,
    }),
    store: fc.array(fc.nat(3), { minLength: 3, maxLength: 9 }),
    demand: fc.constantFrom(1, 2, 3, 3, null),
    shipped: fc.constantFrom<Load[]>([], [{ destination: 0, count: 1 }]),
  })
  .map(({ values, lines, store, demand, shipped }) => {
    const crops = values.map((value) => ({ name: 'Any', cost: 1, growth: 1, value, recovery: 0, thirst: 0 }));
    const game = new TypedGame({ crops, destinations: lines.map((line) => ({ ...line, km: null })) });
    return { setup: { ...game.state.setup, demand }, farm: { ...game.farm, store, shipped, coins: 0 } };
  });

test('shipping all pays as much as the best of every possible shipment, and none of it is at a loss', () => {
  let beatsGreedy = 0;
  const property = fc.property(smallMarket, ({ setup, farm }) => {
    const [loads, greedy] = [bestLoads(setup, farm), greedyLoads(setup, farm)];
    const step = ship(setup, farm, loads);
    expect(step.ok ? step.state.coins : 0).toBe(mostCoins(setup, farm));
    expect(loads.filter(({ destination }) => netOf(setup, destination) < 0)).toEqual([]);
    expect(step.ok ? greedyLoads(setup, step.state) : greedy).toEqual([]);
    if (netOfLoads(setup, loads) > netOfLoads(setup, greedy)) {
      beatsGreedy++;
    } else {
      expect(loads).toEqual(greedy);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 600 });
  expect(beatsGreedy).toBeGreaterThan(50);
});

function wheatAndCorn(): TypedGame {
  const market = marketFrom(
    'Trigo,1,3,9,1,1\nMaíz,3,3,15,1,2',
    'Rosario,300,2,Trigo\nRosario,300,2,Maíz\nBahía Blanca,640,3,Trigo\nCórdoba,700,4,Maíz',
  );
  return new TypedGame(market, { limitedDemand: true }).give({ coins: 0, store: [0, 0, 0, 0, 0, 0, 1, 1, 1] });
}

test('a crop gives up its best place to one that has nowhere else to go', () => {
  expect(wheatAndCorn().type('ship all').farm).toMatchObject({ coins: 72, store: [] });
});

test('the computer fills the best nets first, so that a seed gives the same game in every release', () => {
  const { state } = wheatAndCorn();
  const shipment = itemAt(apprenticeTurn(state), 0);
  expect(shipment.type === 'ship' && netOfLoads(state.setup, shipment.loads)).toBe(57);
});
