import { describe, expect, test } from 'vitest';
import { marketFrom, TypedGame } from '../farm.testing';

test('the worked example comes out to the coin', () => {
  const game = new TypedGame(marketFrom('A,1,2,10,1,3', 'SAN LUIS, 604, A'));
  const change = (...lines: string[]) => {
    const { coins, water } = game.farm;
    game.type(...lines);
    return [game.farm.coins - coins, game.farm.water - water];
  };
  expect(change('sembrar A 1 1', 'regar 1 1')).toEqual([-1, -3]);
  game.type('fin');
  expect(change('regar 1 1')).toEqual([0, -3]);
  game.type('fin');
  expect(change('cosechar 1 1', 'enviar A SAN LUIS')).toEqual([10 - 6, 0]);
  expect(() => game.type('sembrar A 1 1')).toThrow('resting, free in 1 turn');
  game.type('fin', 'sembrar A 1 1');
  expect([game.state.turn, game.farm.coins, game.farm.coinsByTurn]).toEqual([4, 26, [24, 23, 23, 27]]);
});

describe.each([
  { recovery: 0, afterRot: 1 },
  { recovery: 1, afterRot: 1 },
  { recovery: 5, afterRot: 2 },
])('a crop with growth 3 and recovery $recovery, sown in turn 2', ({ recovery, afterRot }) => {
  const sown = () => new TypedGame(marketFrom(`A,1,3,10,${recovery},1`, 'Azul,300,A')).type('fin', 'sow A 1 1');
  const ripe = () => sown().type('water 1 1', 'end', 'water 1 1', 'end', 'water 1 1', 'end');
  const firstTurnSown = (game: TypedGame): number => {
    try {
      return game.type('sow A 1 1').state.turn;
    } catch {
      return firstTurnSown(game.type('end'));
    }
  };

  test.each([2, 3, 4])('dries if it is not watered in turn %i, and the plot is free in the next', (missed) => {
    const game = sown();
    while (game.state.turn < missed) {
      game.type('water 1 1', 'end');
    }
    expect(game.type('end').told).toContain('1 plot dries out.');
    expect(firstTurnSown(game)).toBe(missed + 1);
  });

  test('is not ripe in turn 4', () => {
    const game = sown().type('water 1 1', 'end', 'water 1 1', 'end', 'water 1 1');
    expect(() => game.type('harvest 1 1')).toThrow('ripe in 1 turn');
  });

  test('is ripe in turn 5, and takes no water then', () => {
    const game = ripe();
    expect([game.state.turn, game.stage()]).toEqual([5, 'ripe']);
    expect(() => game.type('water 1 1')).toThrow('No watering is needed');
  });

  test('harvested, can be sown again after its recovery', () => {
    const game = ripe().type('harvest 1 1');
    expect([game.farm.store, firstTurnSown(game)]).toEqual([[0], 5 + recovery]);
  });

  test('not harvested, rots, and can be sown again after half its recovery or one turn', () => {
    const game = ripe().type('end');
    expect(game.told).toContain('1 plot rots.');
    expect(() => game.type('harvest 1 1')).toThrow('Nothing is ripe');
    expect([game.farm.store, firstTurnSown(game)]).toEqual([[], 5 + afterRot]);
  });
});

test('the store may overflow during a turn, and loses its newest harvests when the turn ends', () => {
  const game = new TypedGame().give({ storeSize: 2, store: [0, 2] });
  game.type('sow ajo 1 1', 'sow ajo 1 2', 'water all', 'end', 'harvest all');
  expect(game.farm.store).toEqual([0, 2, 1, 1]);
  game.type('ship yerba mate', 'end');
  expect(game.farm.store).toEqual([2, 1]);
  expect(game.told).toContain('1 harvest does not fit in the store and is lost.');
});

test('a store that is exactly full loses nothing', () => {
  expect(new TypedGame().give({ storeSize: 2, store: [0, 2] }).type('end').farm.store).toEqual([0, 2]);
});

test('the tank keeps unused water, gains five times the roll, and spills the rest', () => {
  const game = new TypedGame(undefined, { rows: 5, columns: 8, turns: 200 });
  const rolls = new Set<number | null>();
  while (game.state.turn < 60) {
    const kept = game.state.turn % 40;
    const { roll, water, spilled } = game.give({ water: kept }).type('end').farm;
    const poured = kept + 5 * (roll ?? 0);
    expect([water, spilled]).toEqual([Math.min(40, poured), Math.max(0, poured - 40)]);
    rolls.add(roll);
  }
  expect([...rolls].toSorted()).toEqual([1, 2, 3, 4, 5, 6]);
});

test('one player’s turn does not age another’s crops', () => {
  const game = new TypedGame(undefined, {}, 3).type('sow ajo 1 1', 'water 1 1', 'end', 'end', 'end');
  expect([game.state.turn, game.state.toMove, game.stage()]).toEqual([2, 0, 'ripe']);
});
