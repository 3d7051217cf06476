import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { reasonOf } from '#shared/text/user-file.testing.ts';
import { withNames } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';
import { classicSize, type Board } from './board';
import { after, dropped, everySize, randomGame } from './positions.testing';
import { drop, results, setUp, start, view } from './rules';

const small = { columns: 4, rows: 4 };

/** Every "column,row" that is part of four equal discs in a line, found by trying each start and direction. */
function naiveScan({ columns, rows, stacks }: Board): string[] {
  const found = new Set<string>();
  for (const column of range(columns)) {
    for (const row of range(rows).filter((row) => stacks[column]?.[row] !== undefined)) {
      for (const [across = 0, up = 0] of [
        [1, 0],
        [0, 1],
        [1, 1],
        [-1, 1],
      ]) {
        const cells = range(4).map((step) => [column + step * across, row + step * up] as const);
        if (cells.every(([x, y]) => stacks[x]?.[y] === stacks[column]?.[row])) {
          cells.forEach((cell) => found.add(cell.join()));
        }
      }
    }
  }
  return [...found].sort();
}

describe('winning', () => {
  test.each(everySize)('the winning cells are those that a naive scan finds, on $columns×$rows', (size) => {
    const agrees = fc.property(fc.nat(), (seed) => {
      const states = randomGame(size, seed);
      const seen = states.map((state) => view(state).winningCells.map(({ column, row }) => `${column},${row}`));
      expect(seen.map((cells) => cells.sort())).toEqual(states.map(naiveScan));
    });
    fc.assert(agrees, { seed: 100 * size.columns + size.rows, numRuns: 5 });
  });

  test.each([
    ['a row', '1122334'],
    ['a column', '1212121'],
    ['a rising diagonal', '12233434474'],
    ['a falling diagonal', '76655454414'],
  ])('four in %s win', (_name, moves) => {
    expect(view(after(moves))).toMatchObject({ winner: 0, toMove: null, winningCells: { length: 4 } });
  });

  test('a disc that joins two runs wins with all of their cells', () => {
    expect(view(after('112244553')).winningCells).toHaveLength(5);
  });

  test('a line made with the last free cell is a win', () => {
    const state = after('2431222343144311', small);
    expect(state.stacks.flat()).toHaveLength(16);
    expect(results(state)?.map(({ outcome }) => outcome)).toEqual(['lost', 'won']);
  });

  test('a full board with no line is a draw', () => {
    expect(results(after('4311124442322313', small))?.map(({ outcome }) => outcome)).toEqual(['draw', 'draw']);
  });

  test('the winner scores their discs, and a win from a head start is assisted', () => {
    expect(results(after('1212121'))?.[0]).toEqual({ outcome: 'won', score: 4, assisted: false });
    const pasted = start(unwrap(setUp({ ...classicSize, first: 0, position: '121212' })));
    expect(results(pasted)).toBeNull();
    expect(results(dropped(pasted, 0))?.[0]?.assisted).toBe(true);
  });

  test('the events name the player, the cell and the win', () => {
    const step = drop(after('121212'), 0);
    const events = step.ok ? step.events : [];
    expect(
      events.map((event) =>
        translate(
          withNames(event, (seat) => `P${seat}`),
          'en',
        ),
      ),
    ).toEqual(['P0: disc in column 1, row 4.', 'Four in a row! P0 wins.']);
  });
});

test.each([
  ['111111', 0, 'columnFull'],
  ['', 7, 'noSuchColumn'],
  ['', -1, 'noSuchColumn'],
  ['1212121', 3, 'gameOver'],
])('after "%s", a drop at index %i is refused as %s', (moves, column, key) => {
  expect(drop(after(moves), column)).toMatchObject({ ok: false, reason: { key } });
});

describe('a pasted position', () => {
  test('may have spaces and capitals, and its first disc is that of the side that starts', () => {
    const setup = unwrap(setUp({ columns: 12, rows: 4, first: 1, position: ' 4 A\nc ' }));
    expect(setup).toMatchObject({ notation: '4ac', turn: 0 });
    expect([setup.stacks[3], setup.stacks[9], setup.stacks[11]]).toEqual([[1], [0], [1]]);
  });

  test.each([
    ['448', 'Move 3 of the position is “8”, where a column from 1 to 7 was expected.'],
    ['40', 'Move 2 of the position is “0”, where a column from 1 to 7 was expected.'],
    ['1111111', 'Move 7 of the position goes into column 1, which is already full.'],
    ['12121213', 'That position leaves nothing to play: the game ends with move 7.'],
  ])('such as %s is refused, and the move at fault is named', (position, reason) => {
    expect(reasonOf(setUp({ ...classicSize, first: 0, position }))).toBe(reason);
  });
});
