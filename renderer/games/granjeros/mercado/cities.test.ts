import { expect, test } from 'vitest';
import { marketFrom } from '#shared/games/granjeros/farm.testing.ts';
import { TypedMercado } from '#shared/games/granjeros/mercado/mercado.testing.ts';
import { range } from '#shared/lists.ts';
import { citiesOf } from './cities';

test('a city is drawn once with all its crops, and the nearest comes first', () => {
  const market = marketFrom('A,1,1,9,0,1\nB,1,1,9,0,1', 'Lejos,900,1,A\nCerca,20,1,B\nLejos,900,1,B');
  const { cities, more } = citiesOf(new TypedMercado(1, {}, 1, market).position, 1);
  expect([cities, more]).toMatchObject([
    [
      { name: 'Cerca', km: 20, offers: [1] },
      { name: 'Lejos', km: 900, offers: [0, 2] },
    ],
    0,
  ]);
});

test('of too many cities and crops, those with a contract and those that pay most for the chosen crop are shown', () => {
  const crops = range(6).map((crop) => `C${crop},1,1,90,0,1`);
  const destinations = range(20).flatMap((city) => range(6).map((crop) => `P${city},${city},1,C${crop}`));
  const { position } = new TypedMercado(1, {}, 1, marketFrom(crops.join('\n'), destinations.join('\n'))).market({
    usual: range(120),
    contracts: [{ destination: 0, count: 2, pays: 9, dueOn: 3 }],
  });
  const { cities, more } = citiesOf(position, 5);
  expect([cities.map(({ km }) => km), more]).toEqual([[0, ...range(11).map((city) => city + 9)], 8]);
  expect(cities.every(({ offers, moreOffers }) => offers.some((at) => at % 6 === 5) && moreOffers === 2)).toBe(true);
});
