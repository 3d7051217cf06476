import { describe, expect, test } from 'vitest';
import { translate } from '#shared/words/translate.ts';
import { deduceLine } from '../computer/deduce';
import { solutionNear } from '../computer/search';
import { answerTo, gameOf, locks, ones, play, small, switches } from '../puzzles.testing';
import type { RulloPosition } from '../schemas';
import { hintInWords, locksOf } from './hint';

const [hint, check] = [{ type: 'hint' }, { type: 'check' }] as const;
const fresh = gameOf(small);

test.each([
  [[9, 2, 3, 1], 5, null, 'Row 1 needs 5, and the 9 is too big.'],
  [[9, 2, 3, 1], 12, null, 'Row 1 needs 12, and without the 9 it could only reach 6.'],
  [[9, 2, 3, 1], 15, null, 'Row 1 needs 15, exactly what its remaining numbers add up to.'],
  [[9, 2, 3, 1], 0, null, 'Row 1 must add up to 0, so none of its numbers can stay.'],
  [[9, 2, 3, 4], 4, true, 'Row 1 already makes 4 with what is locked, so nothing else can stay.'],
  [[9, 2, 3, 4], 9, true, 'Row 1 needs 5 on top of what is locked, and the 9 is too big.'],
  [[9, 5, 5, 8], 14, null, 'Row 1 needs 14, and the 9 is in every way to make it (9+5).'],
  [[2, 7, 3, 4], 7, null, 'Row 1 needs 7, and no way to make it uses the 2 (7, 4+3).'],
])('a row of %j that needs %i is explained', (row, target, lastIs, words) => {
  const puzzle = { size: 4, values: [...row, ...small.values.slice(4)], targets: small.targets.with(0, target) };
  const known = puzzle.values.map((_, cell) => (cell === 3 ? lastIs : null));
  const [first] = deduceLine(puzzle, known, 0).map((found) => translate(hintInWords(puzzle, found, fresh.on)[0], 'en'));
  expect(first).toBe(words);
});

test('a hint gives the simplest deduction, and says what to do', () => {
  expect(answerTo(fresh, hint)).toBe(
    'Row 1 needs 5, and the 9 is too big. Switch off the 9 at row 1, column 2, and lock it.',
  );
});

test('a hint skips what the player has rightly switched off, even unlocked', () => {
  expect(play(fresh, ...switches(1), hint).hint).toMatchObject({ cell: 3, on: false });
});

test('a hint about a cell that is wrongly off says to switch it back on', () => {
  const slipped = play(fresh, ...switches(0, 1, 3, 6, 10, 12, 15), ...locks(1, 2, 3));
  expect(answerTo(slipped, hint)).toMatch(/Switch the 2 at row 1, column 1 back on, and lock it\.$/);
  expect(answerTo(play(slipped, ...switches(0)), hint)).toMatch(/Leave the 2 at row 1, column 1 on, and lock it\.$/);
});

test('a wrong lock is told before anything else', () => {
  expect(answerTo(play(fresh, ...locks(0, 12)), hint)).toBe(
    'There is a wrongly locked 8. Unlock the 8 at row 4, column 1.',
  );
});

test('a check says only whether the locks are right, and unlocked mistakes do not count', () => {
  expect(answerTo(play(fresh, ...locks(0), ...switches(2)), check)).toBe('All your locks are right so far.');
  expect(answerTo(play(fresh, ...locks(0, 1)), check)).toBe('At least one lock is wrong.');
  expect(() => play(fresh, check)).toThrow('noLocks');
});

test.each([hint, check])('a $type halves the points and makes the game assisted', (help) => {
  expect(play(fresh, ...switches(1, 3, 6), ...locks(1), help)).toMatchObject({ points: 3, assisted: true });
});

test('the same hint again is free, and the next one is not', () => {
  const hinted = play(fresh, ...switches(10, 12), hint);
  expect([hinted.points, play(hinted, hint).points]).toEqual([2, 2]);
  expect(play(hinted, ...switches(1), hint).points).toBe(2);
});

describe('on a board with several solutions', () => {
  const open = gameOf(ones(4, 3));
  const answered = (state: RulloPosition) =>
    ({ type: 'found', solution: solutionNear(ones(4, 3), locksOf(state)) }) as const;
  const spare = open.guide.indexOf(true);

  test('a hint admits that nothing can be deduced, and gives a cell of a solution', () => {
    expect(play(open, hint).hint).toEqual({ reason: 'stuck', cell: open.guide.indexOf(false), on: false });
  });

  test('locks are right if any solution agrees with them, which a search finds out', () => {
    const waiting = play(open, ...switches(spare), ...locks(spare), check);
    expect(waiting).toMatchObject({ searching: 'check', assisted: false });
    expect(answerTo(waiting, answered(waiting))).toBe('All your locks are right so far.');
  });

  test('locks that no solution agrees with are wrong', () => {
    const waiting = play(open, ...switches(0, 1), ...locks(0, 1, 15), hint);
    expect(answerTo(waiting, answered(waiting))).toMatch(/^There is a wrongly locked 1\. Unlock the 1 at row 1,/);
  });

  test('a search that gave up costs nothing, and a false solution is refused', () => {
    const waiting = play(open, ...switches(spare), ...locks(spare), hint);
    expect(play(waiting, { type: 'found', solution: null })).toMatchObject({
      points: 2,
      assisted: false,
      searching: null,
    });
    expect(() => play(waiting, { type: 'found', solution: open.on })).toThrow('notAsked');
  });
});
