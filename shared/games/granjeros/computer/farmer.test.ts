import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '#shared/lists.ts';
import { marketFrom, orchard, TypedGame } from '../farm.testing';
import { granjeros } from '../game';
import { apply } from '../rules/rules';
import { difficulties, levels, type Level } from '../types';

/** Throws if the rules refuse anything that the computer does. */
function playOut(game: TypedGame, level: Level): TypedGame {
  while (game.state.toMove !== null) {
    const actions =
      granjeros.bot?.(granjeros.view(game.state.setup, game.state, 'host'), {
        level,
        seed: 1,
        cancelled: () => false,
      }) ?? [];
    expect(actions.findIndex(({ type }) => type === 'end')).toBe(actions.length - 1);
    actions.forEach((action) => game.take(apply(game.state, action)));
  }
  return game;
}

test.each(levels)('the %s plays whole games by the rules, with any files and field', (level) => {
  const crop = fc.tuple(fc.nat(9), fc.integer({ min: 1, max: 9 }), fc.nat(40), fc.nat(6), fc.nat(9));
  const side = fc.constantFrom(1, 2, 4, 20);
  const options = fc.record({
    rows: side,
    columns: side,
    turns: fc.integer({ min: 1, max: 10 }),
    difficulty: fc.constantFrom(...difficulties),
    limitedDemand: fc.boolean(),
  });
  const offers = fc.array(fc.tuple(fc.nat(3), fc.nat(20), fc.nat(13)), { minLength: 1, maxLength: 20 });
  const property = fc.property(
    fc.array(crop, { minLength: 1, maxLength: 14 }),
    offers,
    options,
    (crops, lines, chosen) => {
      const market = marketFrom(
        crops.map((numbers, index) => `C${index},${numbers.join()}`).join('\n'),
        lines.map(([place, price, index]) => `P${place},10,${price},C${index}`).join('\n'),
      );
      expect(playOut(new TypedGame(market, chosen), level).farm.fields).toHaveLength(1);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 40 });
});

test.each(levels)('the %s sows nothing that loses money or cannot ripen in time', (level) => {
  const market = marketFrom('Ruina,5,1,6,0,1\nRoble,1,8,90,0,1', 'Azul,300,Ruina\nAzul,300,Roble');
  expect(playOut(new TypedGame(market, { turns: 8 }), level).farm.coinsByTurn).toEqual(range(9).map(() => 24));
});

test('the expert ends richer than the apprentice on the same rolls, and both make money', () => {
  const [apprentice = 0, expert = 0] = levels.map((level) =>
    sum(range(4).map((seed) => playOut(new TypedGame(orchard, { limitedDemand: true }, 1, seed), level).farm.coins)),
  );
  expect(apprentice).toBeGreaterThan(4 * 100);
  expect(expert).toBeGreaterThan(apprentice);
});

test('the expert buys land when land is all that it lacks', () => {
  const market = marketFrom('Tuna,1,1,40,0,0', 'Azul,0,Tuna');
  const game = new TypedGame(market).give({ coins: 200 });
  const actions = granjeros.bot?.(game.state, { level: 'expert', seed: 1, cancelled: () => false });
  expect(actions).toContainEqual({ type: 'buy', good: 'field' });
});
