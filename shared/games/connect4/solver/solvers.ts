import { isClassic, type Position, type Size } from '../board';
import type { Book, BookEntry } from './book';
import type { Prover } from './prover';

/** What needs files or much memory, and so is lent by the host, and only when it is asked for. */
export interface Solvers {
  book(): Book;
  /** The same one for as long as the size stays the same. */
  prover(size: Size): Prover;
}

/** The book's entry for a position of any size. The book is asked for only on 7×6. */
export function inBook(solvers: Solvers, position: Position): BookEntry | undefined {
  return isClassic(position) ? solvers.book().find(position) : undefined;
}
