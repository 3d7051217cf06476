// Follows every hint through seeded easy boards, and counts those that speak of a line that is met already.
// Usage: npx tsx scripts/games/rullo/measure-hints.ts [BOARDS]
import { generate } from '#shared/games/rullo/computer/generate.ts';
import { presets } from '#shared/games/rullo/presets.ts';
import { hintsThrough } from '#shared/games/rullo/puzzles.testing.ts';
import { metLines } from '#shared/games/rullo/rules/puzzle.ts';
import { range } from '#shared/lists.ts';

const boards = Number(process.argv[2] ?? 500);
const totals = { hints: 0, aboutMetLines: 0, switches: 0 };
for (const seed of range(boards)) {
  const board = generate(presets.easy, seed);
  let on = board.solution.map(() => true);
  for (const hint of hintsThrough(board)) {
    totals.hints++;
    totals.aboutMetLines += Number('line' in hint && metLines(board.puzzle, on)[hint.line]);
    totals.switches += Number(!hint.on);
    on = on.with(hint.cell, hint.on);
  }
}
const share = (count: number) => `${count} (${((100 * count) / totals.hints).toFixed(1)}%)`;
console.log(`${boards} boards, ${totals.hints} hints, ${(totals.hints / boards).toFixed(1)} a board`);
console.log(`about a line already met: ${share(totals.aboutMetLines)}; that switch a cell: ${share(totals.switches)}`);
