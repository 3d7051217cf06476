import { describe, expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { translate } from '#shared/words/translate.ts';
import { deduceLine } from '../computer/deduce';
import { generate } from '../computer/generate';
import { solutionNear } from '../computer/search';
import { presets } from '../presets';
import { answerTo, gameOf, hintsThrough, locks, ones, play, small, switches } from '../puzzles.testing';
import type { RulloPosition } from '../schemas';
import { marksFor } from './help';
import { hintInWords } from './hint-words';
import { cellsOf, metLines } from './puzzle';
import { view } from './view';

const [hint, check] = [{ type: 'hint' }, { type: 'check' }] as const;
const fresh = gameOf(small);

test.each([
  [[9, 2, 3, 1], 5, null, 'Too big: Row 1 needs 5, and the 9 is too big.'],
  [[9, 2, 3, 1], 0, null, 'Too big: Row 1 must add up to 0, so none of its numbers can stay.'],
  [[9, 2, 3, 1], 15, null, 'No room left: Row 1 needs 15, exactly what its remaining numbers add up to.'],
  [[3, 2, 3, 4], 4, true, 'No room left: Row 1 already makes 4 with what is certain, so nothing else can stay.'],
  [[9, 2, 3, 4], 9, true, 'No room left: Row 1, with 4 certain, needs 5 more, and the 9 is too big.'],
  [[9, 2, 3, 1], 12, null, 'Essential: Row 1 needs 12, and without the 9 it could only reach 6.'],
  [[3, 2, 4, 6], 9, null, 'The lone odd: Row 1 needs 9, which is odd, and the 3 is the only odd number still open.'],
  [[3, 2, 4, 6], 6, null, 'The lone odd: Row 1 needs 6, which is even, and the 3 is the only odd number still open.'],
  [[2, 7, 3, 4], 7, null, 'In no sum: Row 1 needs 7, and no way to make it uses the 2 (7, 4+3).'],
  [[9, 5, 5, 8], 14, null, 'In every sum: Row 1 needs 14, and the 9 is in every way to make it (9+5).'],
  [[5, 7, 3, 4, 6], 18, null, 'The excess: Row 1 is 7 over, and no way to remove that uses the 5 (7, 4+3).'],
  [[1, 7, 7, 7, 5, 5, 5], 29, null, 'Biggest first: Row 1 is 8 over, and the 1 is in every way to remove that (7+1).'],
])('a row of %j that needs %i is named and explained', (row, target, lastIs, words) => {
  const puzzle = { size: row.length, values: row, targets: [target] };
  const known = row.map((_, cell) => (cell === 3 ? lastIs : null));
  const [first] = deduceLine(puzzle, known, 0);
  const { name, why } = hintInWords(puzzle, first, row.map(Boolean));
  expect(`${translate(name, 'en')}: ${translate(why, 'en')}`).toBe(words);
});

test('a hint starts with a nudge, which names a line and a technique and keeps the cell back', () => {
  expect(answerTo(fresh, hint)).toBe('Too big. Look at row 1. A number greater than the target goes.');
  const nudged = play(fresh, hint);
  expect([view(nudged).nudge, view(nudged).hint]).toEqual([{ topic: 'tooBig', line: 0 }, null]);
  expect(answerTo(nudged, hint)).toBe(
    'Too big. Row 1 needs 5, and the 9 is too big. Switch off the 9 at row 1, column 2.',
  );
});

test('after a move, the next hint starts with a nudge again', () => {
  expect(play(fresh, hint, ...switches(1), hint)).toMatchObject({ nudge: { line: 0 }, hint: null });
});

test('a hint skips what the player has rightly switched off, even unlocked', () => {
  expect(play(fresh, ...switches(1), hint, hint).hint).toMatchObject({ cell: 3, on: false });
});

test.each(['easy', 'medium', 'hard'] as const)(
  'on %s boards no hint is about a line that is met, and each cell to keep lies in a later hint’s line',
  (preset) => {
    for (const seed of range(15)) {
      const board = generate(presets[preset], seed);
      const hints = hintsThrough(board);
      let on = board.solution.map(() => true);
      for (const [index, step] of hints.entries()) {
        expect(metLines(board.puzzle, on)[step.line]).toBe(false);
        const later = hints.slice(index + 1).flatMap(({ line }) => cellsOf(board.puzzle.size, line));
        expect(!step.on || later.includes(step.cell)).toBe(true);
        on = on.with(step.cell, step.on);
      }
    }
  },
);

test('a cell that is wrongly off is told before any deduction, and is to be switched back on', () => {
  const slipped = play(fresh, ...switches(15));
  expect(answerTo(slipped, hint)).toMatch(/^A mistake\. Look at row 4\./);
  expect(answerTo(play(slipped, hint), hint)).toMatch(/Switch the 4 at row 4, column 4 back on, and lock it\.$/);
  expect(answerTo(play(slipped, hint, hint, ...switches(15)), hint)).toMatch(
    /Leave the 4 at row 4, column 4 on, and lock it\.$/,
  );
});

test('a wrong lock is told before any deduction', () => {
  expect(answerTo(play(fresh, ...locks(0, 12), hint), hint)).toBe(
    'A mistake. There is a wrongly locked 8. Unlock the 8 at row 4, column 1.',
  );
});

test('by the original rules a check says only whether the locks are right, and unlocked mistakes do not count', () => {
  expect(answerTo(play(fresh, ...locks(0), ...switches(2)), check)).toBe('All your locks are right so far.');
  expect(answerTo(play(fresh, ...locks(0, 1)), check)).toBe('At least one lock is wrong.');
  expect(() => play(fresh, check)).toThrow('noLocks');
});

test('by the original rules a check halves the points, and makes the game assisted', () => {
  expect(play(fresh, ...switches(1, 3, 6), ...locks(1), check)).toMatchObject({ points: 3, assisted: true });
});

test('a nudge is help but costs no points, its cell halves them, and the same hint again is free', () => {
  const nudged = play(fresh, ...switches(10, 12), hint);
  expect(nudged).toMatchObject({ points: 4, assisted: true });
  expect([play(nudged, hint).points, play(nudged, hint, hint).points]).toEqual([2, 2]);
});

describe('on a board with several solutions', () => {
  const open = gameOf(ones(4, 3));
  const answered = (state: RulloPosition) =>
    ({ type: 'found', solution: solutionNear(ones(4, 3), marksFor(state, state.searching)) }) as const;
  const spare = open.guide.indexOf(true);

  test('a hint admits that nothing can be deduced, and gives a cell of a solution', () => {
    expect(play(open, hint, hint).hint).toEqual({ reason: 'stuck', cell: open.guide.indexOf(false), on: false });
  });

  test('locks are right if any solution agrees with them, which a search finds out', () => {
    const waiting = play(open, ...switches(spare), ...locks(spare), check);
    expect(waiting).toMatchObject({ searching: 'check', assisted: false });
    expect(answerTo(waiting, answered(waiting))).toBe('All your locks are right so far.');
  });

  test('locks that no solution agrees with are wrong', () => {
    const waiting = play(open, ...switches(0, 1), ...locks(0, 1, 15), hint);
    const again = play(waiting, answered(waiting), hint);
    expect(answerTo(again, answered(again))).toMatch(/There is a wrongly locked 1\. Unlock the 1 at row 1,/);
  });

  test('a cell off is no mistake if any solution has it off', () => {
    const waiting = play(open, ...switches(spare), hint);
    expect(play(waiting, answered(waiting)).nudge?.topic).toBe('noDeduction');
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
