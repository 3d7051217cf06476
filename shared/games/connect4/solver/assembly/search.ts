import { followUpScore } from './follow-up';
import { safeMoves, threatsOf } from './lines';
import { clearHistory, rankOfCell, rankOfThreats, updateHistory } from './order';
import { mirrored, playableCells, stride } from './shape';
import {
  bucketOf,
  clearTable,
  find,
  hashOf,
  keep,
  leastIn,
  mirrorsFrom,
  mostIn,
  reserve,
  withLeast,
  withMost,
} from './table';

/** Supplied by WasmProver, which stops a search by throwing from it. The table then holds only finished results. */
declare function poll(): void;
const nodesBetweenPolls = 4096;

/** Positions with fewer free cells are quicker to search than to look up. */
const tabledFrom = 4;
const forKnownBound = 15;

// A node's children lie in memory, in a list for each number of free cells. These are the offsets within a child.
const moveAt = 0;
const threatsAt = 8;
const repliesAt = 16;
const knownAt = 24;
/** The child's rank in the high bits, and its index in the list in the low four; 0 once it needs no search. */
const priorityAt = 28;
const childBytes = 32;
const listBytes = 16 * childBytes;
const lists = memory.data(64 * listBytes, 64);

let nodes: u64 = 0;
/** The move with which the last node to finish reached its target. */
let proof: u64 = 0;

function firstOf(cells: u64): u64 {
  return cells & (0 - cells);
}

function reachedWith(move: u64, score: i32): i32 {
  proof = move;
  return score;
}

/** Prefetches the children's table buckets. WebAssembly has no prefetch, so this uses loads that nothing awaits. */
function prefetchBuckets(theirs: u64, filled: u64, moves: u64, free: i32): void {
  let unused: u64 = 0;
  for (let left = moves; left !== 0; left &= left - 1) {
    unused ^= load<u64>(bucketOf(hashOf(theirs, filled | firstOf(left), free), free));
  }
  store<u64>(lists, unused);
}

/** Returns the best-ranked child that still needs a search, and marks it as taken. */
function nextChild(list: usize, end: usize): usize {
  let top = 0;
  for (let child = list; child < end; child += childBytes) {
    top = max(top, load<i32>(child, priorityAt));
  }
  const next = list + (top & 15) * childBytes;
  store<i32>(next, 0, priorityAt);
  return next;
}

/**
 * Whether the side to move scores `target`: a result at or above it is a lower bound, and one below it an upper bound.
 *
 * That side cannot win at once, and `moves`, never empty, are those that do not lose at once. `before` and `against`
 * are its threats and the other side's, and `known` is what the table has: the parent has worked all these out. Every
 * child is looked at in three cheap ways (a win in two, the follow-up, the table) before any is searched.
 */
