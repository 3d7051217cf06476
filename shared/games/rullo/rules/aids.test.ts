import { describe, expect, test } from 'vitest';
import { allExtras } from '../presets';
import { answerTo, gameOf, locks, play, small, switches } from '../puzzles.testing';
import type { RulloAction, RulloPosition } from '../schemas';
import { parseCommand } from './commands';
import { undo } from './rules';
import { view } from './view';

const [hint, check] = [{ type: 'hint' }, { type: 'check' }] as const;
const aided = gameOf(small, { extras: allExtras });
const lockLines = (...lines: number[]): RulloAction => ({ type: 'lockLines', lines });
const lockedIn = ({ locked }: RulloPosition) => locked.flatMap((isLocked, cell) => (isLocked ? [cell] : []));

describe('locking a line', () => {
  // The first row is met, and so are the second and fourth columns.
  const rowDone = play(aided, ...switches(1, 3));

  test('locks all its cells, on and off, and takes no move; doing it again unlocks them', () => {
    const locked = play(rowDone, lockLines(0));
    expect([lockedIn(locked), locked.moves, locked.assisted]).toEqual([[0, 1, 2, 3], 2, false]);
    expect(lockedIn(play(locked, lockLines(0)))).toEqual([]);
  });

  test('of a row and a column, takes only those that are met', () => {
    expect(lockedIn(play(rowDone, lockLines(0, 4)))).toEqual([0, 1, 2, 3]);
    expect(lockedIn(play(rowDone, lockLines(0, 5)))).toEqual([0, 1, 2, 3, 5, 9, 13]);
    expect(() => play(rowDone, lockLines(1, 4))).toThrow('lineNotMet');
    expect(() => play(rowDone, lockLines(8))).toThrow('noSuchCell');
  });

  test('is undone in one step, which leaves earlier locks alone and is no help', () => {
    const actions = [...locks(2), lockLines(0)];
    const state = play(rowDone, ...actions);
    const plan = undo({ state, played: actions.map((action) => ({ by: { seat: 0 }, automatic: false, action })) });
    expect(plan.value.fair).toBe(true);
    expect(lockedIn(play(state, plan.value.compensate))).toEqual([2]);
  });

  test('is refused by the original rules', () => {
    expect(() => play(gameOf(small), ...switches(1, 3), lockLines(0))).toThrow('noAids');
  });

  test.each([
    ['lock row 2', { value: { actions: [lockLines(1)] } }],
    ['Bloquear columna 4', { value: { actions: [lockLines(7)] } }],
    ['lock column 5', { reason: { key: 'noSuchCell' } }],
    ['switch row 1', { reason: { key: 'unknownCommand' } }],
  ])('is typed: “%s”', (line, meaning) => {
    expect(parseCommand(line, view(aided))).toMatchObject(meaning);
  });
});

test('a check looks at the cells switched off too', () => {
  expect(answerTo(play(aided, ...switches(1)), check)).toBe('All that you have switched off or locked is right.');
  expect(answerTo(play(aided, ...switches(1, 2)), check)).toMatch(/is wrong/);
  expect(answerTo(play(aided, ...switches(1), ...locks(3)), check)).toMatch(/is wrong/);
  expect(() => play(aided, check)).toThrow('noMarks');
});

test('a nudge and the sums are free, and a hint’s cell or a check costs two points', () => {
  const after = (...actions: RulloAction[]) => play(aided, ...switches(1, 3, 6, 10), ...actions).points;
  expect([after(hint), after({ type: 'sums', cell: 0 }), after(hint, hint), after(check)]).toEqual([8, 8, 6, 6]);
  expect(play(aided, hint, hint).points).toBe(0);
});
