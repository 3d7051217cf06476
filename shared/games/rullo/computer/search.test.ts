import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ones } from '../puzzles.testing';
import { countOff, lineSum, linesOf, solves, type Known, type Switches } from '../rules/puzzle';
import { judge } from '../setup';
import { allSolutions } from './brute-force.testing';
import { solutionNear, survey } from './search';

const cells = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 25, maxLength: 25 });

/** Few distinct values give many solutions, and a nudge to two targets often leaves none. */
const boards = fc
  .tuple(cells(fc.integer({ min: 1, max: 3 })), cells(fc.boolean()), fc.nat(2))
  .map(([values, on, nudge]) => {
    const grid = { size: 5, values };
    const shift = (line: number) => (line === 0 || line === 9 ? nudge : 0);
    return { ...grid, targets: linesOf(5).map((line) => lineSum(grid, on, line) + shift(line)) };
  });

test('a survey agrees with brute force on whether there are none, one or several, and on the fewest moves', () => {
  const property = fc.property(boards, (puzzle) => {
    const all = allSolutions(puzzle);
    const { solution, several, complete } = survey(puzzle);
    expect([solution !== null, several, complete]).toEqual([all.length > 0, all.length > 1, true]);
    if (solution) {
      expect(all).toContainEqual(solution);
      expect(countOff(solution)).toBe(Math.min(...all.map(countOff)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the solution near the locks clashes with as few of them as any does', () => {
  const clashes = (locks: Known, on: Switches) => locks.filter((lock, cell) => lock === !on[cell]).length;
  const property = fc.property(boards, cells(fc.option(fc.boolean(), { freq: 2 })), (puzzle, locks) => {
    const all = allSolutions(puzzle);
    fc.pre(all.length > 0);
    const near = solutionNear(puzzle, locks) ?? [];
    expect(all).toContainEqual(near);
    expect(clashes(locks, near)).toBe(Math.min(...all.map((on) => clashes(locks, on))));
  });
  fc.assert(property, { seed: 2, numRuns: 150 });
});

test('a board of ones, with its billions of solutions, is settled in a few positions', () => {
  const { solution, several, complete, positions } = survey(ones(8, 4));
  expect([solves(ones(8, 4), solution ?? []), several, complete]).toEqual([true, true, true]);
  expect(positions).toBeLessThan(1000);
});

/** Each line can be met, but the three rows of seven need more than the three thin columns have to give. */
const impossible = { ...ones(8, 0), targets: [4, 4, 4, 4, 4, 7, 7, 7, 1, 1, 2, 7, 7, 7, 8, 8] };

test('a board of ones that no single line rules out is still found to have no solution', () => {
  expect(survey(impossible)).toMatchObject({ solution: null, complete: true });
});

test('a search that runs out of budget says that it gave up, and never that there is no solution', () => {
  const findings = survey(impossible, { budget: 3 });
  expect(findings).toMatchObject({ solution: null, complete: false });
  expect(judge('a.cnf', impossible, findings)).toMatchObject({ ok: false, reason: { key: 'searchGaveUp' } });
  expect(solutionNear(impossible, Array<null>(64).fill(null), { budget: 3 })).toBeNull();
});

test('a solution found before the budget ran out is kept, with a warning', () => {
  const judged = judge('a.cnf', ones(8, 4), survey(ones(8, 4), { budget: 1 }));
  expect(judged).toMatchObject({ value: { data: { solutions: 'unknown' }, warnings: [{ key: 'searchCutShort' }] } });
});

test('a cancelled search stops early', () => {
  const mixed = { ...ones(8, 6), values: Array.from({ length: 64 }, (_, cell) => 1 + (((cell * cell) % 7) % 2)) };
  const cut = survey(mixed, { cancelled: () => true });
  expect(cut.complete).toBe(false);
  expect(cut.positions).toBeLessThan(survey(mixed).positions);
});

test('the largest board of the largest numbers is searched exactly', () => {
  const values = ones(8, 0).values.map((_, cell) => (cell % 8 === cell >> 3 ? 18 : 19));
  const diagonalOff = { size: 8, values, targets: ones(8, 133).targets };
  expect(survey(diagonalOff)).toMatchObject({ solution: values.map((value) => value === 19), several: false });
  const nineteens = { ...diagonalOff, values: values.map(() => 19) };
  const { solution, several } = survey(nineteens);
  expect([solves(nineteens, solution), several]).toEqual([true, true]);
});
