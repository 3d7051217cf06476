// Proves every shipped puzzle and every lesson with the solver, and exits 1 if any has a fault.
// Usage: npx tsx scripts/games/connect4/check-puzzles.ts
import { readFileSync } from 'node:fs';
import { faultsOf, keyOf } from '#shared/games/connect4/puzzles/check.ts';
import { lessons } from '#shared/games/connect4/puzzles/lessons.ts';
import { readPuzzles } from '#shared/games/connect4/puzzles/puzzle.ts';
import { sum } from '#shared/lists.ts';
import { exactScores, puzzlesFile } from './puzzle-solver';

const shipped = readPuzzles(readFileSync(puzzlesFile, 'utf8'));
const puzzles = [...shipped, ...Object.values(lessons).flat()];
const keys = puzzles.map(({ id }) => keyOf(id));
const faults = puzzles.flatMap((puzzle, index) => {
  const repeats = keys.indexOf(keyOf(puzzle.id)) < index ? ['it repeats an earlier position'] : [];
  return [...repeats, ...faultsOf(puzzle, exactScores)].map((fault) => `${puzzle.id}: ${fault}`);
});
faults.forEach((fault) => console.error(fault));

const asked = sum(puzzles.map(({ line }) => (line.length + 1) / 2));
console.log(
  `${shipped.length} puzzles and ${puzzles.length - shipped.length} lesson steps ask for ${asked} moves: ${faults.length} faults.`,
);
process.exitCode = faults.length > 0 ? 1 : 0;
