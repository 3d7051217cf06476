import { Chance } from '#shared/chance.ts';
import { freeCells, type Position } from '../board';
import {
  follower,
  followerDisc,
  gapWeight,
  leader,
  leaderDisc,
  patternBits,
  patternMask,
  patternTable,
  rowBits,
  windowsOf,
} from './windows';

/** The value of a window that only one side can fill: more for each disc, and for gaps in that side's rows. */
function windowValue(discs: number, ownGaps: number, otherGaps: number): number {
  const byDiscs = [0, 2, 6, 12][discs] ?? 0;
  return byDiscs + (discs === 2 ? ownGaps * 2 : 0) + (discs > 1 && otherGaps === 0 ? 4 : 0);
}

/** A pattern's worth to the leader. */
const worth = patternTable(({ leaderDiscs, followerDiscs, leaderGaps, followerGaps }) => {
  if (followerDiscs === 0) {
    return windowValue(leaderDiscs, leaderGaps, followerGaps);
  }
  return leaderDiscs === 0 ? -windowValue(followerDiscs, followerGaps, leaderGaps) : 0;
});

const isThreat = patternTable(({ leaderDiscs, followerDiscs }) =>
  Number(leaderDiscs + followerDiscs === 3 && leaderDiscs * followerDiscs === 0),
);

const slots = 1 << (2 * rowBits + 1);
const keyChance = Chance.fromSeed(4);
// Keys have 31 bits, which V8 keeps as small integers even where it compresses pointers, as in Electron.
const zobristKeys = Int32Array.from({ length: 2 * slots }, () => keyChance.between(-(2 ** 30), 2 ** 30 - 1));

/**
 * The board that the search plays on and takes back. A move costs one step for each window through its cell, 16 at
 * most, and allocates nothing. A move that wins is never played: the search sees it in `threats` first.
 */
export class Rack {
  readonly columns: number;
  readonly rows: number;
  readonly heights: Int32Array;
  /** At `2 * column + side`, a bit for each row where that side's disc would make four. Filled rows keep theirs. */
  readonly threats: Int32Array;
  readonly windows: Int32Array;
  /** The number of empty cells. Its last bit is the side to move, `leader` or `follower`. */
  free: number;
  /** A bit for each column with an odd number of empty cells. */
  oddColumns: number;
  /** The worth of all the windows to the leader. */
  balance = 0;
  keyLow = 0;
  keyHigh = 0;

  private readonly from: Int32Array;
  private readonly through: Int32Array;
  /** At `2 * cell + side`, how many windows make that threat. */
  private readonly threatCounts = new Int32Array(slots);

  constructor(position: Position) {
    const { empty, from, through } = windowsOf(position);
    this.columns = position.columns;
    this.rows = position.rows;
    this.heights = new Int32Array(this.columns);
    this.threats = new Int32Array(2 * this.columns);
    this.windows = empty;
    this.from = from;
    this.through = through;
    this.free = this.columns * this.rows;
    this.oddColumns = this.rows % 2 === 0 ? 0 : (1 << this.columns) - 1;
    const mover = freeCells(position) & 1;
    for (const [column, stack] of position.stacks.entries()) {
      for (const disc of stack) {
        this.place(column, disc === position.turn ? mover : mover ^ 1);
      }
    }
  }

  play(column: number): void {
    this.place(column, this.free & 1);
  }

  /** Takes back the last move, which was in this column. */
  takeBack(column: number): void {
    const { windows, through } = this;
    const side = ++this.free & 1;
    const row = (this.heights[column] ?? 0) - 1;
    const cell = (column << rowBits) + row;
    const change = this.changeAt(cell, side);
    let balance = this.balance;
    for (let at = this.from[cell] ?? 0, end = this.from[cell + 1] ?? 0; at < end; at++) {
      const window = through[at] ?? 0;
      const after = windows[window] ?? 0;
      const before = after - change;
      windows[window] = before;
      balance += (worth[before & patternMask] ?? 0) - (worth[after & patternMask] ?? 0);
      if (isThreat[after & patternMask] === 1) {
        this.countThreat(after >> patternBits, side, -1);
      }
    }
    this.balance = balance;
    this.heights[column] = row;
    this.toggle(cell, side);
  }

  /** How much a disc in this column would add to the windows of the side to move, and take from the other's. */
  gain(column: number): number {
    const { windows, through } = this;
    const side = this.free & 1;
    const cell = (column << rowBits) + (this.heights[column] ?? 0);
    const change = this.changeAt(cell, side);
    let gain = 0;
    for (let at = this.from[cell] ?? 0, end = this.from[cell + 1] ?? 0; at < end; at++) {
      const before = windows[through[at] ?? 0] ?? 0;
      gain += (worth[(before + change) & patternMask] ?? 0) - (worth[before & patternMask] ?? 0);
    }
    return side === follower ? -gain : gain;
  }

  private place(column: number, side: number): void {
    const { windows, through } = this;
    const row = this.heights[column] ?? 0;
    const cell = (column << rowBits) + row;
    const change = this.changeAt(cell, side);
    let balance = this.balance;
    for (let at = this.from[cell] ?? 0, end = this.from[cell + 1] ?? 0; at < end; at++) {
      const window = through[at] ?? 0;
      const before = windows[window] ?? 0;
      const after = before + change;
      windows[window] = after;
      balance += (worth[after & patternMask] ?? 0) - (worth[before & patternMask] ?? 0);
      if (isThreat[after & patternMask] === 1) {
        this.countThreat(after >> patternBits, side, 1);
      }
    }
    this.balance = balance;
    this.heights[column] = row + 1;
    this.free--;
    this.toggle(cell, side);
  }

  private changeAt(cell: number, side: number): number {
    return (side === leader ? leaderDisc : followerDisc) - gapWeight(cell, this.rows);
  }

  private toggle(cell: number, side: number): void {
    this.keyLow ^= zobristKeys[4 * cell + 2 * side] ?? 0;
    this.keyHigh ^= zobristKeys[4 * cell + 2 * side + 1] ?? 0;
    this.oddColumns ^= 1 << (cell >> rowBits);
  }

  private countThreat(cell: number, side: number, change: number): void {
    const before = this.threatCounts[2 * cell + side] ?? 0;
    this.threatCounts[2 * cell + side] = before + change;
    if (before === 0 || before + change === 0) {
      const column = cell >> rowBits;
      this.threats[2 * column + side] = (this.threats[2 * column + side] ?? 0) ^ (1 << (cell - (column << rowBits)));
    }
  }
}
