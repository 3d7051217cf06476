import { describe, expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { classicSize, largeSize, linesThrough, openColumns, withDisc } from '../board';
import { after, randomGame } from '../positions.testing';
import { solve } from '../solver/score';
import { bruteMove, bruteScore, never, testSolvers, wasmProver } from '../solver/solvers.testing';
import { accuracyOf, gradeOf, isSerious } from './grades';
import { meritOf } from './ideas';
import { review, startOf, turningPoint } from './review';
import { safeColumns } from './threats';

const solvers = testSolvers();
const columnsOf = (played: string) => Array.from(played, (move) => Number.parseInt(move, 16) - 1);
const reviewOf = (played: string, size = classicSize) => review(solvers, after('', size), columnsOf(played), never);
const lastMove = (played: string) => review(solvers, after(played.slice(0, -1)), columnsOf(played.slice(-1)), never)[0];
const cells = (placed) => placed.map(({ cell }) => `${cell.column + 1},${cell.row + 1}`).join(' ');

test('a game that was lost in theory from the start still has its faults', () => {
  const moves = reviewOf('4141414');
  const losers = moves.filter(({ side }) => side === 1);
  expect(losers.map(({ before }) => Math.sign(before.least))).toEqual([-1, -1, -1]);
  expect(losers[0]).toMatchObject({ grade: 'inaccuracy', better: 3 });
  expect(losers[2]).toMatchObject({ grade: 'blunder', fault: { idea: 'missed-block' }, better: 3 });
  expect(turningPoint(moves, [1])).toBe(5);
  expect(accuracyOf(moves, 0)).toBeGreaterThan(accuracyOf(moves, 1));
});

describe('the idea behind a fault', () => {
  test.each([
    ['missed-win', '1212123', { threats: '1,4', discs: '', better: 1 }],
    ['missed-block', '121213', { threats: '1,4', discs: '', better: 1 }],
    ['under-threat', '743344744233346355275', { threats: '5,4', discs: '' }],
    ['double-threat', '4451', { threats: '2,1 6,1', discs: '1,1 3,1' }],
    ['double-threat', '7433447234433455636', { threats: '7,3 7,4', discs: '6,2 5,3 5,4 6,3' }],
    ['missed-double-threat', '33447', { threats: '1,1 5,1', discs: '2,1', better: 2 }],
    ['missed-double-threat', '445623244565221664', { threats: '3,2 3,3', discs: '5,4 5,5 6,5', better: 5 }],
    ['spoiled-threat', '434473453242225337232555147765111', { threats: '1,5', discs: '' }],
    ['odd-even', '5346545544511445117777', { threats: '6,3', discs: '', better: 1 }],
    ['odd-even', '534654554451144511777', { threats: '6,3', discs: '1,5 7,3 7,4', better: 1 }],
  ])('%s: %s', (idea, played, drawn) => {
    const { fault, better } = lastMove(played);
    expect(fault.idea).toBe(idea);
    expect({
      threats: cells(fault.sketch.threats),
      discs: cells(fault.sketch.discs),
      better: better + 1,
    }).toMatchObject(drawn);
  });

  test('a third disc in a column spoils no threat, since it is what makes it', () => {
    const { grade, fault } = lastMove('4642627737734');
    expect([grade, fault?.idea]).toEqual([expect.stringMatching(/inaccuracy|mistake|blunder/), undefined]);
  });

  test('a sound move has a merit only if it wins, blocks or makes a double threat', () => {
    const merits = [
      ['121212', 0],
      ['12121', 0],
      ['3344', 4],
      ['3344', 0],
    ].map(([played, column]) => meritOf(after(played), column)?.idea);
    expect(merits).toEqual(['win', 'block', 'double-threat', undefined]);
  });
});

test.each([
  ['a win stays as soon', 5, 5, 'best'],
  ['a far win comes a disc later', 5, 4, 'good'],
  ['a far win comes three discs later', 5, 2, 'inaccuracy'],
  ['a win in one is put off', 15, 14, 'mistake'],
  ['a far win becomes a draw', 2, 0, 'mistake'],
  ['a win in two becomes a draw', 14, 0, 'blunder'],
  ['a draw becomes a far loss', 0, -2, 'mistake'],
  ['a draw becomes a loss in three', 0, -13, 'blunder'],
  ['a win becomes a loss', 1, -1, 'blunder'],
  ['a far loss comes a disc sooner', -2, -3, 'good'],
  ['a far loss becomes a loss in two', -2, -14, 'mistake'],
  ['a loss in two becomes a loss at once', -14, -15, 'blunder'],
])('when %s, from %i to %i, the grade is %s', (_, before, afterwards, grade) => {
  expect(gradeOf(before, afterwards, 30)).toBe(grade);
});

test('in seeded games, scores and better moves are those of brute force, and a lost outcome is always serious', () => {
  const size = { columns: 4, rows: 4 };
  const known = new Map();
  for (const seed of range(25)) {
    const columns = columnsOf(randomGame(size, seed).at(-1).notation);
    review(solvers, after('', size), columns, never).forEach(({ before, after: made, grade, better }, step) => {
      const position = columns.slice(0, step).reduce(withDisc, after('', size));
      const [best, played] = [bruteScore(position, known), bruteMove(position, columns[step], known)];
      expect([before.least, made.least, grade === 'best', better === null]).toEqual([
        best,
        played,
        best === played,
        best === played,
      ]);
      expect(bruteMove(position, better ?? columns[step], known)).toBe(best);
      expect(isSerious(grade) || Math.sign(played) === Math.sign(best)).toBe(true);
    });
  }
});

test.each([
  { columns: 4, rows: 12 },
  { columns: 6, rows: 5 },
  { columns: 12, rows: 4 },
])('on $columns×$rows, every sketch of seeded games can be drawn, and every better move made', (size) => {
  const moves = [1, 2, 3].flatMap((seed) => {
    const states = randomGame(size, seed, (state) =>
      safeColumns(state).length > 0 ? safeColumns(state) : openColumns(state),
    );
    const from = Math.max(0, states.length - 16);
    const reviewed = review(solvers, states[from], columnsOf(states.at(-1).notation).slice(from), never);
    return reviewed.map((move, step) => ({ ...move, position: states[from + step] }));
  });
  expect(moves.some(({ fault }) => fault)).toBe(true);
  moves.forEach(({ fault, better, column, position }) => {
    expect(openColumns(position)).toContain(better ?? column);
    const { discs = [], threats = [] } = fault?.sketch ?? {};
    const drawn = discs.map(({ cell }) => cell.column).reduce(withDisc, position);
    expect(threats.filter(({ cell, side }) => linesThrough(drawn, cell, side).length === 0)).toEqual([]);
  });
});

test.each(['5334554344366', '4363756566533452222644477'])(
  'each score of %s is the search’s, just past the book too',
  (game) => {
    const prover = wasmProver(classicSize);
    const steps = [8, 9, 10, 11, 12];
    const moves = reviewOf(game);
    expect(steps.map((step) => moves[step].before)).toMatchObject(
      steps.map((step) => solve(prover, after(game.slice(0, step)), never)).map(({ least, most }) => ({ least, most })),
    );
  },
);

test('a game gets the same review whatever was solved before it', () => {
  const played = '4444432663233563664367522272557';
  const first = reviewOf(played);
  reviewOf('44444326632335177');
  expect(reviewOf(played)).toEqual(first);
  expect(first.every(({ proven }) => proven)).toBe(true);
});

test('on a board too large to solve, an oversight is proven and the rest is marked as an estimate', () => {
  const moves = reviewOf('5151515', largeSize);
  expect(moves[5]).toMatchObject({ grade: 'blunder', proven: true, fault: { idea: 'missed-block' }, better: 4 });
  expect(moves.map(({ proven }) => proven)).toEqual([false, false, false, false, false, true, true]);
});

test('the review opens on a person’s own fault before anyone else’s, and nowhere if there is none', () => {
  const moves = reviewOf('32323454', { columns: 5, rows: 4 });
  expect([0, 1].map((side) => moves[turningPoint(moves, [side])].side)).toEqual([0, 1]);
  expect([reviewOf(''), reviewOf('44')].map((sound) => turningPoint(sound, [0, 1]))).toEqual([-1, -1]);
});

test('the start of a game from a position is found from its end', () => {
  const moves = review(solvers, after('12121'), [1, 0], never);
  expect(after('12121')).toMatchObject(startOf(after('1212121'), moves));
});
