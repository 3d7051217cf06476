import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { english } from '../farm.testing';
import { cautionsFor } from '../rules/cautions';
import { TypedMercado } from './mercado.testing';
import { fallAt, trendAt } from './prices';
import { accountLines } from './report';

const [papa, ajo, uva] = [0, 1, 2];
// With four destinations a harvest takes a fifteenth off each price: 4, 4, 1 and 3.
const usual = [60, 55, 5, 40];
const game = (players = 2, options = {}) => new TypedMercado(players, options).market({ usual, contracts: [] });
const cautions = ({ state }, action = { type: 'end' }) => cautionsFor(state, action).map(english);
const times = (count, item) => range(count).map(() => item);

test('each harvest goes where it brings most, and lowers that price for the rival too', () => {
  const played = game().give({ coins: 0, store: times(4, papa) });
  expect(played.type('ship 4 papa').farm.coins).toBe(60 + 56 + 55 + 52);
  expect(played.mercado.prices).toEqual([48, 51, 5, 40]);
  played.type('end').give({ coins: 0, store: [papa] });
  expect(played.type('ship papa').farm.coins).toBe(51);
  expect(played.told).toEqual(['Shipped 1 × Papa to Tandil for 51 coins; the price falls to 47.']);
});

test.each([
  [20, 12],
  [20, 40],
  [10, 6],
  [5, 3],
  [5, 1],
])('a harvest takes %i off a price of 100 where %i destinations pay', (fall, paying) => {
  expect(fallAt({ usual: [...times(paying, 100), 0, 0] }, 0)).toBe(fall);
});

test('a price recovers a fifth of its loss in a turn of two farmers, a third among four, and stops at the usual one', () => {
  const pricesBy = (players) => {
    const played = game(players, { turns: 20 }).market({ prices: [60, 55, 5, 0] });
    return range(14).map(() => played.type(...times(players, 'end')).mercado.prices[3]);
  };
  expect(pricesBy(2)).toEqual([8, 15, 20, 24, 28, 31, 33, 35, 36, 37, 38, 39, 40, 40]);
  expect(pricesBy(4).slice(0, 3)).toEqual([14, 23, 29]);
});

test('a price is falling in a turn in which it was shipped to, rising while it recovers, and else steady', () => {
  const played = game(1).give({ store: times(3, uva) });
  const trends = ['ship 3 uva', 'end', 'end'].map((line) => trendAt(played.type(line).mercado, 3));
  expect([...trends, trendAt(played.mercado, 0)]).toEqual(['falling', 'rising', 'rising', 'steady']);
});

test('a city takes three of a crop from each farmer in a turn, and a shipment goes whole or not at all', () => {
  const played = game().give({ coins: 0, store: times(7, ajo) });
  expect(() => played.type('ship 4 ajo')).toThrow('The cities take only 3 × Ajo from you this turn.');
  expect(() => played.type('ship ajo', 'ship 3 ajo salta')).toThrow('Salta takes only 2 × Ajo from you this turn.');
  expect(played.type('ship all').farm).toMatchObject({ coins: 5 + 4 + 3, store: times(4, ajo) });
  expect(() => played.type('ship all')).toThrow('No city takes what is left');
});

test('a city takes nothing once its price is 0', () => {
  const played = game()
    .market({ prices: [60, 55, 2, 40] })
    .give({ coins: 0, store: times(3, ajo) });
  expect(played.type('ship all').farm).toMatchObject({ coins: 2 + 1, store: [ajo] });
});

test('whoever opens a turn closes the next, and the lot gives every seat the start', () => {
  const played = game(3);
  const { starter } = played.mercado;
  const movers = range(9).map(() => [played.state.toMove, played.type('end')][0]);
  expect(movers.map((seat) => (seat + 3 - starter) % 3)).toEqual([0, 1, 2, 1, 2, 0, 2, 0, 1]);
  expect(new Set(range(20).map((seed) => new TypedMercado(3, {}, seed).state.toMove)).size).toBe(3);
});

