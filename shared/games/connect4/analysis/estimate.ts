import type { Position } from '../board';
import { bestMoves } from '../engine/best-moves';
import type { Stop } from '../solver/prover';

const effort = { depth: Infinity, nodes: 20_000, slack: 0 };
/** A score of this size, about the worth of a decisive threat, gives a `lean` of about 0.75. */
const scale = 120;

/** How an unsolved position with no win in one looks to the side to move, and the moves that look best. */
export function estimateOf(position: Position, stop: Stop): { lean: number; columns: readonly number[] } {
  const { score, columns } = bestMoves(position, effort, stop);
  return { lean: Math.tanh(score / scale), columns };
}
