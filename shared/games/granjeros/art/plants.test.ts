import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { sayCrop } from '../messages';
import { limits } from '../setup';
import { markup } from './drawing';
import { plants, plantsFor } from './plants';
import { plantAt } from './stages';

const outline = (drawing) => markup(drawing).replace(/#\w{6}/g, '');

test('a crop is drawn as the plant that it is named for, whatever its case, accents, number or language', () => {
  const drawn = plantsFor(['MAÍZ', 'Papas', 'tomate cherry', 'Strawberries', 'Girasoles']);
  expect(drawn.map(({ names }) => names[0])).toEqual(['maiz', 'papa', 'tomate', 'frutilla', 'girasol']);
});

test('our six crops have their own plants in both languages', () => {
  for (const language of ['es', 'en']) {
    const drawn = plantsFor(Object.values(sayCrop.catalog).map((wording) => wording[language]));
    expect(drawn.map(({ names }) => names[0])).toEqual(['lechuga', 'papa', 'trigo', 'maiz', 'tomate', 'uva']);
    expect(plants).toEqual(expect.arrayContaining(drawn));
  }
});

test.each([
  ['Algodón', 'algodon'],
  ['Apples', 'manzana'],
  ['Morrones', 'pimiento'],
  ['Sandía', 'sandia'],
  ['Maíces', 'maiz'],
  ['Cebada', 'trigo'],
  ['Cherry tomatoes', 'tomate'],
  ['Semillas de girasol', 'girasol'],
])('%s is drawn as %s', (name, kind) => {
  expect(plantsFor([name])[0].names[0]).toBe(kind);
});

test.each([
  'A',
  '',
  '稲',
  'Aceituna',
  'Arándano',
  'Cereza',
  'Yerba',
  'Maní',
  'Ajo',
  'Melón',
  'Rabanito',
  'Sorgo',
  'Caña de azúcar',
  'Flor de Jamaica',
  'Papaya',
  'Pineapple',
  'Sweet potatoes',
  'Trigo sarraceno',
  'Tomate de árbol',
  'Coles de Bruselas',
  'Coffee beans',
  'Grape tomato',
])('"%s" is not drawn as another crop', (name) => {
  const [drawn] = plantsFor([name]);
  expect(drawn.names).toEqual([]);
  for (const part of ['emblem', 'green', 'ripe']) {
    expect(plants.map((plant) => outline(plant[part]))).not.toContain(outline(drawn[part]));
  }
});

test('no name stands for two plants', () => {
  const names = plants.flatMap((plant) => plant.names);
  expect(new Set(names).size).toBe(names.length);
});

test('sixteen unknown crops differ in shape, and not only in colour', () => {
  const drawn = plantsFor(range(16).map(String));
  expect(new Set(drawn.map(({ emblem }) => outline(emblem))).size).toBe(16);
  expect(new Set(drawn.map(({ ripe }) => outline(ripe))).size).toBe(16);
});

test('crops that share a plant differ in shape, and the first has it unmarked', () => {
  const drawn = plantsFor(['Trigo', 'Cebada', 'Centeno']);
  expect(drawn[0]).toBe(plants[0]);
  expect(new Set(drawn.map(({ emblem }) => outline(emblem))).size).toBe(3);
  expect(new Set(drawn.map(({ ripe }) => outline(ripe))).size).toBe(3);
});

test.each(['Cultivo', 'Tomate'])(
  'the most crops that a game can have, all called %s, have different emblems',
  (name) => {
    const drawn = plantsFor(range(limits.crops).map((index) => `${name} ${index}`));
    expect(new Set(drawn.map(({ emblem }) => markup(emblem))).size).toBe(limits.crops);
  },
);

test('sixty crops have sixty different emblems, two of one kind among them', () => {
  const drawn = plantsFor(['Trigo', 'Cebada', ...range(58).map(String)]);
  expect(new Set(drawn.map(({ emblem }) => markup(emblem))).size).toBe(60);
});

test('every plant differs in shape, and not only in colour, at each stage after its seed', () => {
  for (const stage of ['young', 'grown', 'ripe', 'wilted', 'rotten'] as const) {
    const outlines = plants.map((plant) => outline(plantAt(plant, stage)));
    expect(new Set(outlines).size).toBe(plants.length);
  }
});
