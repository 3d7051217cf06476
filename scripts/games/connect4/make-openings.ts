// Makes assets/connect4/openings.br. It can be stopped at any moment, and goes on from its notes when run again.
// Usage: npx tsx scripts/games/connect4/make-openings.ts [PART/PARTS]
//
// It solves every position of eight discs, and works out the earlier ones from those. To use two cores, run it as 1/2
// and as 2/2 at once: whichever ends last writes the book.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { classicSize, freeCells, openColumns, winningColumns } from '#shared/games/connect4/board.ts';
import { canonical } from '#shared/games/connect4/solver/bitboard.ts';
import { openingDiscs, Openings } from '#shared/games/connect4/solver/openings.ts';
import { solve, winningScore } from '#shared/games/connect4/solver/score.ts';
import { WasmProver } from '#shared/games/connect4/solver/wasm-prover.ts';
import { projectFolder } from '../../project.mjs';
import { empty, played, type Line } from './book-walk';
import { cacheFolder, compiledModule } from './build';

const tableMegabytes = 256;
const [part = 1, parts = 1] = process.argv[2]?.split('/').map(Number) ?? [];
const prover = new WasmProver(
  new WebAssembly.Module(readFileSync(await compiledModule('classic'))),
  classicSize,
  tableMegabytes,
);
const notes = join(cacheFolder, 'connect4-openings-solved.txt');

function readNotes(): Map<string, number> {
  const lines = existsSync(notes) ? readFileSync(notes, 'utf8').matchAll(/^(\d+) (-?\d+)\n/gm) : [];
  return new Map(Array.from(lines, ([, moves = '', score]) => [moves, Number(score)]));
}

/** Every unfinished position once, each after those that follow it. Neighbours then share much of the table. */
const lines: Line[] = [];
const seen = new Set<bigint>();
function list(line: Line): void {
  const { position } = line;
  if (seen.has(canonical(position).key)) {
    return;
  }
  seen.add(canonical(position).key);
  const wins = winningColumns(position, position.turn);
  const next = line.moves.length < openingDiscs ? openColumns(position) : [];
  next.filter((column) => !wins.includes(column)).forEach((column) => list(played(line, column)));
  lines.push(line);
}
list(empty);

const deepest = lines.filter(({ moves }) => moves.length === openingDiscs);
const share = deepest.length / parts;
const noted = readNotes();
const own = deepest.slice(Math.floor((part - 1) * share), Math.floor(part * share));
for (const { moves, position } of own.filter((line) => !noted.has(line.moves))) {
  appendFileSync(notes, `${moves} ${solve(prover, position, () => false).least}\n`);
}

const solved = readNotes();
const openings = new Openings();

function scoreOf(line: Line): number {
  const { moves, position } = line;
  if (winningColumns(position, position.turn).length > 0) {
    return winningScore(freeCells(position));
  }
  const ofMove = (column: number): number => -(openings.score(played(line, column).position) ?? NaN);
  return solved.get(moves) ?? Math.max(...openColumns(position).map(ofMove));
}

if (deepest.every(({ moves }) => solved.has(moves))) {
  lines.forEach((line) => openings.set(line.position, scoreOf(line)));
  writeFileSync(join(projectFolder, 'assets', 'connect4', 'openings.br'), brotliCompressSync(openings.bytes));
  console.log(`The book has ${lines.length} positions.`);
}
