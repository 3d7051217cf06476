import { isClassic, type Position, type Size } from '../board';
import type { Book, BookEntry } from './book';
import type { Prover } from './prover';

/** The opening book and the provers. They need files or much memory, so the game's service supplies them on demand. */
export interface Solvers {
  book(): Book;
  /** Returns the same prover for as long as the size stays the same. */
  prover(size: Size): Prover;
}

/** The book's entry for a position of any size. The book is asked for only on 7×6. */
export function inBook(solvers: Solvers, position: Position): BookEntry | undefined {
  return isClassic(position) ? solvers.book().find(position) : undefined;
}
