// Move ordering. The weights were tuned one at a time, to minimise the nodes searched.
import { foursAlong } from './lines';
import { below, board, bottomRow, stride, upperRows } from './shape';

const perThreat = 31;
const perLastingThreat = 23;
const forForcing = 30;
const forStackedThreats = 20;
const forSpoilingOwnThreat = -70;
const perOwnWindow = 4;
const perOwnPair = 6;
const perBlockedWindow = 4;
const perBlockedPair = 8;
const perColumnInwards = 5;
const perRowUp = 2;

/** For each cell, its worth by where it lies. */
const places = memory.data(64 * 4, 4);
/** The history heuristic: for each cell and side, how often a disc there has recently caused a cutoff. */
const history = memory.data(64 * 2 * 4, 4);

export function clearHistory(): void {
  memory.fill(history, 0, 64 * 2 * 4);
  const last = <i32>popcnt(bottomRow) - 1;
  for (let cell = 0; cell < 64; cell++) {
    const column = cell / <i32>stride;
    store<i32>(places + 4 * cell, perColumnInwards * min(column, last - column) + perRowUp * (cell % <i32>stride));
  }
}

function historySlot(move: u64, free: i32): usize {
  return history + 8 * <usize>ctz(move) + 4 * (free & 1);
}

function credit(move: u64, free: i32, amount: i32): void {
  const record = load<i32>(historySlot(move, free));
  store<i32>(historySlot(move, free), record + 32 * amount - (record >> 6));
}

/** Updates the history: `move` caused a cutoff after the `failed` moves did not. */
export function updateHistory(move: u64, failed: u64, free: i32): void {
  credit(move, free, <i32>popcnt(failed));
  for (let left = failed; left !== 0; left &= left - 1) {
    credit(left, free, -1);
  }
}

/** The first cell of each window, four cells in a line, that has any of these discs. */
function windowsWith(discs: u64, step: u64): u64 {
  const either = discs | (discs >> step);
  return either | (either >> (2 * step));
}

/** The same for two or more. */
function pairsAlong(discs: u64, step: u64): u64 {
  const either = discs | (discs >> step);
  const both = discs & (discs >> step);
  return both | (both >> (2 * step)) | (either & (either >> (2 * step)));
}

/** What a move is worth for the windows that it builds on, and those of the other side that it blocks. */
function windowsAlong(move: u64, mine: u64, theirs: u64, step: u64): i32 {
  const through = windowsWith(move, step);
  const own = through & foursAlong(board ^ theirs, step);
  const blocked = through & foursAlong(board ^ mine, step);
  return (
    perOwnWindow * <i32>popcnt(own) +
    perOwnPair * <i32>popcnt(own & windowsWith(mine, step)) +
    perBlockedWindow * <i32>popcnt(blocked) +
    perBlockedPair * <i32>popcnt(blocked & pairsAlong(theirs, step))
  );
}

/** A move's rank by the cell that it lands on. `mine` and `theirs` are the discs before the move. */
export function rankOfCell(move: u64, mine: u64, theirs: u64, free: i32): i32 {
  return (
    windowsAlong(move, mine, theirs, stride) +
    windowsAlong(move, mine, theirs, stride - 1) +
    windowsAlong(move, mine, theirs, stride + 1) +
    load<i32>(places + 4 * <usize>ctz(move)) +
    ((10 * load<i32>(historySlot(move, free))) >> 10)
  );
}

/** A move's rank by its side's `threats` after it. `before` is its earlier threats, and `against` the opponent's. */
export function rankOfThreats(move: u64, playable: u64, threats: u64, before: u64, against: u64, free: i32): i32 {
  const ownRows = select<u64>(upperRows, ~upperRows, free & 1);
  const live = threats & ~(against << 1);
  const lasting = live & ownRows & ~playable & below(against & ~ownRows);
  return (
    perThreat * <i32>popcnt(live) +
    perLastingThreat * <i32>popcnt(lasting) +
    forForcing * <i32>((threats & playable) !== 0) +
    forStackedThreats * <i32>((live & (threats >> 1)) !== 0) +
    forSpoilingOwnThreat * <i32>(((move << 1) & before) !== 0)
  );
}
