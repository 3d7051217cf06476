// Surveys 8x8 boards of few distinct values, the hardest that a file can hold, with and without a solution.
// Usage: npx tsx scripts/bench/rullo-search.ts [BOARDS]
import { Chance } from '#shared/chance.ts';
import { survey } from '#shared/games/rullo/computer/search.ts';
import { lineSum, linesOf, type Puzzle } from '#shared/games/rullo/rules/puzzle.ts';
import { range } from '#shared/lists.ts';

const boards = Number(process.argv[2] ?? 100);
const size = 8;
const families = [
  [1],
  [1, 2],
  [1, 1, 1, 2],
  [1, 1, 1, 1, 1, 1, 1, 2],
  [2, 2, 2, 2, 2, 2, 2, 1],
  [1, 2, 3],
  [8, 9],
  [1, 2, 3, 4, 5, 6, 7, 8, 9],
];

/** Odd seeds move one unit between two columns' targets, which often leaves no solution. */
function board(digits: readonly number[], seed: number): Puzzle {
  const chance = Chance.fromSeed(seed);
  const grid = { size, values: range(size * size).map(() => chance.pick(digits)) };
  const on = grid.values.map(() => chance.happens(0.5));
  const nudge = (line: number) => (seed % 2) * (Number(line === 2 * size - 1) - Number(line === 2 * size - 2));
  return { ...grid, targets: linesOf(size).map((line) => Math.max(0, lineSum(grid, on, line) + nudge(line))) };
}

for (const digits of families) {
  const runs = range(boards).map((seed) => {
    const before = process.cpuUsage();
    const findings = survey(board(digits, seed));
    const { user, system } = process.cpuUsage(before);
    return { ...findings, ms: (user + system) / 1000 };
  });
  const most = (figure: 'ms' | 'positions') => Math.round(Math.max(...runs.map((run) => run[figure])));
  const cut = runs.filter(({ complete }) => !complete);
  console.log(
    `values ${digits.join('')}: at most ${most('positions')} positions and ${most('ms')} ms of CPU;`,
    `${cut.length} of ${boards} cut short, ${cut.filter(({ solution }) => !solution).length} undecided`,
  );
}
