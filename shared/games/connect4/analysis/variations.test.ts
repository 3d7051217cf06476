import { expect, test } from 'vitest';
import { continued, withLine, withoutMove } from './variations';

const tree = [[3, 3, 4], [3, 2, 2, 1], [0]].reduce(withLine, []);

test('another move opens a variation, and leaves the main line', () => {
  expect([[], [3, 2], [0]].map((line) => continued(tree, line))).toEqual([[3, 3, 4], [3, 2, 2, 1], [0]]);
});

test('a move that was tried before opens none', () => {
  expect(withLine(tree, [3, 2])).toEqual(tree);
});

test('deleting a move takes what follows it, and the next variation takes its place', () => {
  expect(continued(withoutMove(tree, [3, 3]), [3, 3, 4])).toEqual([3]);
  expect(continued(withoutMove(tree, [3, 3]), [])).toEqual([3, 2, 2, 1]);
});
