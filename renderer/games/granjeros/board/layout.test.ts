import { expect, test } from 'vitest';
import { cellRect } from '#renderer/stage/geometry.ts';
import { range } from '#shared/lists.ts';
import { cameraHolding, cameraShowing, cellsAlong, fieldPoint, inSight, layOut, mostZoom, wholeField } from './layout';

const board = { width: 540, height: 320 };
const large = { rows: 20, columns: 20 };

test('at any zoom, the camera can bring every corner wholly into sight', () => {
  for (const zoom of range(mostZoom(large) + 1)) {
    for (const cell of [0, 19].flatMap((row) => [0, 19].map((column) => ({ row, column })))) {
      const layout = layOut(board, large, cameraShowing(board, large, { zoom, row: 10, column: 10 }, cell));
      const { x, y, width, height } = cellRect(layout, cell);
      expect(Math.min(x, y)).toBeGreaterThanOrEqual(layout.ruler);
      expect(x + width).toBeLessThanOrEqual(board.width);
      expect(y + height).toBeLessThanOrEqual(board.height);
    }
  }
});

test('zooming keeps the same plot under the pointer', () => {
  const pointer = { x: 300, y: 140 };
  const held = fieldPoint(layOut(board, large, wholeField), pointer);
  const after = fieldPoint(layOut(board, large, cameraHolding(board, large, 4, held, pointer)), pointer);
  expect(after.row).toBeCloseTo(held.row, 1);
  expect(after.column).toBeCloseTo(held.column, 1);
});

test('on a zoomed field, a stroke off the board or onto the rulers stops at the last plot in sight', () => {
  const layout = layOut(board, large, { zoom: 4, row: 10, column: 10 });
  expect(inSight(board, layout, { x: 900, y: 2 })).toEqual({ x: board.width - 1, y: layout.ruler });
  expect(inSight(board, layout, { x: 200, y: 100 })).toEqual({ x: 200, y: 100 });
});

test('a stroke that jumps across the field, and off it, takes every plot on its way', () => {
  const cells = cellsAlong({ rows: 2, columns: 5 }, { row: 1.5, column: 0.5 }, { row: 1.5, column: 9 });
  expect([...new Set(cells.map(({ row, column }) => `${row},${column}`))]).toEqual(['1,0', '1,1', '1,2', '1,3', '1,4']);
});
