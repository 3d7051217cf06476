import { expect, test } from 'vitest';
import { marketFrom, orchard, TypedGame } from '#shared/games/granjeros/farm.testing.ts';
import { lessonFor } from './lessons';

const lesson = ({ state, farm }: TypedGame) => lessonFor(state.setup, farm);

test('the guide leads from sowing to the first sale, and then leaves', () => {
  const game = new TypedGame();
  const lines = ['status', 'sow ajo 1 1', 'water all', 'end', 'harvest all', 'ship all'];
  expect(lines.map((line) => lesson(game.type(line)))).toEqual(['sow', 'water', 'end', 'harvest', 'ship', null]);
});

test('the guide asks for watering only while the tank can water some plot', () => {
  const game = new TypedGame().give({ water: 3 }).type('sow yerba mate 1 1', 'sow yerba mate 1 2', 'water all');
  expect([game.farm.water, lesson(game)]).toEqual([1, 'cannotWater']);
  expect(lesson(game.type('sow ajo 1 3'))).toBe('water');
});

test('the guide asks for sowing only if some seed can be paid for, watered and harvested', () => {
  const thirsty = marketFrom('Arroz,1,1,9,0,6', null);
  expect(lesson(new TypedGame(thirsty).give({ water: 5 }))).toBe('cannotSow');
  expect(lesson(new TypedGame(thirsty).give({ water: 6, coins: 0 }))).toBe('cannotSow');
  expect(lesson(new TypedGame(orchard, { turns: 1 }))).toBe('cannotSow');
});

test('the guide does not ask for a shipment that would lose money', () => {
  const game = new TypedGame(marketFrom('Ajo,1,1,6,0,1', 'Ushuaia,3000,9,Ajo'));
  expect(lesson(game.type('end').give({ store: [0] }))).toBeNull();
});
