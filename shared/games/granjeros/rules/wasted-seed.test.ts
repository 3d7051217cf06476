import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { english, orchard, TypedGame } from '../farm.testing';
import { cautionsFor } from './cautions';
import { refOf } from './plots';

const [mate, garlic, soy] = [0, 1, 3];

/** What is said before sowing the first field's plots from one index, and that many. */
function before({ state }: TypedGame, crop: number, from: number, count = 1): string[] {
  const plots = range(count).map((index) => refOf(state.setup, 0, from + index));
  return cautionsFor(state, { type: 'sow', crop, plots }).map(english);
}

test('a sowing that ripens after the last turn is asked about, with its cost; one that ripens in it is not', () => {
  const game = new TypedGame(orchard, { turns: 2 }).give({ water: 12 });
  expect(before(game, garlic, 0, 3)).toEqual([]);
  expect(before(game, mate, 0, 3)).toEqual([
    'Yerba Mate would be ripe in turn 3, and the game ends with turn 2. You would lose the seed of 3 plots: 6 coins.',
  ]);
});

test('the cost is that of the plots that would be sown, and a refused sowing is not asked about', () => {
  const game = new TypedGame(orchard, { turns: 1 });
  expect(before(game.give({ coins: 5 }), mate, 0, 9).join()).toContain('2 plots: 4 coins');
  expect(before(game.give({ coins: 1 }), mate, 0)).toEqual([]);
});

test('one yes covers that crop plot by plot, but not a larger sowing, another crop, player or turn', () => {
  const game = new TypedGame(orchard, { turns: 2 }, 2).type('sow yerba mate 1 1');
  expect(before(game, mate, 1)).toEqual([]);
  expect(before(game, mate, 1, 5)).toHaveLength(1);
  expect(before(game, 2, 1)).toHaveLength(1);
  expect(before(game.type('water all', 'end'), mate, 1)).toHaveLength(1);
  expect(before(game.type('end'), mate, 1)).toHaveLength(1);
});

test('sowing more than the tank can water in this turn is asked about', () => {
  const game = new TypedGame().give({ water: 5 });
  expect(before(game, mate, 0, 2)).toEqual([]);
  expect(before(game, soy, 0, 12)).toEqual([]);
  expect(before(game, mate, 0, 3)).toEqual([
    'Each plot of Yerba Mate needs 2 water this turn, and the tank has 5. You would lose the seed of 1 plot: 2 coins.',
  ]);
});

test('sowing more than the places will buy before the end is asked about', () => {
  const game = (turns: number, limitedDemand: boolean) => new TypedGame(orchard, { turns, limitedDemand });
  expect(before(game(2, true), soy, 0, 5)).toEqual([
    'That much Soja cannot be sold before the game ends. You would lose the seed of 2 plots: 0 coins.',
  ]);
  expect(before(game(3, true), soy, 0, 6)).toEqual([]);
  expect(before(game(2, false), soy, 0, 12)).toEqual([]);
});
