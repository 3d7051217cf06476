import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { Chance } from '#shared/chance.ts';
import { itemAt } from '#shared/lists.ts';
import {
  emptyPosition,
  freeCells,
  openColumns,
  other,
  winningColumns,
  withDisc,
  type Position,
  type Size,
} from '../board';
import { fitsBitboard } from './bitboard';
import { Book } from './book';
import { replyMegabytes } from './exact-reply';
import { GeneralProver } from './general-prover';
import { Openings } from './openings';
import type { Solvers } from './solvers';
import { moduleFor, WasmProver } from './wasm-prover';

export const never = (): boolean => false;

/** From the build, which `npm run test:unit` makes first. */
export const built = (name: string) =>
  readFileSync(new URL(`../../../../out/assets/connect4/${name}`, import.meta.url));

export function wasmProver(size: Size, megabytes = replyMegabytes): WasmProver {
  return new WasmProver(new WebAssembly.Module(built(`${moduleFor(size)}.wasm`)), size, megabytes);
}

export function testSolvers(): Solvers {
  const book = new Book(built('book.txt').toString());
  const openings = new Openings(brotliDecompressSync(built('openings.br')));
  const provers = new Map<string, WasmProver | GeneralProver>();
  return {
    book: () => book,
    openings: () => openings,
    prover(size) {
      const name = `${size.columns}x${size.rows}`;
      const prover = provers.get(name) ?? (fitsBitboard(size) ? wasmProver(size) : new GeneralProver());
      provers.set(name, prover);
      return prover;
    },
  };
}

/** What a move scores, by trying every game with nothing left out. It shares no code with the solvers. */
export function bruteMove(position: Position, column: number, known = new Map<string, number>()): number {
  const free = freeCells(position);
  if (winningColumns(position, position.turn).includes(column)) {
    return Math.floor((free + 1) / 2);
  }
  return free === 1 ? 0 : 0 - bruteScore(withDisc(position, column), known);
}

export function bruteScore(position: Position, known = new Map<string, number>()): number {
  const key = position.stacks.map((stack) => stack.join('')).join();
  const wins = winningColumns(position, position.turn);
  const tried = wins.length > 0 ? wins : openColumns(position);
  const score = known.get(key) ?? Math.max(...tried.map((column) => bruteMove(position, column, known)));
  known.set(key, score);
  return score;
}

/** A position with so many cells free and no win in one, reached by random moves that give none away. */
export function latePosition(size: Size, free: number, seed: number): Position {
  const chance = Chance.fromSeed(seed);
  const line = [emptyPosition(size, chance.pick([0, 1] as const))];
  for (;;) {
    const position = itemAt(line, line.length - 1);
    if (freeCells(position) === free) {
      return position;
    }
    const quiet = chance
      .shuffled(openColumns(position))
      .find((column) => winningColumns(withDisc(position, column), other(position.turn)).length === 0);
    if (quiet === undefined) {
      line.length = chance.between(line.length >> 1, line.length);
    } else {
      line.push(withDisc(position, quiet));
    }
  }
}
