import type { Rack } from './rack';
import { follower, leader, patternMask, patternTable } from './windows';

/** Scores beyond this are proven wins; an estimate never comes near it. */
export const proven = 20_000;
export const infinity = 30_000;

/**
 * The score of a win made when `free` cells are empty, the winning one included: `proven` plus the solver's exact score
 * (`winningScore`). It does not depend on the path, so the transposition table stores it unadjusted.
 */
export function winWith(free: number): number {
  return proven + ((free + 1) >> 1);
}

const zugzwangWorth = 70;
const stackedWorth = 150;
const tempoWorth = 6;

/**
 * Who would win if both sides only filled the board from here: 1 the leader, -1 the follower, 0 neither.
 *
 * Nobody plays under the other's threat. A threat in a leader's row thus shuts off an odd number of cells, and hands
 * the last safe move to the other side; a threat in a follower's row wins only if the last safe move stays put.
 */
function zugzwang(leaderOdd: number, followerOdd: number, sharedOdd: number, followerEven: number): number {
  const lead = leaderOdd - followerOdd;
  if (lead > 0 || (lead === 0 && sharedOdd % 2 === 1)) {
    return 1;
  }
  return followerEven > 0 || sharedOdd > 0 || lead < -1 ? -1 : 0;
}

/** An estimate for the side to move, in a position where neither side can win with its next disc. */
export function evaluate(rack: Rack): number {
  const { columns, heights, threats } = rack;
  const leaderRows = rack.rows % 2 === 0 ? 0x555 : 0xaaa;
  let score = rack.balance;
  let leaderOdd = 0;
  let followerOdd = 0;
  let sharedOdd = 0;
  let followerEven = 0;
  for (let column = 0; column < columns; column++) {
    const open = -1 << (heights[column] ?? 0);
    const leaders = (threats[2 * column + leader] ?? 0) & open;
    const followers = (threats[2 * column + follower] ?? 0) & open;
    if ((leaders | followers) === 0) {
      continue;
    }
    // Two threats, one on the other, win by force unless the other side has one at or below the first.
    if ((leaders & (leaders >> 1) & ((followers & -followers) - 1)) !== 0) {
      score += stackedWorth;
    }
    if ((followers & (followers >> 1) & ((leaders & -leaders) - 1)) !== 0) {
      score -= stackedWorth;
    }
    const telling = (leaders & leaderRows) | followers;
    const lowest = telling & -telling;
    if ((lowest & leaderRows) === 0) {
      followerEven += lowest === 0 ? 0 : 1;
    } else if ((lowest & followers) === 0) {
      leaderOdd++;
    } else if ((lowest & leaders) === 0) {
      followerOdd++;
    } else {
      sharedOdd++;
    }
  }
  score += zugzwangWorth * zugzwang(leaderOdd, followerOdd, sharedOdd, followerEven);
  return tempoWorth + ((rack.free & 1) === leader ? score : -score);
}

/** Who fills a window when each side gets the gaps in its own rows: 1 the leader, -1 the follower, 0 neither. */
const filledBy = patternTable(({ leaderDiscs, followerDiscs, leaderGaps, followerGaps }) => {
  if (followerDiscs + followerGaps === 0) {
    return 1;
  }
  return leaderDiscs + leaderGaps === 0 ? -1 : 0;
});

/**
 * A proven upper bound on the score of the side to move. When every column has an even number of empty cells, the
 * follower (see windows.ts) can answer each move in the same column. If that leaves the leader no line, the leader
 * draws at best, and loses if it gives the follower one.
 */
export function followUpCeiling({ oddColumns, windows }: Rack): number {
  if (oddColumns !== 0) {
    return infinity;
  }
  let ceiling = 0;
  for (let window = 0; window < windows.length; window++) {
    const filler = filledBy[(windows[window] ?? 0) & patternMask];
    if (filler === 1) {
      return infinity;
    }
    if (filler === -1) {
      ceiling = -winWith(1);
    }
  }
  return ceiling;
}
