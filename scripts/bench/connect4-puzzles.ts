// Has the computer's levels try the puzzles, to see whether their ratings mean something.
// Usage: npx tsx scripts/bench/connect4-puzzles.ts
import { readFileSync } from 'node:fs';
import { mixSeed } from '#shared/chance.ts';
import { withDisc } from '#shared/games/connect4/board.ts';
import { chooseColumn } from '#shared/games/connect4/computer.ts';
import { levels, type Level } from '#shared/games/connect4/levels.ts';
import { positionOf, readPuzzles, type Puzzle } from '#shared/games/connect4/puzzles/puzzle.ts';
import { ratingReached } from '#shared/games/connect4/puzzles/solving.testing.ts';
import { range } from '#shared/lists.ts';
import { puzzlesFile, solvers } from '../games/connect4/puzzle-solver';

const puzzles = readPuzzles(readFileSync(puzzlesFile, 'utf8'));
const bandStarts = [0, 800, 1200, 1600, 2000];
const bands = bandStarts.map((from, index) =>
  puzzles.filter(({ rating }) => rating >= from && rating < (bandStarts[index + 1] ?? Infinity)),
);
const runs = 9;

function solves(level: Level, { id, line }: Puzzle): boolean {
  const turn = { level, seed: mixSeed(id), cancelled: () => false };
  const chosenAt = (step: number) => chooseColumn(line.slice(0, step).reduce(withDisc, positionOf(id)), turn, solvers);
  return line.every((column, step) => step % 2 === 1 || chosenAt(step) === column);
}

console.log(`Puzzles rated from ${bandStarts.join(', ')}: ${bands.map(({ length }) => length).join(', ')}`);
for (const level of levels.filter((known) => known !== 'maestro')) {
  const solved = new Set(puzzles.filter((puzzle) => solves(level, puzzle)));
  const shares = bands.map((band) => Math.round((100 * band.filter((one) => solved.has(one)).length) / band.length));
  const reached = range(runs)
    .map((seed) => Math.round(ratingReached(puzzles, 30, 1000 * seed, (puzzle) => solved.has(puzzle))))
    .sort((a, b) => a - b);
  console.log(`${level} solves ${shares.join('%, ')}%; its ratings after 30 puzzles are ${reached.join(', ')}`);
}
