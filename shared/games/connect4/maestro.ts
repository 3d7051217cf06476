import { freeCells, isClassic, other, winningColumns, type Position } from './board';
import { fitsBitboard } from './solver/bitboard';
import { exactReply, type Reply } from './solver/exact-reply';
import type { Stop } from './solver/prover';
import { isExact, winningScore } from './solver/score';
import { inBook, type Solvers } from './solver/solvers';

/** The node budget: two or three seconds on 7×6, which only a pasted position needs; half a second elsewhere. */
function budgetFor(position: Position): number {
  if (isClassic(position)) {
    return 8_000_000;
  }
  return fitsBitboard(position) ? 2_000_000 : 500_000;
}

/**
 * The moves that the book or the solver prove in an unfinished game: the best ones if the score is exact, else one that
 * does not lose, else none.
 */
export function provenMoves(position: Position, solvers: Solvers, stop: Stop): Reply {
  const wins = winningColumns(position, position.turn);
  if (wins.length > 0) {
    const score = winningScore(freeCells(position));
    return { least: score, most: score, columns: wins };
  }
  const entry = inBook(solvers, position);
  if (entry !== undefined) {
    return { least: entry.score, most: entry.score, columns: entry.columns };
  }
  const reply = exactReply(solvers.prover(position), position, budgetFor(position), stop);
  const blocks = winningColumns(position, other(position.turn));
  if (blocks.length > 0) {
    return { ...reply, columns: blocks };
  }
  return isExact(reply) || reply.least >= 0 ? reply : { ...reply, columns: [] };
}
