import { describe, expect, test } from 'vitest';
import { itemAt, range } from '#shared/lists.ts';
import { classicSize, openColumns, withDisc } from '../board';
import { after } from '../positions.testing';
import { view } from '../rules';
import { solve } from '../solver/score';
import { bruteMove, latePosition, never, testSolvers, wasmProver } from '../solver/solvers.testing';
import { Analyst } from './analyst';
import { weighColumns } from './columns';
import { review, turningPoint, viewAt } from './review';
import { movesToWin, outcomeOf } from './verdict';

function untilSettled<T extends { settled: boolean }>(slice: (analyst: Analyst) => T): T {
  const analyst = new Analyst(testSolvers());
  for (;;) {
    const report = slice(analyst);
    if (report.settled) {
      return report;
    }
  }
}

describe('the evaluation of the columns', () => {
  test.each([classicSize, { columns: 10, rows: 6 }])('ends at the brute-force scores on $columns×$rows', (size) => {
    for (const seed of [0, 1, 4, 7]) {
      const position = latePosition(size, 1 + seed, seed);
      const { verdicts } = untilSettled((analyst) => weighColumns(analyst, position, never));
      const scores = range(size.columns).map((column) =>
        openColumns(position).includes(column) ? bruteMove(position, column) : undefined,
      );
      expect([verdicts.map((v) => v?.least), verdicts.map((v) => v?.most)]).toEqual([scores, scores]);
    }
  });

  test('counts the discs to a win or a loss', () => {
    const { verdicts } = untilSettled((analyst) => weighColumns(analyst, after('121212'), never));
    const discs = [0, 2].map((column) => movesToWin(verdicts[column]?.least ?? 0, 36));
    expect([verdicts[0]?.least, verdicts[2]?.least, ...discs]).toEqual([18, -18, 1, 1]);
  });

  test('is first an estimate, where the position is too hard for one slice', () => {
    const position = after('3', { columns: 6, rows: 9 });
    const { verdicts, settled } = weighColumns(new Analyst(testSolvers()), position, never);
    expect([settled, ...new Set(verdicts.map((verdict) => verdict && outcomeOf(verdict)))]).toEqual([false, null]);
    expect(verdicts[2]?.lean).toBeGreaterThan(verdicts[0]?.lean ?? 1);
  });

  test('keeps no estimate from a slice that was stopped', () => {
    const position = after('3', { columns: 6, rows: 9 });
    const analyst = new Analyst(testSolvers());
    let polls = 0;
    weighColumns(analyst, position, () => ++polls > 9);
    const leans = (asked: Analyst) => weighColumns(asked, position, never).verdicts.map((verdict) => verdict?.lean);
    expect(leans(analyst)).toEqual(leans(new Analyst(testSolvers())));
  });
});

describe('the review', () => {
  const size = { columns: 5, rows: 4 };
  const reviewOf = (played: string) =>
    untilSettled((analyst) =>
      review(
        analyst,
        after('', size),
        Array.from(played, (move) => Number(move) - 1),
        never,
      ),
    ).moves;

  test('finds the move that threw the result away, and a better one', () => {
    const moves = reviewOf('3232343');
    const turning = turningPoint(moves, [1]);
    const { column, better } = itemAt(moves, turning);
    const position = after('3232343'.slice(0, turning), size);
    const outcomes = [column, better ?? -1].map((move) =>
      Math.sign(solve(wasmProver(size), withDisc(position, move), never).least),
    );
    expect([turning, ...outcomes]).toEqual([3, 1, -1]);
    expect(moves.slice(turning + 1).map((move) => move.better)).toEqual([null, null, null]);
  });

  test('blames a person for their own slip before anyone else', () => {
    const moves = reviewOf('32323454');
    expect([turningPoint(moves, [0]), turningPoint(moves, [1])].map((index) => itemAt(moves, index).side)).toEqual([
      0, 1,
    ]);
  });

  test('has no turning point in a game given up before any slip', () => {
    expect([reviewOf(''), reviewOf('3')].map((moves) => turningPoint(moves, [0, 1]))).toEqual([-1, -1]);
  });

  test('shows the board as it was at every step', () => {
    const played = '3232343';
    const moves = reviewOf(played);
    for (const step of range(played.length + 1)) {
      expect(viewAt(view(after(played, size)), moves, step)).toEqual(view(after(played.slice(0, step), size)));
    }
  });
});
