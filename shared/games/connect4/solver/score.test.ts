import { describe, expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { classicSize, emptyPosition, type Size } from '../board';
import { after, everySize } from '../positions.testing';
import { fitsBitboard } from './bitboard';
import { GeneralProver } from './general-prover';
import { within, type Prover } from './prover';
import { isExact, solve, solveWithMove } from './score';
import { bruteMove, bruteScore, latePosition, never, wasmProver } from './solvers.testing';

function expectBruteForce(prover: Prover, size: Size, free: number, seed: number): void {
  const position = latePosition(size, free, seed);
  const known = new Map<string, number>();
  const score = bruteScore(position, known);
  const { least, most, column } = solveWithMove(prover, position, never);
  expect([least, most, bruteMove(position, column ?? -1, known)], `seed ${seed}`).toEqual([score, score, score]);
}

describe('the score and a best move agree with brute force', () => {
  test.each(everySize.filter(fitsBitboard))('in WebAssembly, late on $columns×$rows', (size) => {
    const prover = wasmProver(size, 1);
    [1, 2, 5, 8, 9].forEach((free) => expectBruteForce(prover, size, free, free));
  });

  test('on 7×6, which has a build of its own', () => {
    const prover = wasmProver(classicSize, 1);
    range(24).forEach((seed) => expectBruteForce(prover, classicSize, 9 + (seed % 4), seed));
  });

  test.each([
    { columns: 4, rows: 4 },
    { columns: 7, rows: 6 },
    { columns: 10, rows: 6 },
    { columns: 5, rows: 12 },
  ])('in the general search, late on $columns×$rows', (size) => {
    [1, 2, 5, 8, 9].forEach((free) => expectBruteForce(new GeneralProver(), size, free, free));
  });
});

test.each([classicSize, { columns: 6, rows: 5 }, { columns: 8, rows: 7 }, { columns: 12, rows: 4 }])(
  'the two solvers agree on $columns×$rows where brute force cannot reach',
  (size) => {
    const prover = wasmProver(size, 1);
    for (const seed of range(18)) {
      const position = latePosition(size, 16 + (seed % 6), seed);
      expect(solve(prover, position, never).least, `seed ${seed}`).toBe(
        solve(new GeneralProver(), position, never).least,
      );
    }
  },
);

test.each([
  { columns: 4, rows: 4, score: 0 },
  { columns: 5, rows: 5, score: 0 },
  { columns: 7, rows: 4, score: 0 },
  // The second player wins with the last disc, on move 24.
  { columns: 6, rows: 4, score: -1 },
])('the empty $columns×$rows board scores $score', ({ score, ...size }) => {
  expect(solve(wasmProver(size), emptyPosition(size, 0), never)).toMatchObject({ least: score, most: score });
});

describe.each([
  ['WebAssembly', () => wasmProver(classicSize), 32],
  ['general', () => new GeneralProver(), 22],
])('a stopped %s search', (_name, make, free) => {
  test('ends at its first poll', () => {
    const prover = make();
    let polls = 0;
    expect(isExact(solve(prover, after('4'), () => ++polls > 0))).toBe(false);
    expect(polls).toBe(1);
    expect(prover.nodes).toBeLessThan(10_000);
  });

  test('gives true bounds, and leaves nothing false behind', () => {
    const position = latePosition(classicSize, free, 1);
    const score = solve(wasmProver(classicSize), position, never).least;
    const prover = make();
    const partial = solve(prover, position, within(prover, 1, never));
    expect([partial.least <= score, partial.most >= score, isExact(partial)]).toEqual([true, true, false]);
    expect(solve(prover, position, never, partial)).toMatchObject({ least: score, most: score });
  });
});
