import { expect, test } from 'vitest';
import { Chance } from '#shared/chance.ts';
import { range } from '#shared/lists.ts';
import { classicSize } from '../board';
import { built, wasmProver } from '../solver/solvers.testing';
import { faultsOf, keyOf } from './check';
import { dailyPuzzle, nextPuzzle } from './choose';
import { lessons } from './lessons';
import { readPuzzles, themes } from './puzzle';
import { firstRating, ratingAfter } from './rating';
import { scorerFor } from './scores';
import { ideaOf } from './sketches';
import { ratingReached } from './solving.testing';

const puzzles = readPuzzles(built('puzzles.txt').toString());
const steps = Object.values(lessons).flat();
const exact = scorerFor(wasmProver(classicSize));
const ofTheme = (theme: string) => puzzles.filter((puzzle) => puzzle.theme === theme);

test('there are 1,000 puzzles or more, and no position comes twice, mirrored or in a lesson', () => {
  expect(puzzles.length).toBeGreaterThanOrEqual(1000);
  expect(new Set([...puzzles, ...steps].map(({ id }) => keyOf(id))).size).toBe(puzzles.length + steps.length);
});

test('every theme has 60 puzzles or more, and so has every 400 points from 400 to 2400', () => {
  const inBand = (from: number) => puzzles.filter(({ rating }) => rating >= from && rating < from + 400);
  const groups = [...themes.map(ofTheme), ...[400, 800, 1200, 1600, 2000].map(inBand)];
  expect(Math.min(...groups.map(({ length }) => length))).toBeGreaterThanOrEqual(60);
});

test.each(themes)('the solver proves a sample of %s, and its lesson', (theme) => {
  const sample = Chance.fromSeed(1).shuffled(ofTheme(theme)).slice(0, 5);
  expect(lessons[theme].map((step) => step.theme)).toEqual([theme, theme, theme]);
  expect([...sample, ...lessons[theme]].flatMap((puzzle) => faultsOf(puzzle, exact))).toEqual([]);
});

test('the check finds a move that is not the best, and a wrong theme', () => {
  const [puzzle] = ofTheme('block');
  expect(faultsOf({ ...puzzle, line: [(puzzle.line[0] + 1) % 7] }, exact)).toContain('move 1 is not the only best one');
  expect(faultsOf({ ...puzzle, theme: 'odd-even' }, exact)).toEqual([expect.stringContaining(' block ')]);
});

test('every puzzle’s idea has a threat to draw', () => {
  expect([...puzzles, ...steps].filter((puzzle) => ideaOf(puzzle).sketch.threats.length === 0)).toEqual([]);
});

test('a year of days has a different puzzle for each, and a day long ago has one too', () => {
  const days = range(365).map((later) => new Date(Date.UTC(2027, 0, 1 + later)).toISOString().slice(0, 10));
  const ids = days.map((day) => dailyPuzzle(puzzles, day).id);
  expect(new Set(ids).size).toBe(365);
  expect(puzzles).toContain(dailyPuzzle(puzzles, '1950-06-01'));
});

test.each([500, 1200, 2000])('a player rated %i is served a puzzle within 150 of that', (rating) => {
  for (const seed of range(10)) {
    expect(Math.abs(nextPuzzle(puzzles, new Map(), rating, seed).rating - rating)).toBeLessThanOrEqual(150);
  }
});

test('no puzzle comes again until all have been tried, and then the one tried longest ago does', () => {
  const some = ofTheme('block');
  const tries = new Map<string, boolean>();
  some.forEach(() => tries.set(nextPuzzle(some, tries, 1000, 7).id, true));
  expect(tries.size).toBe(some.length);
  expect(nextPuzzle(some, tries, 1000, 7).id).toBe([...tries.keys()][0]);
});

test('a try moves the rating as Glicko-2’s formulas say', () => {
  // By the formulas, for 1000 ± 350 against 1000 ± 100: g = 0.953, v = 4.403, and the new φ² = 2.113.
  expect(ratingAfter(firstRating, 1000, true)).toMatchObject({
    value: expect.closeTo(1175, 0),
    deviation: expect.closeTo(252.5, 0),
  });
  expect(ratingAfter(firstRating, 1000, false).value).toBeCloseTo(825, 0);
});

test('simulated players of three strengths are in the right order after 30 puzzles', () => {
  for (const seed of range(20)) {
    const chance = Chance.fromSeed(seed);
    const [weak, middling, strong] = [700, 1300, 1900].map((strength) =>
      ratingReached(puzzles, 30, seed, ({ rating }) => chance.happens(1 / (1 + 10 ** ((rating - strength) / 400)))),
    );
    expect(weak, `seed ${seed}`).toBeLessThan(middling);
    expect(middling, `seed ${seed}`).toBeLessThan(strong);
  }
});
