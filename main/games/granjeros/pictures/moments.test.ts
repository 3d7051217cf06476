import { expect, test } from 'vitest';
import { openTestApp } from '#main/app/app.testing.ts';
import { defaultOptions } from '#shared/games/granjeros/setup.ts';
import { range } from '#shared/lists.ts';
import { momentsIn, snapshotAt } from './moments';

test('Mercado’s pictures start with each farmer’s own coins, follow the order of play, and end with the fair’s result', async () => {
  const app = await openTestApp(undefined, { jobs: { run: async () => new Uint8Array() } });
  const seats = ['Ana', 'Beto'].map((name) => ({ kind: 'person', name }));
  await app.ask('match:start', {
    game: 'granjeros',
    choices: { seats, options: defaultOptions('normal', 'ours', 'mercado') },
  });
  const { starter } = app.snapshot().view.mercado;
  await app.act(...range(24).map(() => ({ type: 'end' })));
  const { match } = app.connection;
  const shots = range(momentsIn(match)).map((moment) =>
    snapshotAt(match, moment, (step) => match.record.stateAt(step).value),
  );
  expect([shots[starter].farm.coins, shots[1 - starter].farm.coins]).toEqual([54, 36]);
  expect(shots.slice(2, 6).map(({ seat }) => Number(seat !== starter))).toEqual([0, 1, 1, 0]);
  expect(shots.filter(({ results }) => results)).toEqual([shots.at(-1)]);
  expect(shots.at(-1).results).toEqual([
    { name: seats[starter].name, coins: 54 },
    { name: seats[1 - starter].name, coins: 36 },
  ]);
});
