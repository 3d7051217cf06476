import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { classicSize, openColumns, other, winningColumns, withDisc } from '../board';
import { after, randomGame } from '../positions.testing';
import { openingDiscs, Openings } from './openings';
import { solve } from './score';
import { built, never, testSolvers, wasmProver } from './solvers.testing';

const solvers = testSolvers();
const openings = solvers.openings();
/** The unfinished positions of seeded random games, in either colours. */
const met = (games: number) =>
  range(games).flatMap((seed) =>
    randomGame(classicSize, seed)
      .slice(0, -1)
      .slice(0, openingDiscs + 1),
  );

test('the book has a score for each of the 129,498 unfinished positions of up to eight discs, in under 1 MB', () => {
  expect(openings.bytes.filter((byte) => byte !== 0).length).toBe(129_498);
  expect(built('openings.br').length).toBeLessThan(1_000_000);
  expect(openings.score(after('444444555'))).toBeUndefined();
});

test('a seeded sample of the book equals the search', () => {
  const prover = wasmProver(classicSize);
  const sample = met(30).filter(({ notation }) => notation.length === openingDiscs);
  expect(sample.length).toBeGreaterThan(25);
  expect(sample.map((position) => openings.score(position))).toEqual(
    sample.map((position) => solve(prover, position, never).least),
  );
});

test('a position scores what its best move does, in the mirror and in either colours', () => {
  for (const position of met(200)) {
    const stacks = position.stacks.toReversed().map((stack) => stack.map(other));
    expect(openings.score({ ...position, stacks, turn: other(position.turn) })).toBe(openings.score(position));
    if (position.notation.length < openingDiscs && winningColumns(position, position.turn).length === 0) {
      const moves = openColumns(position).map((column) => 0 - openings.score(withDisc(position, column)));
      expect(openings.score(position)).toBe(Math.max(...moves));
    }
  }
});

test('it agrees with the book of maestro, which was made by searching the early positions themselves', () => {
  const lines = [
    ...built('book.txt')
      .toString()
      .matchAll(/^(\d{1,8}) \d (\S+)$/gm),
  ];
  expect(lines.length).toBeGreaterThan(150);
  expect(lines.map(([, moves]) => openings.score(after(moves)))).toEqual(lines.map(([, , score]) => Number(score)));
});

test('a book of the wrong length is refused', () => {
  expect(() => new Openings(new Uint8Array(100))).toThrow('damaged');
});
