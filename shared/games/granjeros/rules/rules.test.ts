import { describe, expect, test } from 'vitest';
import { english, marketFrom, orchard, TypedGame } from '../farm.testing';
import { granjeros } from '../game';
import { defaultOptions, limits, newFarm, setUp, setupWarnings, suggested } from '../setup';
import type { GranjerosAction } from '../types';
import { cautionsFor } from './cautions';
import { results } from './results';
import { apply } from './rules';
import { priceOf } from './trade';

const at = (column: number) => ({ field: 0, row: 0, column });

describe('set-up', () => {
  test.each([
    ['easy', [45, 30, 24]],
    ['normal', [30, 15, 16]],
    ['hard', [15, 8, 8]],
  ] as const)('%s gives its coins, tank and store on 3×5', (difficulty, expected) => {
    const { coins, tankSize, storeSize } = newFarm({ rows: 3, columns: 5, difficulty });
    expect([coins, tankSize, storeSize]).toEqual(expected);
    expect(suggested.classic[difficulty].rows * suggested.classic[difficulty].columns).toBeLessThanOrEqual(16);
  });

  test('warns when no one crop can be both afforded and watered, or has time to ripen', () => {
    const warnings = (crops: string, turns = 9) =>
      setupWarnings(setUp({ ...defaultOptions('hard'), rows: 2, columns: 2, turns }, marketFrom(crops, null)));
    expect(warnings('Cara,5,1,9,0,1\nSedienta,1,1,9,0,3')).toMatchObject([{ key: 'nothingToGrow' }]);
    expect(warnings('Justa,4,2,9,0,2', 2)).toMatchObject([{ key: 'tooFewTurns' }]);
    expect(warnings('Justa,4,2,9,0,2', 3)).toEqual([]);
  });

  test('demand is limited with our files, and not with the user’s', () => {
    expect(setUp(defaultOptions('normal', 'ours'), orchard).demand).toBeGreaterThan(0);
    expect(setUp(defaultOptions('normal', 'own'), orchard).demand).toBeNull();
  });
});

describe('work on plots', () => {
  test('a list is worked as far as it can be, and says why the rest was left', () => {
    const game = new TypedGame().type('sow ajo 1 2').give({ coins: 11 });
    game.take(apply(game.state, { type: 'sow', crop: 2, plots: [0, 0, 1, 2, 3].map(at) }));
    expect([game.farm.coins, game.stage(1, 3), game.stage(1, 4)]).toEqual([1, 'growing', 'free']);
    expect(game.told).toEqual(['Sowed Limón in 2 plots, for 10 coins.', expect.stringMatching(/^3 plots were left/)]);
  });

  test('a plot is watered once a turn, and only with water enough', () => {
    const game = new TypedGame().type('sow limon 1 1', 'sow limon 1 2').give({ water: 5 }).type('water 1 1');
    expect(() => game.type('water 1 1')).toThrow('watered');
    expect(() => game.type('water 1 2')).toThrow('Limón needs 3 water, and the tank has 2.');
  });

  test('when water is short, “water all” saves what brings most for it', () => {
    const game = new TypedGame().type('sow limon 1 1', 'sow ajo 1 2').give({ water: 3 }).type('water all', 'end');
    expect([game.stage(1, 1), game.stage(1, 2)]).toEqual(['free', 'ripe']);
  });

  test.each(['0 1', '4 1', '1 5', '1 -1'])('there is no plot %s on 3×4', (plot) => {
    expect(() => new TypedGame().type(`sow ajo ${plot}`)).toThrow('they go from (1,1) to (3,4)');
  });
});

