import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { itemAt } from '#shared/lists.ts';
import { allSolutions, everyLine } from '../computer/brute-force.testing';
import { techniques, type Technique } from '../computer/techniques';
import { writeCode } from '../files/code';
import { answerTo, hintsThrough, locks, play, switches } from '../puzzles.testing';
import { following, topicOf } from '../rules/hint';
import type { Puzzle } from '../rules/puzzle';
import { start } from '../rules/rules';
import { setupSchema } from '../schemas';
import { course, ladder, nextStage, stageAfter } from './course';
import { stageSetup } from './stage-setup';

interface Line {
  readonly target: number;
  /** What the open numbers must add up to. */
  readonly need: number;
  readonly value: number;
  /** The open numbers other than `value`. */
  readonly others: readonly number[];
}

const total = (numbers: readonly number[]) => numbers.reduce((a, b) => a + b, 0);
const sumsOf = (numbers: readonly number[]) => numbers.reduce((sums, n) => [...sums, ...sums.map((s) => s + n)], [0]);
const inNone = ({ need, value, others }: Line) => !sumsOf(others).includes(need - value);
const inAll = ({ need, others }: Line) => !sumsOf(others).includes(need);
const never = () => false;

/** When each technique says that a number goes or stays, written from its lesson and not from the product's code. */
const meanings: Record<Technique, Record<'goes' | 'stays', (line: Line) => boolean>> = {
  tooBig: { goes: ({ value, target }) => value > target, stays: never },
  noRoom: {
    goes: ({ value, need }) => value > need,
    stays: ({ value, others, need }) => value + total(others) === need,
  },
  essential: { goes: never, stays: ({ others, need }) => total(others) < need },
  loneOdd: {
    goes: ({ value, others, need }) => value % 2 === 1 && others.every((n) => n % 2 === 0) && need % 2 === 0,
    stays: ({ value, others, need }) => value % 2 === 1 && others.every((n) => n % 2 === 0) && need % 2 === 1,
  },
  noSum: { goes: (line) => line.others.length < 4 && inNone(line), stays: never },
  everySum: { goes: never, stays: (line) => line.others.length < 4 && inAll(line) },
  excess: {
    goes: (line) => line.others.length < 6 && inNone(line),
    stays: (line) => line.others.length < 6 && inAll(line),
  },
  biggestFirst: { goes: inNone, stays: inAll },
};

/** Whether switching off just what these techniques show to go meets every target. */
function isSolvedBy({ size, values, targets }: Puzzle, allowed: readonly Technique[]): boolean {
  const settled = new Map<number, boolean>();
  const valuesAt = (cells: number[]) => cells.map((cell) => itemAt(values, cell));
  for (let before = -1; before < settled.size;) {
    before = settled.size;
    everyLine(size).forEach((cells, index) => {
      for (const cell of cells.filter((at) => !settled.has(at))) {
        const target = itemAt(targets, index);
        const need = target - total(valuesAt(cells.filter((at) => settled.get(at))));
        const others = valuesAt(cells.filter((at) => at !== cell && !settled.has(at)));
        const line = { target, need, others, value: itemAt(values, cell) };
        for (const verdict of ['goes', 'stays'] as const) {
          if (allowed.some((technique) => meanings[technique][verdict](line))) {
            settled.set(cell, verdict === 'stays');
          }
        }
      }
    });
  }
  return everyLine(size).every(
    (cells, line) => total(valuesAt(cells.filter((cell) => settled.get(cell) !== false))) === targets[line],
  );
}

test.each(course)('$id has one solution, and needs its technique and nothing later', (stage) => {
  const setup = setupSchema.parse(stageSetup(stage));
  const { puzzle, solution } = setup;
  const rank = techniques.indexOf(stage.technique);
  expect(allSolutions(puzzle)).toEqual([solution]);
  expect(isSolvedBy(puzzle, techniques.slice(0, rank))).toBe(false);
  expect(isSolvedBy(puzzle, techniques.slice(0, rank + 1))).toBe(true);

  const named = new Set(hintsThrough(setup).map((hint) => topicOf(puzzle, hint)));
  expect(named).toContain(stage.technique);
  expect(techniques.slice(0, rank + 1)).toEqual(expect.arrayContaining([...named]));
});

test('the ladder has 64 different puzzles, and each id keeps its board for ever', () => {
  const codes = course.map((stage) => writeCode(stageSetup(stage).puzzle));
  expect([ladder.length, new Set(codes).size]).toEqual([64, course.length]);
  const listing = course.map(({ id }, index) => `${id} ${codes[index]}`).join('\n');
  expect(createHash('sha256').update(listing).digest('hex')).toBe(
    'aa480f185b6edd6032c1d12321b2914d36fe628af98229845b37bdb362f88c03',
  );
});

test('a lesson leads to its rungs, and the last of those to the next lesson', () => {
  expect([0, 1, 8].map((index) => stageAfter(itemAt(course, index))?.id)).toEqual([
    'tooBig-1',
    'tooBig-2',
    'noRoom-lesson',
  ]);
  expect(stageAfter(itemAt(course, course.length - 1))).toBeUndefined();
});

test.each([
  [[], 'tooBig-lesson'],
  [['tooBig-2', 'tooBig-lesson', 'tooBig-1'], 'tooBig-3'],
  [['tooBig-lesson', 'excess-lesson'], 'excess-1'],
  [['tooBig-lesson', 'biggestFirst-8'], 'tooBig-1'],
  [course.map(({ id }) => id), undefined],
])('the next step follows the latest one done, and then goes back to what was skipped (%#)', (done, next) => {
  expect(nextStage(done)?.id).toBe(next);
});

describe('a lesson', () => {
  test.each(course.filter(({ rung }) => rung === 0))(
    '$id works its technique through once, nudges towards it again, and is won with no mark of help',
    (lesson) => {
      let state = start(stageSetup(lesson));
      expect(state.hint && topicOf(state.setup.puzzle, state.hint)).toBe(lesson.technique);
      const nudged = [];
      while (!state.ending) {
        expect(state.nudge !== null).toBe(state.moves > 0);
        nudged.push(state.nudge?.topic);
        const shown = play(state, { type: 'hint' });
        state = play(shown, ...following(shown.hint, shown));
      }
      expect(nudged).toContain(lesson.technique);
      expect(state).toMatchObject({ ending: 'won', assisted: false, hint: null, nudge: null });
    },
  );

  test('lets no mistake onto the board, though a rung does', () => {
    const [lesson, rung] = course.map((stage) => start(stageSetup(stage)));
    expect(answerTo(lesson, { type: 'switch', cell: lesson.guide.indexOf(true) })).toMatch(/has to stay/);
    expect(() => play(lesson, ...locks(lesson.guide.indexOf(false)))).toThrow('lessonDrops');
    expect(play(rung, ...switches(rung.guide.indexOf(true)))).toMatchObject({ moves: 1, nudge: null });
  });
});
