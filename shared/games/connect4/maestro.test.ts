import { expect, test } from 'vitest';
import { Chance } from '#shared/chance.ts';
import { range } from '#shared/lists.ts';
import { classicSize, discCount, openColumns, type Position } from './board';
import { chooseColumn, hintFor } from './computer';
import { after, dropped } from './positions.testing';
import { view } from './rules';
import { canonical } from './solver/bitboard';
import { Book } from './solver/book';
import { Openings } from './solver/openings';
import { exactReply } from './solver/exact-reply';
import { bruteMove, bruteScore, latePosition, never, testSolvers, wasmProver } from './solver/solvers.testing';

const solvers = testSolvers();
const play = (position: Position, seed = 0) =>
  chooseColumn(position, { level: 'maestro', seed, cancelled: never }, solvers);

test.each([classicSize, { columns: 5, rows: 4 }, { columns: 10, rows: 6 }])(
  'on $columns×$rows maestro wins by the shortest way and loses by the longest, once it can solve the position',
  (size) => {
    for (const seed of range(6)) {
      const position = latePosition(size, 9 + (seed % 2), seed);
      const known = new Map<string, number>();
      expect(bruteMove(position, play(position, seed), known), `seed ${seed}`).toBe(bruteScore(position, known));
    }
  },
);

test.each(['medio', 'random'] as const)('moving first, maestro beats %s play by move 41', (rival) => {
  for (const seed of range(2)) {
    const chance = Chance.fromSeed(seed);
    let state = after('');
    while (view(state).toMove !== null) {
      const answer = (): number =>
        rival === 'random'
          ? chance.pick(openColumns(state))
          : chooseColumn(state, { level: rival, seed, cancelled: never }, solvers);
      state = dropped(state, state.turn === 0 ? play(state, seed) : answer());
    }
    expect([view(state).winner, discCount(state) <= 41]).toEqual([0, true]);
  }
});

test('a reply takes the same work whatever was asked before, and on either side of the mirror', () => {
  const prover = wasmProver(classicSize);
  const replies = ['4444443322', '4444445566', '1212334', '4444443322'].map((moves) => {
    const position = after(moves);
    const { columns } = exactReply(prover, position, 300_000, never);
    return { columns: columns.map(canonical(position).across), nodes: prover.nodes };
  });
  expect([replies[1], replies[3]]).toEqual([replies[0], replies[0]]);
});

test('a move from the book takes no table', () => {
  const bookOnly = { book: solvers.book, prover: () => expect.unreachable() };
  expect(chooseColumn(after(''), { level: 'maestro', seed: 1, cancelled: never }, bookOnly)).toBe(3);
});

test('the other levels take neither the book nor a table', () => {
  const nothing = { book: () => expect.unreachable(), prover: () => expect.unreachable() };
  expect([1, 4]).toContain(chooseColumn(after('3344'), { level: 'avanzado', seed: 1, cancelled: never }, nothing));
});

test('where it can prove nothing, maestro plays as avanzado does, and its hint has no score', () => {
  const atALoss = {
    book: () => new Book(''),
    openings: () => new Openings(),
    prover: () => ({ nodes: 0, prove: () => null, forget: () => undefined }),
  };
  expect([1, 4]).toContain(chooseColumn(after('3344'), { level: 'maestro', seed: 3, cancelled: never }, atALoss));
  expect(hintFor(after('3344'), atALoss, never)).toEqual({ column: 4, score: null });
});

test('a hint blocks even in a game that is lost', () => {
  expect(hintFor(after('33445'), solvers, never)).toEqual({ column: 1, score: -18 });
});
