import { expect, test } from 'vitest';
import { defaultOptions, newFarm, setUp } from '#shared/games/granjeros/setup.ts';
import type { Farm, Plot } from '#shared/games/granjeros/types.ts';
import { ok } from '#shared/result.ts';
import { sowAll, tend } from './orders';

const setup = setUp(
  { ...defaultOptions(), rows: 1, columns: 4 },
  {
    crops: [{ name: 'Papa', cost: 2, growth: 2, value: 9, recovery: 1, thirst: 3 }],
    destinations: [{ place: 'Salta', crop: 0, km: 100, cost: 1 }],
  },
);
const thirsty: Plot = { stage: 'growing', crop: 0, ripeOn: 3, wateredOn: 0 };
const resting: Plot = { stage: 'resting', crop: 0, freeOn: 3 };
const farmWith = (changes: Partial<Farm>): Farm => ({ ...newFarm(setup), turn: 1, coins: 99, water: 99, ...changes });
const at = (column: number, field = 0) => ({ field, row: 0, column });

test('a stroke does what its first needy plot needs, and leaves the other plots alone', () => {
  const farm = farmWith({ fields: [[resting, thirsty, null, thirsty]] });
  expect(tend(setup, farm, [at(0), at(1), at(2), at(3)], 0)).toEqual(ok({ type: 'water', plots: [at(1), at(3)] }));
  expect(tend(setup, farm, [at(2), at(3)], 0)).toEqual(ok({ type: 'sow', crop: 0, plots: [at(2)] }));
  expect(tend(setup, farm, [at(0)], 0)).toMatchObject({ reason: { key: 'needsNothing' } });
});

test('sowing all leaves water for what is already growing, and begins with the field in sight', () => {
  const fields = [
    [thirsty, null, null, null],
    [null, null, null, null],
  ];
  const sown = (changes: Partial<Farm>) => sowAll(setup, farmWith({ fields, ...changes }), 0, 1);
  expect(sown({ water: 11 })).toEqual(ok({ type: 'sow', crop: 0, plots: [at(0, 1), at(1, 1)] }));
  expect(sown({ coins: 3 })).toEqual(ok({ type: 'sow', crop: 0, plots: [at(0, 1)] }));
  expect(sown({ water: 5 })).toMatchObject({ reason: { key: 'noWaterToSow' } });
  expect(sown({ coins: 1 })).toMatchObject({ reason: { key: 'noCoinsToSow' } });
});
