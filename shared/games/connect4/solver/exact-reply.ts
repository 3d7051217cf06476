import { openColumns, withDisc, type Position } from '../board';
import { canonical } from './bitboard';
import { within, type Prover, type Stop } from './prover';
import { isExact, solveWithMove, type Bounds } from './score';

/** The transposition table's size for `maestro`. The book assumes it: another size needs other node counts. */
export const replyMegabytes = 16;

/** The nodes spent, once one best move is known, on finding equally good ones for variety. */
const nodesForEquals = 50_000;

export interface Reply extends Bounds {
  /** Moves proven to score at least `least`; empty if the search did not get that far. */
  readonly columns: readonly number[];
}

/**
 * The best moves in a position with no win in one, within a budget of `nodes`. It clears the table and searches the
 * canonical mirror image, so a position always takes the same work and gets the same answer.
 */
export function exactReply(prover: Prover, asked: Position, nodes: number, stop: Stop): Reply {
  const { position, across } = canonical(asked);
  prover.forget();
  const { least, most, column: best } = solveWithMove(prover, position, within(prover, nodes, stop));
  if (best === null || !isExact({ least, most })) {
    return { least, most, columns: best === null ? [] : [across(best)] };
  }
  const enough = within(prover, nodesForEquals, stop);
  const isAsGood = (column: number): boolean =>
    !enough() && (prover.prove(withDisc(position, column), 1 - least, enough)?.bound ?? Infinity) <= -least;
  const columns = openColumns(position).filter((column) => column === best || isAsGood(column));
  return { least, most, columns: columns.map(across) };
}
