import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { freeCells, openColumns, winningColumns, withDisc, type Position } from '../board';
import { after, everySize, randomGame } from '../positions.testing';
import { never } from '../solver/solvers.testing';
import { bestMoves } from './best-moves';
import { infinity, winWith } from './evaluation';
import { Search } from './search';

/** Plain minimax over the rules' own board, with no pruning. */
function trueScore(position: Position): number {
  if (freeCells(position) === 0) {
    return 0;
  }
  if (winningColumns(position, position.turn).length > 0) {
    return winWith(freeCells(position));
  }
  return Math.max(...openColumns(position).map((column) => 0 - trueScore(withDisc(position, column))));
}

/** Moves that neither win nor allow a win, so that a random game fills the board. */
function quietMoves(position: Position): number[] {
  const wins = winningColumns(position, position.turn);
  const quiet = openColumns(position).filter((column) => {
    const next = withDisc(position, column);
    return !wins.includes(column) && winningColumns(next, next.turn).length === 0;
  });
  return quiet.length > 0 ? quiet : openColumns(position);
}

const smallSizes = everySize.filter(({ columns, rows }) => columns * rows <= 42);

test.each(smallSizes)('a search to the end agrees with plain minimax, on $columns×$rows', (size) => {
  const endings = range(10)
    .flatMap((seed) => randomGame(size, seed, quietMoves).slice(0, -1))
    .filter((state) => freeCells(state) <= 7 && winningColumns(state, state.turn).length === 0);
  expect(endings.length).toBeGreaterThan(0);
  for (const state of endings) {
    const columns = openColumns(state);
    const scores = columns.map((column) => 0 - trueScore(withDisc(state, column)));
    const search = new Search(state, 10_000, never);
    expect(columns.map((column) => search.scoreOf(column, freeCells(state), -infinity, infinity))).toEqual(scores);
    const best = bestMoves(state, { depth: Infinity, nodes: 10_000, slack: 0 }, never);
    expect(best.score).toBe(Math.max(...scores));
    expect(best.columns).toEqual(columns.filter((_, index) => scores[index] === best.score));
  }
});

test('the empty 4×4 board is searched to the end, and is a draw', () => {
  const effort = { depth: Infinity, nodes: 1_000_000, slack: 0 };
  expect(bestMoves(after('', { columns: 4, rows: 4 }), effort, never)).toMatchObject({ score: 0, depth: 16 });
});

test('a search keeps to its budget of nodes', () => {
  const { nodes } = bestMoves(after('', { columns: 12, rows: 12 }), { depth: 99, nodes: 20_000, slack: 0 }, never);
  expect(nodes).toBeGreaterThanOrEqual(20_000);
  expect(nodes).toBeLessThan(23_000);
});
