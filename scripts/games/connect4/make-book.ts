// Makes assets/connect4/book.txt. It can be stopped at any moment, and goes on from its notes when run again.
// Usage: npx tsx scripts/games/connect4/make-book.ts
//
// It walks the positions that `maestro` can face, and has it reply to each just as it would in a game. A position that
// takes more than `mostNodes` is solved with a large table, and stored with one best move. The walk goes on through
// every move that `maestro` might play, and ends only where a reply is trivial.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { classicSize, openColumns, type Position } from '#shared/games/connect4/board.ts';
import { canonical } from '#shared/games/connect4/solver/bitboard.ts';
import { Book, bookLine, type BookEntry } from '#shared/games/connect4/solver/book.ts';
import { exactReply, replyMegabytes } from '#shared/games/connect4/solver/exact-reply.ts';
import { isExact, solveWithMove, widestBounds } from '#shared/games/connect4/solver/score.ts';
import { WasmProver } from '#shared/games/connect4/solver/wasm-prover.ts';
import { projectFolder } from '../../project.mjs';
import { nextTurns, openings, played, type Line } from './book-walk';
import { cacheFolder, compiledModule } from './build';

/** About a fifth of a second. */
const mostNodes = 750_000;
/** What follows a reply this cheap would have to take some thirty times as much to last a second. */
const trivialNodes = 120_000;
/** Up to so many discs nearly every position is over the budget, and trying it first would be wasted. */
const alwaysStoredUpTo = 5;
/** Up to so many discs the book has every position, reachable or not, so that the first ratings are exact at once. */
const completeUpTo = 3;
const never = (): boolean => false;

const code = readFileSync(await compiledModule('classic'));
const module = new WebAssembly.Module(code);
const asInPlay = new WasmProver(module, classicSize, replyMegabytes);
const patient = new WasmProver(module, classicSize, 512);

// A solved position stays solved, but the work that one takes belongs to one build of the solver.
const solvedNotes = join(cacheFolder, 'connect4-book-solved.txt');
const build = createHash('sha256').update(code).digest('hex').slice(0, 16);
const replyNotes = join(cacheFolder, `connect4-book-replies-${mostNodes}-${build}.txt`);
const bookPath = join(projectFolder, 'assets', 'connect4', 'book.txt');
const read = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8').replace(/[^\n]*$/, '') : '');

interface Measured extends BookEntry {
  readonly nodes: number;
}

const solved = new Book(read(solvedNotes));
const measured = new Map<string, Measured>();
for (const note of read(replyNotes).split('\n')) {
  const [key = '', nodes, score, ...columns] = note.split(' ');
  measured.set(key, { nodes: Number(nodes), score: Number(score), columns: columns.map(Number) });
}

const stored = new Map<bigint, string>();
const walked = new Set<bigint>();
let deepest = 0;
let slowest = 0;

/** The reply as it goes in a game; it has no columns if it is over the budget. */
function measure(asked: Position): Measured {
  const { position, key, across } = canonical(asked);
  let reply = measured.get(String(key));
  if (reply === undefined) {
    const found = exactReply(asInPlay, position, mostNodes, never);
    reply = { nodes: asInPlay.nodes, score: found.least, columns: isExact(found) ? found.columns : [] };
    appendFileSync(replyNotes, `${[key, reply.nodes, reply.score, ...reply.columns].join(' ')}\n`);
  }
  return { ...reply, columns: reply.columns.map(across) };
}

/** Puts a position in the book, given a score that it is `sure` of. */
function store({ moves, position }: Line, sure: number): BookEntry {
  const known = solved.find(position);
  const widest = widestBounds(position);
  const { least: score, column = null } = known
    ? { least: known.score, column: known.columns[0] }
    : solveWithMove(patient, position, never, { ...widest, least: Math.max(widest.least, sure) });
  if (column === null) {
    throw new Error(`No move was found for ${moves}`);
  }
  if (known === undefined) {
    appendFileSync(solvedNotes, `${bookLine(moves, column, score)}\n`);
  }
  stored.set(canonical(position).key, bookLine(moves, column, score));
  return { columns: [column], score };
}

/** `sure` is the score of the move that led here, which no answer to it can have lowered. */
function walk(line: Line, sure: number): void {
  const { key } = canonical(line.position);
  if (walked.has(key)) {
    return;
  }
  walked.add(key);
  deepest = Math.max(deepest, line.moves.length);
  const reply = line.moves.length <= alwaysStoredUpTo ? null : measure(line.position);
  const isQuick = reply !== null && reply.columns.length > 0;
  const { columns, score } = isQuick ? reply : store(line, sure);
  if (score < sure) {
    throw new Error(`${line.moves} scores ${score}, below the ${sure} of the move that led to it`);
  }
  slowest = Math.max(slowest, isQuick ? reply.nodes : 0);
  if (!isQuick || reply.nodes > trivialNodes) {
    columns.flatMap((column) => nextTurns(line, column)).forEach((next) => walk(next, score));
  }
}

/** Deepest first, so that the table holds most of what each position needs. */
function complete(line: Line): void {
  if (line.moves.length < completeUpTo) {
    openColumns(line.position).forEach((column) => complete(played(line, column)));
  }
  if (!stored.has(canonical(line.position).key)) {
    store(line, -Infinity);
  }
}

for (const opening of openings) {
  walk(opening, -Infinity);
  console.log(`${opening.moves || '-'}: ${walked.size} positions walked so far, and ${stored.size} stored`);
}
console.log(`The walk reached ${deepest} discs, and the costliest reply outside the book takes ${slowest} nodes.`);
openings.forEach(complete);
mkdirSync(dirname(bookPath), { recursive: true });
writeFileSync(bookPath, `${[...stored.values()].sort().join('\n')}\n`);
console.log(`The book has ${stored.size} positions.`);