test('the worse places get a head start with our files at the suggested size, and in no other game', () => {
  const coinsByPlace = (options) => {
    const { state, mercado } = game(4, options);
    return range(4).map((place) => state.farms[(mercado.starter + place) % 4].coins);
  };
  expect(coinsByPlace({ files: 'ours' })).toEqual([72, 46, 48, 36]);
  expect([coinsByPlace({ files: 'own' }), coinsByPlace({ files: 'ours', turns: 1 })]).toEqual(times(2, times(4, 36)));
});

test('a game opens with a contract a turn, each for no more than a tank can water', () => {
  for (const seed of range(20)) {
    const played = new TypedMercado(2, {}, seed);
    expect([played.mercado.contracts.length, played.type('end', 'end').mercado.contracts.length]).toEqual([1, 2]);
    // A tank of 1 waters nothing but one vine.
    const { mercado } = new TypedMercado(1, { rows: 1, columns: 1, difficulty: 'hard' }, seed);
    expect(mercado.contracts).toMatchObject([{ destination: 3, count: 1 }]);
  }
});

test('what the cities want differs by the seed, within 70% and 200% of what the files say', () => {
  const dealt = range(30).map((seed) => new TypedMercado(2, {}, seed).mercado.usual);
  const forGrapes = dealt.map((prices) => prices[3]);
  expect(new Set(dealt.map(String)).size).toBeGreaterThan(25);
  expect([Math.min(...forGrapes), Math.max(...forGrapes)]).toEqual([28, 80]);
});

test('everybody gets the roll that was forecast, and the forecast ends with the game', () => {
  const played = game(2, { turns: 4 });
  const [second, third] = played.mercado.forecast;
  expect(played.type('end', 'end').state.farms.map(({ roll }) => roll)).toEqual([second, second]);
  expect(played.mercado.forecast).toEqual([third, expect.any(Number)]);
  expect(played.type('end', 'end').mercado.forecast).toHaveLength(1);
  expect(played.type('end', 'end').mercado.forecast).toEqual([]);
});

test('sowing waters at once, and the crop is then watered and harvested with no more orders', () => {
  const played = game(1)
    .give({ water: 5 })
    .market({ forecast: [1, 1] });
  expect(played.type('sow 3 papa').told[1]).toMatch(/^1 plot was left out\. Papa needs 2 water, and the tank has 1/);
  expect(played.type('end').farm.water).toBe(1 + 5 - 4);
  expect(played.type('end').told.at(-1)).toMatch(/harvests 2 × Papa\.$/);
  expect([played.farm.store, played.stage()]).toEqual([[papa, papa], 'resting']);
  expect(() => played.type('harvest all')).toThrow('harvested for you');
});

test('a sowing that the forecast cannot water says so, and in the drought the farmer chooses what lives', () => {
  const played = game(1)
    .give({ water: 9 })
    .market({ forecast: [1, 6] });
  expect(played.type('sow uva', 'sow 4 papa').told.at(-1)).toBe('The water will be 4 short in turn 2!');
  expect(played.type('end').told.at(-1)).toBe('The water is 4 short: choose what to water.');
  expect(played.type('water 2 1').farm.water).toBe(3);
  // The 3 that are left go to the grapes and one more potato.
  expect(cautions(played)).toEqual(['2 unwatered plots will dry out: (1,3) and (1,4).']);
  expect(played.type('end').account.dried).toBe(2);
  expect([played.stage(1, 1), played.farm.store]).toEqual(['growing', [papa, papa]]);
});

test('what the store cannot hold rots as the turn ends, after a warning', () => {
  const played = game(1).give({ store: [...times(7, papa), uva, uva] });
  expect(cautions(played)).toEqual(['What does not fit in the store will rot: 2 × Uva.']);
  expect([played.type('end').account.rotted, played.farm.store.length]).toEqual([2, 7]);
});

const contract = { destination: 1, count: 3, pays: 225, dueOn: 2 };

