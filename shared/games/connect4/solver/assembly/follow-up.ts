import { hasFour } from './lines';
import { below, board, columnOf, upperRows } from './shape';

/** Below every score. */
const noBound = -32;

/**
 * A lower bound on the score of the side that has just moved (the follower), found with no search by assuming that it
 * answers every move in the same column.
 *
 * That gives it every second cell, up to the top. Those of its cells that are already playable (`spare`) come in pairs,
 * and it takes one when the opponent (the leader) takes another. If the leader cannot make four from the remaining
 * cells, the follower draws at least, and wins if its own cells make four.
 */
export function followUpScore(follower: u64, filled: u64, playable: u64, threats: u64, free: i32): i32 {
  let ownRows = upperRows;
  if ((free & 1) !== 0) {
    // The cells pair off only if one column ends early, at a threat in one of the other rows.
    const turning = threats & ~upperRows & ~playable;
    if (turning === 0) {
      return noBound;
    }
    ownRows ^= columnOf(turning);
  }
  const empty = board ^ filled;
  const spare = playable & ownRows;
  const claimed = (empty & ownRows) ^ spare;
  const wins = threats & claimed;
  const reached = below(wins);
  const leader = (filled ^ follower) | (empty & ~claimed & reached);
  if (hasFour(leader)) {
    const second = spare & (spare - 1);
    if (popcnt(spare) !== 2 || hasFour(leader ^ second) || hasFour(leader ^ spare ^ second)) {
      return noBound;
    }
  }
  if (wins === 0) {
    return hasFour(follower | claimed) ? 1 : 0;
  }
  // The leader delays the loss for as long as it has a cell to play that is not directly under a threat.
  return (<i32>(popcnt(board & ~reached) + popcnt(wins & (reached << 1)))) >> 1;
}
