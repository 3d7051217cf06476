import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { classicSize, openColumns, other, winningColumns, type Position } from './board';
import { chooseColumn } from './computer';
import { levels, type Level } from './levels';
import { after, everySize, randomGame } from './positions.testing';
import { view } from './rules';
import { testSolvers } from './solver/solvers.testing';

const solvers = testSolvers();
const choose = (position: Position, level: Level, seed: number, cancelled = () => false) =>
  chooseColumn(position, { level, seed, cancelled }, solvers);

test.each(everySize)('on $columns×$rows every level wins in one, and those from medio up block in one', (size) => {
  const states = range(12).flatMap((seed) => randomGame(size, seed).slice(0, -1));
  const tried = { wins: 0, blocks: 0 };
  for (const [seed, state] of states.entries()) {
    const wins = winningColumns(state, state.turn);
    const blocks = winningColumns(state, other(state.turn));
    if (wins.length > 0) {
      tried.wins++;
      levels.forEach((level) => expect(wins).toContain(choose(state, level, seed)));
    } else if (blocks.length > 0) {
      tried.blocks++;
      levels.slice(levels.indexOf('medio')).forEach((level) => expect(blocks).toContain(choose(state, level, seed)));
    }
  }
  expect(Math.min(tried.wins, tried.blocks)).toBeGreaterThan(0);
});

test('iniciado overlooks some threats, and blocks most', () => {
  const missed = range(100).filter((seed) => choose(after('17171'), 'iniciado', seed) !== 0);
  expect(missed.length).toBeGreaterThan(10);
  expect(missed.length).toBeLessThan(50);
});

test('a child who blocks, and else plays anywhere, beats peque at least four times in five', () => {
  const winners = range(100).map((seed) => {
    const choices = (state: Position) => {
      if (state.turn === 1) {
        return [choose(state, 'peque', seed)];
      }
      return [winningColumns(state, 0), winningColumns(state, 1), openColumns(state)].find(({ length }) => length > 0);
    };
    return view(randomGame(classicSize, seed, choices).at(-1)).winner;
  });
  expect(winners.filter((winner) => winner === 0).length).toBeGreaterThanOrEqual(80);
  expect(winners).toContain(1);
});

test('a seed gives the moves of iniciado that it gave in 0.2.0', () => {
  const moves = (played: string) =>
    range(20)
      .map((seed) => choose(after(played), 'iniciado', seed) + 1)
      .join('');
  expect(['', '17171', '4453'].map(moves)).toEqual([
    '36772735714437413574',
    '11117111711147411111',
    '55334454553533443545',
  ]);
});

test.each(['medio', 'avanzado', 'maestro'] as const)('%s makes three in a row that are open at both ends', (level) => {
  expect([1, 4]).toContain(choose(after('3344'), level, 1));
});

test('medio stops three in a row that would be open at both ends', () => {
  range(10).forEach((seed) => expect([1, 4]).toContain(choose(after('334'), 'medio', seed)));
});

test('the seed chooses among equally good moves, and the same seed chooses the same', () => {
  const choices = () => range(20).map((seed) => choose(after('3344'), 'avanzado', seed));
  expect(new Set(choices())).toEqual(new Set([1, 4]));
  expect(choices()).toEqual(choices());
});

test('a cancelled search stops at its first poll, with a legal move', () => {
  const state = after('67', { columns: 12, rows: 12 });
  let polls = 0;
  const column = choose(state, 'avanzado', 1, () => ++polls > 0);
  expect(polls).toBe(1);
  expect(openColumns(view(state))).toContain(column);
});