function search(
  mine: u64,
  filled: u64,
  before: u64,
  against: u64,
  moves: u64,
  free: i32,
  target: i32,
  known: i32,
): i32 {
  let best = -((free - 2) >> 1);
  if (free <= 2 || best >= target) {
    return reachedWith(moves, min(best, 0));
  }
  const nodesBefore = nodes++;
  if (nodes % nodesBetweenPolls === 0) {
    poll();
  }
  const theirs = mine ^ filled;
  const isTabled = free > tabledFrom;
  if (isTabled) {
    prefetchBuckets(theirs, filled, moves, free - 1);
  }

  const list = lists + free * listBytes;
  let end = list;
  for (let left = moves; left !== 0; left &= left - 1) {
    const move = firstOf(left);
    const threats = threatsOf(mine | move, filled | move);
    const playable = playableCells(filled | move);
    const replies = safeMoves(playable, threats);
    if (replies === 0) {
      return reachedWith(move, (free - 1) >> 1);
    }
    const promised = followUpScore(mine | move, filled | move, playable, threats, free - 1);
    if (promised >= target) {
      return reachedWith(move, promised);
    }
    store<u64>(end, move, moveAt);
    store<u64>(end, threats, threatsAt);
    store<u64>(end, replies, repliesAt);
    end += childBytes;
  }
  if ((free - 3) >> 1 < target) {
    return (free - 3) >> 1;
  }

  let open = 0;
  for (let child = list; child < end; child += childBytes) {
    const move = load<u64>(child, moveAt);
    const childKnown = isTabled ? find(hashOf(theirs, filled | move, free - 1), free - 1) : 0;
    if (-mostIn(childKnown) >= target) {
      best = reachedWith(move, -mostIn(childKnown));
      open = 0;
      break;
    }
    const isOpen = -leastIn(childKnown) >= target;
    best = select<i32>(best, max(best, -leastIn(childKnown)), isOpen);
    open += <i32>isOpen;
    store<i32>(child, childKnown, knownAt);
    store<i32>(child, select<i32>((1 << 20) + <i32>((child - list) / childBytes), 0, isOpen), priorityAt);
  }

  for (let child = list; open > 1 && child < end; child += childBytes) {
    const priority = load<i32>(child, priorityAt);
    const move = load<u64>(child, moveAt);
    const rank =
      rankOfCell(move, mine, theirs, free) +
      rankOfThreats(move, playableCells(filled | move), load<u64>(child, threatsAt), before, against, free) +
      forKnownBound * <i32>(mostIn(load<i32>(child, knownAt)) < mostIn(0));
    store<i32>(child, select<i32>(priority + (rank << 4), 0, priority), priorityAt);
  }

  for (let failed: u64 = 0; open > 0; open--) {
    const child = nextChild(list, end);
    const move = load<u64>(child, moveAt);
    const threats = load<u64>(child, threatsAt);
    const replies = load<u64>(child, repliesAt);
    const childKnown = load<i32>(child, knownAt);
    best = max(
      best,
      -search(theirs, filled | move, against & ~move, threats, replies, free - 1, 1 - target, childKnown),
    );
    if (best >= target) {
      proof = move;
      if (failed !== 0) {
        updateHistory(move, failed, free);
      }
      break;
    }
    failed |= move;
    if (free >= mirrorsFrom && mirrored(mine + filled) === mine + filled) {
      open -= skipMirrorMove(list, end, mirrored(move));
    }
  }

  if (free >= tabledFrom) {
    const learnt = best >= target ? withLeast(known, best) : withMost(known, best);
    keep(hashOf(mine, filled, free), free, learnt, nodes - nodesBefore);
  }
  return best;
}

/** On a symmetrical board, skips the mirror image of a failed move. Returns how many children that removes. */
function skipMirrorMove(list: usize, end: usize, mirrorMove: u64): i32 {
  for (let child = list; child < end; child += childBytes) {
    if (load<u64>(child, moveAt) === mirrorMove && load<i32>(child, priorityAt) !== 0) {
      store<i32>(child, 0, priorityAt);
      return 1;
    }
  }
  return 0;
}

/** As `search`, for any unfinished position. */
export function prove(mine: u64, filled: u64, free: i32, target: i32): i32 {
  const playable = playableCells(filled);
  const threats = threatsOf(mine, filled);
  if ((threats & playable) !== 0) {
    return reachedWith(threats & playable, (free + 1) >> 1);
  }
  const against = threatsOf(mine ^ filled, filled);
  const moves = safeMoves(playable, against);
  if (moves === 0) {
    return reachedWith(playable, -(free >> 1));
  }
  return search(mine, filled, threats, against, moves, free, target, find(hashOf(mine, filled, free), free));
}

/** After a `prove` that reached its target, a column that reaches it. */
export function provenColumn(): i32 {
  return <i32>(ctz(proof) / stride);
}

export function nodeCount(): f64 {
  return <f64>nodes;
}

/** Readies a new instance, with a table of 2 to the `bits` buckets. False if there is not so much memory. */
export function prepare(bits: i32): bool {
  clearHistory();
  return reserve(bits);
}

/** Clears the table, the history and the node count, so that later searches do not depend on earlier ones. */
export function forget(): void {
  nodes = 0;
  clearTable();
  clearHistory();
}
