import { expect, test } from 'vitest';
import { ticks } from './coins-chart';

test('an axis starts near the least figure, so that close results are told apart', () => {
  expect(ticks(1179, 1208, 4)).toEqual([1170, 1180, 1190, 1200, 1210]);
  expect(ticks(3, 180, 4)).toEqual([0, 50, 100, 150, 200]);
});

test('an axis has a height even when nobody’s coins changed', () => {
  expect(ticks(24, 24, 4)).toEqual([24, 25]);
});