describe('shipping', () => {
  test('a loss is warned of, and allowed only if the coins cover it', () => {
    const game = new TypedGame().give({ store: [1, 1], coins: 3 });
    const action: GranjerosAction = { type: 'ship', loads: [{ destination: 3, count: 1 }] };
    expect(cautionsFor(game.state, action).map(english)).toEqual(['Shipping Ajo to Ushuaia loses 3 coins.']);
    expect(game.type('ship ajo ushuaia').farm.coins).toBe(0);
    expect(() => game.type('ship ajo ushuaia')).toThrow('loses 3 coins, and you have 0');
  });

  test('with limited demand a place takes so many harvests of any crop in a turn, and more in the next', () => {
    const game = new TypedGame(orchard, { limitedDemand: true }).give({ store: [0, 1, 1, 1, 1], coins: 0 });
    game.type('ship yerba mate', 'ship ajo', 'ship ajo');
    expect(() => game.type('ship ajo posadas')).toThrow('Posadas takes no more this turn.');
    expect(game.type('ship ajo').told).toEqual(['Shipped 1 × Ajo to San Juan, earning 2 coins.']);
    expect(game.type('end', 'ship ajo').farm.coins).toBe(10 + 5 + 5 + 2 + 5);
  });

  test('“ship all” takes the best prices, and keeps what would lose money', () => {
    const game = new TypedGame(orchard, { limitedDemand: true }).give({ store: [1, 1, 1, 1, 1, 1, 0, 3], coins: 0 });
    expect(game.type('ship all').farm).toMatchObject({ coins: 10 + 2 * 5 + 3 * 2 + 2, store: [1] });
    expect(() => game.type('ship all')).toThrow('would only sell at a loss');
  });
});

describe('buying and selling', () => {
  test('a field costs the base price times one more than are owned, and sells for half of that', () => {
    const game = new TypedGame().give({ coins: 1000 });
    const { land } = game.state.setup.prices;
    expect(game.type('buy field', 'buy field').farm.coins).toBe(1000 - 5 * land);
    expect(game.type('sell 1').farm.coins).toBe(1000 - 3 * land);
  });

  test('what grows in a sold field is warned of and lost, and the last field is not for sale', () => {
    const game = new TypedGame().give({ coins: 1000 }).type('buy field', 'sow ajo 1 1', 'sow ajo 2 2 2');
    expect(cautionsFor(game.state, { type: 'sell', field: 0 })).toMatchObject([{ key: 'wouldLoseCrops' }]);
    expect([game.type('sell 1').stage(1, 1), game.stage(2, 2)]).toEqual(['free', 'growing']);
    expect(() => game.type('sell 1')).toThrow('only field');
  });

  test.each(['tank', 'store'] as const)('the %s is extended at the shown price, and not for less', (good) => {
    const game = new TypedGame();
    const { setup } = game.state;
    const [price, size] = [priceOf(setup, game.farm, good), game.farm[`${good}Size`]];
    expect(() => game.give({ coins: price - 1 }).type(`buy ${good}`)).toThrow(`costs ${price} coins`);
    game.give({ coins: price }).type(`buy ${good}`);
    expect([game.farm.coins, game.farm[`${good}Size`]]).toEqual([0, size + setup.prices[good].adds]);
  });

  test('a farm has a greatest number of fields', () => {
    const game = new TypedGame().give({ coins: 1e9 }).type(...Array<string>(limits.fields - 1).fill('buy field'));
    expect(() => game.type('buy field')).toThrow('at most');
  });
});

describe('the end', () => {
  test('ending a turn lists what would dry, rot or be lost', () => {
    const game = new TypedGame().type('sow ajo 1 1', 'water 1 1', 'end', 'sow ajo 2 3');
    expect(cautionsFor(game.give({ storeSize: 1, store: [0, 2, 2] }).state, { type: 'end' }).map(english)).toEqual([
      '1 unwatered plot will dry out: (2,3).',
      '1 unharvested plot will rot: (1,1).',
      'What does not fit in the store will be lost: 2 × Limón.',
    ]);
  });

  test('the most coins win, a tie is shared, and the store counts for nothing, with a warning', () => {
    const game = new TypedGame(orchard, { turns: 1 }, 3).type('end', 'end').give({ coins: 23, store: [2] });
    expect(results(game.state)).toBeNull();
    expect(cautionsFor(game.state, { type: 'end' })).toMatchObject([{ key: 'wouldNotCount' }]);
    expect(results(game.type('end').state)).toMatchObject([
      { outcome: 'draw', score: 24 },
      { outcome: 'draw', score: 24 },
      { outcome: 'lost', score: 23 },
    ]);
    expect(() => game.type('end')).toThrow('The game is over.');
  });

  test('the view holds no generator', () => {
    const { state } = new TypedGame();
    expect(granjeros.view(state.setup, state, 'host')).not.toHaveProperty('chance');
  });
});
