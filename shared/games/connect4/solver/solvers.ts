import { discCount, isClassic, openColumns, other, winningColumns, withDisc, type Position, type Size } from '../board';
import type { Book, BookEntry } from './book';
import { openingDiscs, type Openings } from './openings';
import type { Prover } from './prover';

/** The opening books and the provers. They need files or much memory, so the game's service supplies them on demand. */
export interface Solvers {
  /** `maestro`'s moves. */
  book(): Book;
  openings(): Openings;
  /** Returns the same prover for as long as the size stays the same. */
  prover(size: Size): Prover;
}

/** The book's entry for a position of any size. The book is asked for only on 7×6. */
export function inBook(solvers: Solvers, position: Position): BookEntry | undefined {
  return isClassic(position) ? solvers.book().find(position) : undefined;
}

/** The exact score of a position of any size, if either book has it. */
export function bookScore(solvers: Solvers, position: Position): number | undefined {
  return isClassic(position) && discCount(position) <= openingDiscs
    ? solvers.openings().score(position)
    : inBook(solvers, position)?.score;
}

/** All of a position's best moves, if the book has the positions after it; else none. */
export function bookMoves(solvers: Solvers, position: Position): number[] {
  const score = discCount(position) < openingDiscs ? bookScore(solvers, position) : undefined;
  if (score === undefined) {
    return [];
  }
  const wins = winningColumns(position, position.turn);
  const keepsScore = (column: number) => bookScore(solvers, withDisc(position, column)) === 0 - score;
  return wins.length > 0 ? wins : openColumns(position).filter(keepsScore);
}

/**
 * The least that a position can score, from those in the book that lead to it in one move: that move was at best the
 * best one there. It is `-Infinity` if the book has none.
 */
export function bookFloor(solvers: Solvers, position: Position): number {
  const turn = other(position.turn);
  const floors = position.stacks.map((stack, column) => {
    const before = { ...position, turn, stacks: position.stacks.with(column, stack.slice(0, -1)) };
    return 0 - ((stack.at(-1) === turn ? bookScore(solvers, before) : undefined) ?? Infinity);
  });
  return Math.max(...floors);
}