test('a contract goes whole to the first who delivers it, and moves no price', () => {
  const played = game().market({ contracts: [contract] });
  expect(() => played.give({ store: [papa, papa] }).type('deliver papa')).toThrow('takes 3 × Papa at once');
  played.give({ coins: 0, store: times(4, papa) });
  expect(cautions(played)).toEqual(['You can deliver 3 × Papa to Tandil now, for 225 coins.']);
  expect(played.type('entregar papa').farm).toMatchObject({ coins: 225, store: [papa] });
  expect(played.mercado.prices).toEqual(usual);
  played.type('end').give({ store: times(3, papa) });
  expect(() => played.type('deliver papa')).toThrow('There is no contract for Papa.');
});

test('“ship all” delivers a contract before it ships the rest', () => {
  const played = game().market({ contracts: [contract] });
  expect(played.give({ coins: 0, store: [uva, ...times(4, papa)] }).type('ship all').farm.coins).toBe(225 + 60 + 40);
});

test('a contract stands through its last turn, and no longer', () => {
  const played = game(1).market({ contracts: [contract] });
  expect(played.type('end').mercado.contracts).toContain(contract);
  expect(played.type('end').mercado.contracts).not.toContain(contract);
});

test('a new contract can be grown for in time, beats the market, and is for nothing that anybody has enough of', () => {
  const posted = range(40).flatMap((seed) => {
    const played = new TypedMercado(1, {}, seed).market({ contracts: [] }).give({ store: times(6, uva) });
    const { setup } = played.state;
    return range(11).flatMap(() => {
      const before = played.mercado.contracts;
      const { turn, mercado } = played.type('end').position;
      return mercado.contracts
        .filter((one) => !before.includes(one))
        .map(({ destination, count, pays, dueOn }) => {
          const { crop } = setup.destinations[destination];
          expect(dueOn).toBeGreaterThanOrEqual(turn + setup.crops[crop].growth);
          expect(dueOn).toBeLessThanOrEqual(12);
          expect(pays).toBeGreaterThan(count * mercado.usual[destination]);
          return crop;
        });
    });
  });
  expect(new Set(posted)).toEqual(new Set([papa, ajo]));
});

test('at the fair everybody gets the same for a harvest, stored or just ripe, whoever played first', () => {
  const played = game(2, { turns: 1 });
  const { starter } = played.mercado;
  played.give({ coins: 0, store: [ajo, uva] }).type('end');
  played.give({ coins: 3, water: 9 }).type('sow 3 ajo', 'end');
  const ranked = [starter, 1 - starter].map((seat) => played.state.farms[seat]);
  // Four garlics bring 5 + 4 + 3 + 2, which is 3.5 each.
  expect(ranked).toMatchObject(
    [40 + 3, 10].map((coins) => ({ coins, store: [], coinsByTurn: [expect.any(Number), coins] })),
  );
  expect(played.told.at(-1)).toMatch(/wins, with 43 coins!$/);
});

test('seed that would miss the fair is asked about, and land is not sold back', () => {
  const played = game(1, { turns: 1 }).give({ water: 20 });
  const sow = (crop) => ({ type: 'sow', crop, plots: [{ field: 0, row: 0, column: 0 }] });
  expect(cautions(played, sow(ajo))).toEqual([]);
  expect(cautions(played, sow(papa))).toEqual([expect.stringMatching(/^Papa would not be ripe for the fair/)]);
  expect(() => played.type('buy field', 'sell 2')).toThrow('Fields cannot be sold in Mercado.');
});

test('the closing account says what was earned by crop, spent and wasted', () => {
  const played = game(1, { turns: 2 })
    .market({ contracts: [contract], forecast: [6] })
    .give({ water: 24, store: [...times(3, papa), uva] });
  const { spilled } = played.account;
  played.type('ship all', 'sow 2 ajo', 'buy store', 'end', 'end');
  expect(accountLines(played.position, 0).map(english).slice(1)).toEqual([
    'Of that, 225 from 1 contract and 9 at the fair.',
    'Began with 36; spent 2 on seed and 5 on upgrades.',
    `Plots dried: 0 · harvests rotted: 0 · water spilled: ${spilled + 18 + 30 - 24}`,
  ]);
  expect(english(accountLines(played.position, 0)[0])).toMatch(/: Papa 225, Uva 40, and Ajo 9\.$/);
});
