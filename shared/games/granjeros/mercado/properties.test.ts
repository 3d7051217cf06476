import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Chance } from '#shared/chance.ts';
import { withoutSetup } from '#shared/contract/game.ts';
import { range, sum } from '#shared/lists.ts';
import { changeless, orchard } from '../farm.testing';
import { granjeros } from '../game';
import { apply, view } from '../rules/rules';
import { stateSchema } from '../schemas';
import { difficulties, goods } from '../types';
import { TypedMercado, valley } from './mercado.testing';
import { bestLoadsOf, takingsOfAll } from './prices';

const runs = { seed: 19, numRuns: 80 };
const index = (most) => fc.integer({ min: -1, max: most });
const plots = fc.array(fc.record({ field: fc.constantFrom(0, 0, 0, 1), row: index(2), column: index(2) }), {
  maxLength: 8,
});
const load = fc.record({ destination: fc.nat(4), count: fc.integer({ min: 1, max: 3 }) });
const trade = fc.oneof(
  { weight: 5, arbitrary: fc.record({ type: fc.constant('ship'), loads: fc.array(load, { maxLength: 2 }) }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('deliver'), crop: index(3) }) },
  fc.record({ type: fc.constant('buy'), good: fc.constantFrom(...goods) }),
  fc.record({ type: fc.constant('sell'), field: index(2) }),
);
const work = fc.oneof(
  { weight: 5, arbitrary: fc.record({ type: fc.constant('sow'), crop: index(3), plots }) },
  fc.record({ type: fc.constantFrom('water', 'harvest'), plots }),
);
const actions = fc.array(
  fc.oneof({ weight: 3, arbitrary: trade }, { weight: 2, arbitrary: work }, fc.constant({ type: 'end' })),
  { minLength: 100, maxLength: 160 },
);
const side = fc.integer({ min: 1, max: 3 });
const games = fc
  .tuple(
    fc.integer({ min: 1, max: 4 }),
    fc.record({
      rows: side,
      columns: side,
      turns: fc.integer({ min: 1, max: 9 }),
      difficulty: fc.constantFrom(...difficulties),
    }),
    fc.nat(),
    fc.constantFrom(valley, orchard),
  )
  .map((chosen) => new TypedMercado(...chosen).position);

/** The state after each action. A refused one changes nothing. */
function statesAlong(first, list, between = (state) => state) {
  let state = first;
  return list.map((action) => {
    const step = apply(changeless(between(state)), action);
    return (state = step.ok ? step.state : state);
  });
}

const reloaded = (state) => ({
  ...stateSchema(state.setup).parse(JSON.parse(JSON.stringify(withoutSetup(state)))),
  setup: state.setup,
});

test('no loop of trading makes money: coins rise only as harvests leave, and never beyond one best sale of them', () => {
  const stores = fc.array(fc.nat(2), { maxLength: 14, size: 'max' });
  const trades = fc.array(fc.oneof({ weight: 4, arbitrary: trade }, work), { minLength: 40, maxLength: 60 });
  const property = fc.property(games, stores, trades, (begun, store, list) => {
    const seat = begun.toMove;
    const first = { ...begun, farms: begun.farms.with(seat, { ...begun.farms[seat], coins: 200, store }) };
    let before = first;
    for (const state of statesAlong(first, list)) {
      const [was, now] = [before.farms[seat], state.farms[seat]];
      expect(now.store.length).toBeLessThanOrEqual(was.store.length - Number(now.coins > was.coins));
      expect(state.mercado.prices.every((price, at) => price <= before.mercado.prices[at])).toBe(true);
      before = state;
    }
    const atOnce = range(3).flatMap((crop) => bestLoadsOf(first, crop, store.filter((one) => one === crop).length));
    const { fromContracts } = before.mercado.accounts[seat];
    expect(before.farms[seat].coins - 200 - fromContracts).toBeLessThanOrEqual(takingsOfAll(first.mercado, atOnce));
  });
  fc.assert(property, runs);
});

test('the accounts add up to the coins after any play, and prices stay between 0 and the usual ones', () => {
  const seen = new Set();
  const property = fc.property(games, actions, (first, list) => {
    for (const { farms, mercado } of new Set(statesAlong(first, list))) {
      const balances = mercado.accounts.map(
        ({ earned, onSeed, onUpgrades }, seat) => farms[seat].coinsByTurn[0] + sum(earned) - onSeed - onUpgrades,
      );
      expect(balances).toEqual(farms.map(({ coins }) => coins));
      expect(mercado.prices.every((price, at) => price >= 0 && price <= mercado.usual[at])).toBe(true);
      mercado.accounts.flatMap(Object.entries).forEach(([line, amount]) => amount > 0 && seen.add(line));
    }
  });
  fc.assert(property, runs);
  expect([...seen]).toEqual(expect.arrayContaining(['contracts', 'fromFair', 'onUpgrades', 'dried', 'spilled']));
});

test('a reload changes no roll, price or contract, however often it comes', () => {
  const property = fc.property(games, actions, (first, list) => {
    expect(statesAlong(first, list, reloaded).at(-1)).toEqual(statesAlong(first, list).at(-1));
  });
  fc.assert(property, { ...runs, numRuns: 30 });
});

test('no way of playing changes the weather', () => {
  const rollsOf = (states) => new Map(states.map(({ turn, farms }) => [turn, farms.map(({ roll }) => roll)]));
  const property = fc.property(games, actions, (first, list) => {
    const idle = list.map((action) => (action.type === 'end' ? action : { type: 'sell', field: 0 }));
    expect(rollsOf(statesAlong(first, list))).toEqual(rollsOf(statesAlong(first, idle)));
  });
  fc.assert(property, runs);
});

test('no view or event shows more of the future than the forecast: with another future, they are the same until the turn ends', () => {
  const property = fc.property(games, actions, fc.nat(), (first, list, seed) => {
    const states = [first, ...statesAlong(first, list)];
    list.forEach((action, step) => {
      const state = states[step];
      const other = { ...state, chance: Chance.fromSeed(seed).state };
      const viewers = ['host', 'spectator', { seat: 0 }];
      const seenIn = (one) => JSON.stringify(viewers.map((viewer) => granjeros.view(one.setup, one, viewer).mercado));
      expect(seenIn(other)).toBe(seenIn(state));
      expect(Object.keys(view(state)).toSorted()).toEqual(['farms', 'mercado', 'setup', 'toMove', 'turn']);
      expect(state.mercado.forecast).toHaveLength(Math.min(2, state.setup.turns - state.turn));
      if (states[step + 1].turn === state.turn) {
        const shown = (result) => JSON.stringify(result.ok ? [view(result.state), result.events] : result);
        expect(shown(apply(other, action))).toBe(shown(apply(state, action)));
      }
    });
  });
  fc.assert(property, { ...runs, numRuns: 20 });
});

test('the turn after the forecast is not told by anything in the view', () => {
  const { position } = new TypedMercado(1);
  const fourths = range(30).map((seed) => {
    const other = { ...position, chance: Chance.fromSeed(seed).state };
    return apply(other, { type: 'end' }).state.mercado.forecast[1];
  });
  expect(new Set(fourths).size).toBe(6);
});
