import type { Position } from '../board';

/** A `bound` at or above the target is a lower bound, which `column` achieves. Below it, it is an upper bound. */
export interface Proof {
  readonly bound: number;
  readonly column: number;
}

/** Polled every millisecond or so. */
export type Stop = () => boolean;

/** A search that decides whether a position's exact score, on the scale of `winningScore`, reaches a target. */
export interface Prover {
  /** The positions searched so far, in all. */
  readonly nodes: number;
  /** Whether the side to move, in an unfinished game, scores `target` or more. Null if it was stopped first. */
  prove(position: Position, target: number, stop: Stop): Proof | null;
  /** Clears the table and the node count, so that the same calls take the same work again. */
  forget(): void;
}

/** Stops once the prover has searched so many more nodes, or when `stop` does. */
export function within(prover: Prover, nodes: number, stop: Stop): Stop {
  const limit = prover.nodes + nodes;
  return () => prover.nodes >= limit || stop();
}
