import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '#shared/lists.ts';
import { marketFrom } from '../../farm.testing';
import { granjeros } from '../../game';
import { apply, view } from '../../rules/rules';
import { levels } from '../../types';
import { TypedMercado } from '../mercado.testing';

const planOf = (game, level, seed = 1) => granjeros.bot(view(game.state), { level, seed, cancelled: () => false });

function playOut(game, seats) {
  while (game.state.toMove !== null) {
    const plan = planOf(game, seats[game.state.toMove], game.state.turn);
    expect(plan.findIndex(({ type }) => type === 'end')).toBe(plan.length - 1);
    plan.forEach((action) => game.take(apply(game.state, action)));
  }
  return game.state.farms.map(({ coins }) => coins);
}

const sown = (plan, crop) => plan.find((action) => action.type === 'sow' && action.crop === crop)?.plots.length ?? 0;
const shipped = (plan) =>
  plan.find(({ type }) => type === 'ship')?.loads.reduce((all, { count }) => all + count, 0) ?? 0;
const growing = (count, crop, ripeOn) => [
  range(12).map((at) => (at < count ? { stage: 'growing', crop, ripeOn, wateredOn: 1 } : null)),
];

/** Two crops that differ in nothing, and a rival who has yet to play, with these things. */
function twins(rival) {
  const market = marketFrom('A,2,2,20,1,2\nB,2,2,20,1,2', 'Salta,0,0,A\nSalta,0,0,B');
  const game = new TypedMercado(2, {}, 1, market).market({ usual: [20, 20], contracts: [], forecast: [6, 6] });
  const other = 1 - game.state.toMove;
  game.state = { ...game.state, farms: game.state.farms.with(other, { ...game.state.farms[other], ...rival }) };
  return game.give({ water: 8, coins: 7 });
}

test.each(levels)('the %s sows less of a crop that its rival is about to flood the market with', (level) => {
  const plans = range(8).map((seed) => planOf(twins({ store: range(6).map(() => 0) }), level, seed));
  const [flooded, other] = [0, 1].map((crop) => plans.reduce((all, plan) => all + sown(plan, crop), 0));
  expect(flooded).toBeLessThan(other);
});

test('the Merchant keeps harvests from a low price, unless a rival’s are coming', () => {
  const holding = (rival) =>
    twins(rival)
      .market({ prices: [12, 20] })
      .give({ store: [0, 0, 0], water: 0 });
  const alone = shipped(planOf(holding({}), 'merchant'));
  expect(alone).toBeLessThan(shipped(planOf(holding({ fields: growing(6, 0, 2) }), 'merchant')));
  expect(shipped(planOf(holding({}), 'apprentice'))).toBe(3);
});

test('the Merchant sows for a contract, but not for one that its rival will fill first', () => {
  const racing = (rival) =>
    twins(rival).market({ usual: [6, 20], contracts: [{ destination: 0, count: 3, pays: 90, dueOn: 4 }] });
  expect(sown(planOf(racing({}), 'merchant'), 0)).toBe(3);
  expect(sown(planOf(racing({ fields: growing(3, 0, 2) }), 'merchant'), 0)).toBe(0);
});

test.each(levels)('the %s sows no more than the forecast will water', (level) => {
  const game = twins({})
    .market({ forecast: [1, 1] })
    .give({ water: 9, coins: 50 });
  const plan = planOf(game, level);
  expect(sown(plan, 0) + sown(plan, 1)).toBe(3);
});

test('each level ends richer than the one below over six seeds, from both seats', () => {
  const margin = (seed, seats) => playOut(new TypedMercado(2, {}, seed), seats).reduce((one, other) => one - other);
  const lead = (better, worse) =>
    sum(range(6).map((seed) => margin(seed, [better, worse]) - margin(seed, [worse, better])));
  expect(lead('merchant', 'expert')).toBeGreaterThan(0);
  expect(lead('expert', 'apprentice')).toBeGreaterThan(0);
});

test('with any files, size and company, the rules accept all that every level plays', () => {
  const figure = fc.constantFrom(0, 1, 2, 5, 40, 1_000_000);
  const crop = fc.tuple(figure, fc.constantFrom(1, 2, 3, 1_000_000), figure, figure, figure);
  const side = fc.constantFrom(1, 3, 20);
  const options = fc.record({ rows: side, columns: side, turns: fc.integer({ min: 1, max: 6 }) });
  const seats = fc.array(fc.constantFrom(...levels), { minLength: 1, maxLength: 3 });
  const property = fc.property(
    fc.array(crop, { minLength: 1, maxLength: 14 }),
    options,
    seats,
    figure,
    (crops, chosen, levelsIn, freight) => {
      const market = marketFrom(crops.map((figures, at) => `C${at},${figures}`).join('\n'), `Salta,100,${freight},C0`);
      const coins = playOut(new TypedMercado(levelsIn.length, chosen, freight, market), levelsIn);
      expect(coins.every((held) => Number.isInteger(held) && held >= 0)).toBe(true);
    },
  );
  fc.assert(property, { seed: 19, numRuns: 60 });
});
