import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutSetup } from '#shared/contract/game.ts';
import { changeless, orchard, TypedGame } from '../farm.testing';
import { stateSchema } from '../schemas';
import { difficulties, goods, type GranjerosAction } from '../types';
import { apply } from './rules';

const index = (most: number) => fc.integer({ min: -1, max: most });
const plots = fc.array(fc.record({ field: fc.constantFrom(0, 0, 0, 1), row: index(2), column: index(2) }), {
  maxLength: 8,
});
const dealing: fc.Arbitrary<GranjerosAction> = fc.oneof(
  fc.record({ type: fc.constant('buy'), good: fc.constantFrom(...goods) }),
  fc.record({ type: fc.constant('sell'), field: index(3) }),
);
const everyPlot = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => ({ field: 0, row, column })));
const load = fc.record({ destination: fc.nat(6), count: fc.integer({ min: 1, max: 2 }) });
const action: fc.Arbitrary<GranjerosAction> = fc.oneof(
  { weight: 2, arbitrary: fc.record({ type: fc.constant('sow'), crop: index(4), plots }) },
  {
    weight: 5,
    arbitrary: fc.record({ type: fc.constantFrom('water', 'harvest'), plots: fc.oneof(plots, fc.constant(everyPlot)) }),
  },
  { weight: 4, arbitrary: fc.record({ type: fc.constant('ship'), loads: fc.array(load, { maxLength: 2 }) }) },
  { weight: 1, arbitrary: dealing },
  { weight: 2, arbitrary: fc.constant({ type: 'end' }) },
);
const side = fc.integer({ min: 1, max: 3 });
const options = fc.record({
  rows: side,
  columns: side,
  difficulty: fc.constantFrom(...difficulties),
  limitedDemand: fc.boolean(),
});

test('coins and water never go below 0, the tank never overfills, and no action changes the state that it is given', () => {
  const accepted = new Set<string>();
  const actions = fc.array(action, { minLength: 60, maxLength: 120 });
  const property = fc.property(options, side, fc.nat(), actions, (chosen, players, seed, list) => {
    let { state } = new TypedGame(orchard, chosen, players, seed);
    state = seed % 2 === 0 ? state : { ...state, farms: state.farms.map((farm) => ({ ...farm, coins: 150 })) };
    for (const next of list) {
      // A refusal carries no state, so it changes nothing as long as the frozen one is left alone.
      const step = apply(changeless(state), next);
      if (step.ok) {
        state = step.state;
        accepted.add(next.type);
      }
      expect(state.farms.every(({ coins, water, tankSize }) => coins >= 0 && water >= 0 && water <= tankSize)).toBe(
        true,
      );
    }
    expect(stateSchema(state.setup).parse(JSON.parse(JSON.stringify(withoutSetup(state))))).toEqual(
      withoutSetup(state),
    );
  });
  fc.assert(property, { seed: 6, numRuns: 150 });
  expect([...accepted].toSorted()).toEqual(['buy', 'end', 'harvest', 'sell', 'ship', 'sow', 'water']);
});

test('no loop of buying and selling makes money', () => {
  const dealings = fc.array(dealing, { maxLength: 80, size: 'max' });
  const property = fc.property(options, fc.nat(5000), dealings, (chosen, coins, list) => {
    const game = new TypedGame(orchard, chosen).give({ coins });
    // The coins that the farm last had with each number of fields.
    const had = new Map([[1, coins]]);
    for (const next of list) {
      const result = apply(game.state, next);
      const { farm } = result.ok ? game.take(result) : game;
      expect(farm.coins).toBeLessThanOrEqual(had.get(farm.fields.length) ?? coins);
      had.set(farm.fields.length, farm.coins);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 150 });
});

test('no way of playing changes the rolls', () => {
  const rolls = (game: TypedGame, ...lines: string[]) => [1, 2, 3, 4, 5].map(() => game.type(...lines).farm.roll);
  expect(rolls(new TypedGame(), 'sow soja 1 1', 'end')).toEqual(rolls(new TypedGame(), 'end'));
});
