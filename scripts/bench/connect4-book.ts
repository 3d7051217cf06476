// Times `recreo connect4 solve` with and without the book, and whole reviews, beside an earlier release in one run.
// Usage: npx tsx scripts/bench/connect4-book.ts BEGIN_HARD_FILE BUILT_CHECKOUT_OF_0.2.0
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { solversIn, studyMegabytes } from '#main/games/connect4/solvers.ts';
import { review } from '#shared/games/connect4/analysis/review.ts';
import { classicSize, emptyPosition } from '#shared/games/connect4/board.ts';
import { replyMegabytes } from '#shared/games/connect4/solver/exact-reply.ts';
import { itemAt, range, sum } from '#shared/lists.ts';
import { buildFolder } from '../project.mjs';
import { assets, computer, never, play, report, type Player } from './connect4-games';
import { readSet, solveCommand, time, typedPath } from './connect4-sets';

const [file = '', checkout = ''] = process.argv.slice(2).map((typed) => typedPath(typed));
const earlierBuild = join(checkout, 'out');
const rounds = 3;
const pairs = [
  ['iniciado', 'medio'],
  ['medio', 'iniciado'],
  ['medio', 'medio'],
  ['medio', 'maestro'],
  ['maestro', 'medio'],
] as const;

function compare(what: string, seconds: number, others: number, target: number): void {
  const ratio = seconds / others;
  report(`${what}: ${seconds.toFixed(2)} s against ${others.toFixed(2)} s, ${ratio.toFixed(3)} times`, ratio <= target);
}

function solveSet(build: string, flags: string): number {
  const { wall, wrong } = time(solveCommand(build, flags), readSet(file, 100));
  if (wrong > 0) {
    report(`${build} ${flags}: ${wrong} wrong scores`, false);
  }
  return wall;
}

function gameBetween([first, second]: (typeof pairs)[number], seed: number): number[] {
  const columns: number[] = [];
  const noting =
    (player: Player): Player =>
    (position) => {
      const column = player(position, seed);
      columns.push(column);
      return column;
    };
  play(classicSize, [noting(computer(first)), noting(computer(second))], seed);
  return columns;
}

function secondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

const earlier = (path: string) => import(pathToFileURL(join(checkout, path)).href);
const [{ Analyst }, earlierReview, earlierSolvers] = await Promise.all(
  [
    'shared/games/connect4/analysis/analyst.ts',
    'shared/games/connect4/analysis/review.ts',
    'main/games/connect4/solvers.ts',
  ].map(earlier),
);

/** Each job's best time. They take turns, so that a slow spell of the machine falls on all. */
function bestOf(...jobs: (() => number)[]): number[] {
  const times = range(rounds).map(() => jobs.map((job) => job()));
  return jobs.map((_, job) => Math.min(...times.map((round) => itemAt(round, job))));
}

// Each review starts cold, as the first one in the app does.
const empty = emptyPosition(classicSize, 0);
const reviews = range(2 * pairs.length).map((seed) => {
  const columns = gameBetween(pairs[seed % pairs.length] ?? pairs[0], seed);
  const earlierReviewOf = () => {
    const analyst = new Analyst(earlierSolvers.solversIn(join(earlierBuild, 'assets'), studyMegabytes));
    let settled = false;
    while (!settled) {
      ({ settled } = earlierReview.review(analyst, empty, columns, never));
    }
  };
  const [now = NaN, before = NaN] = bestOf(
    () => secondsOf(() => review(solversIn(assets, replyMegabytes), empty, columns, never)),
    () => secondsOf(earlierReviewOf),
  );
  console.log(`  ${columns.map((column) => column + 1).join('')}: ${now.toFixed(2)} s against ${before.toFixed(2)} s`);
  return { now, before };
});
compare('ten reviews', sum(reviews.map(({ now }) => now)), sum(reviews.map(({ before }) => before)), 0.1);

const [withBook = NaN, searching = NaN, earlierSearching = NaN] = bestOf(
  () => solveSet(buildFolder, ''),
  () => solveSet(buildFolder, '--no-book'),
  () => solveSet(earlierBuild, '--no-book'),
);
compare('solve, against --no-book', withBook, searching, 0.1);
compare('--no-book, against the earlier release', searching, earlierSearching, 1);
