import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { markup } from './drawing';
import { plants, plantsFor } from './plants';
import { plantAt } from './stages';

test('a crop is drawn as the plant that it is named for, whatever its case, accents, number or language', () => {
  const drawn = plantsFor(['MAÍZ', 'Papas', 'tomate cherry', 'Strawberries', 'Girasoles']);
  expect(drawn.map(({ names }) => names[0])).toEqual(['maiz', 'papa', 'tomate', 'frutilla', 'girasol']);
});

test('crops of unknown names leave a named crop its plant', () => {
  const drawn = plantsFor(['A', 'B', 'Trigo']);
  expect(drawn.map(({ names }) => names[0])).toEqual(['tomate', 'girasol', 'trigo']);
});

test('sixty crops have sixty different emblems, two of one kind among them', () => {
  const drawn = plantsFor(['Trigo', 'Cebada', ...range(58).map(String)]);
  expect(new Set(drawn.map(({ emblem }) => markup(emblem))).size).toBe(60);
});

test('every plant differs in shape, and not only in colour, at each stage after its seed', () => {
  for (const stage of ['young', 'grown', 'ripe', 'wilted', 'rotten'] as const) {
    const outlines = plants.map((plant) => markup(plantAt(plant, stage)).replace(/#\w{6}/g, ''));
    expect(new Set(outlines).size).toBe(plants.length);
  }
});
