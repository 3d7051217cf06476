import { describe, expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { classicSize, openColumns } from '../board';
import { after } from '../positions.testing';
import { bruteMove, latePosition, never, testSolvers } from '../solver/solvers.testing';
import { Analyst } from './analyst';
import { weighColumns } from './columns';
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

  test('on 7×6 shows nothing that it may take back', () => {
    const analyst = new Analyst(testSolvers());
    const reports = [weighColumns(analyst, after('44444326'), never)];
    while (!reports.at(-1).settled) {
      reports.push(weighColumns(analyst, after('44444326'), never));
    }
    const outcomes = reports.map(({ verdicts }) => verdicts.map((verdict) => verdict && outcomeOf(verdict)));
    expect([reports[0].verdicts.includes(null), outcomes.at(-1).includes(null)]).toEqual([true, false]);
    for (const { verdicts } of reports) {
      verdicts.forEach((verdict, column) =>
        expect(!verdict || outcomeOf(verdict) === outcomes.at(-1)[column]).toBe(true),
      );
    }
  });

  test('up to seven discs comes from the book, with no search', () => {
    const solvers = testSolvers();
    const { verdicts, settled } = weighColumns(new Analyst(solvers), after('4'), never);
    expect([settled, ...verdicts.map(({ least }) => least)]).toEqual([true, -4, -2, -2, -1, -2, -2, -4]);
    expect(weighColumns(new Analyst(solvers), after('4453621'), never).settled).toBe(true);
    expect(solvers.prover(classicSize).nodes).toBe(0);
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
