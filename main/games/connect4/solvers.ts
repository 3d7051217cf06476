import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import type { Size } from '#shared/games/connect4/board.ts';
import { fitsBitboard } from '#shared/games/connect4/solver/bitboard.ts';
import { Book } from '#shared/games/connect4/solver/book.ts';
import { GeneralProver } from '#shared/games/connect4/solver/general-prover.ts';
import { Openings } from '#shared/games/connect4/solver/openings.ts';
import type { Prover } from '#shared/games/connect4/solver/prover.ts';
import type { Solvers } from '#shared/games/connect4/solver/solvers.ts';
import { moduleFor, WasmProver } from '#shared/games/connect4/solver/wasm-prover.ts';

/** The transposition table's size for analysis and `solve`, which meet harder positions than `maestro` does. */
export const studyMegabytes = 64;

/** Loads the opening books and the solver from the built assets, each on first use. */
export function solversIn(assets: string, megabytes: number): Solvers {
  const read = (name: string) => readFileSync(join(assets, 'connect4', name));
  const make = (size: Size): Prover =>
    fitsBitboard(size)
      ? new WasmProver(new WebAssembly.Module(read(`${moduleFor(size)}.wasm`)), size, megabytes)
      : new GeneralProver();
  let book: Book | undefined;
  let openings: Openings | undefined;
  let current: (Size & { readonly prover: Prover }) | undefined;
  return {
    book: () => (book ??= new Book(read('book.txt').toString())),
    openings: () => (openings ??= new Openings(brotliDecompressSync(read('openings.br')))),
    prover({ columns, rows }) {
      if (current?.columns !== columns || current.rows !== rows) {
        current = { columns, rows, prover: make({ columns, rows }) };
      }
      return current.prover;
    },
  };
}
