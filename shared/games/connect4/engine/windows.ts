import { range } from '#shared/lists.ts';
import { directions, lineLength, type Size } from '../board';

/*
 * A window is four cells in a line, where somebody could still win.
 *
 * The engine names the sides by their part in the endgame. The follower is the side that would drop the last disc of
 * a full board. By always answering in the same column it gets the top row and every second row below it: the
 * follower's rows. The leader gets the others. On 7×6 the leader is the first player, and its rows are the odd ones.
 */
export const leader = 0;
export const follower = 1;

/** A cell's number is its column times 16, plus its row. */
export const rowBits = 4;
const rowMask = (1 << rowBits) - 1;

/** A window's pattern adds up these weights: one for each disc, and one for each empty cell in a follower's row. */
export const leaderDisc = 1;
export const followerDisc = 5;
const followerGap = 25;
export const patternBits = 7;
export const patternMask = (1 << patternBits) - 1;

export interface Pattern {
  readonly leaderDiscs: number;
  readonly followerDiscs: number;
  readonly leaderGaps: number;
  readonly followerGaps: number;
}

/** Works out a number for every pattern once, so that the search only looks it up. */
export function patternTable(valueOf: (pattern: Pattern) => number): Int16Array {
  return Int16Array.from(range(patternMask + 1), (code) => {
    const leaderDiscs = code % followerDisc;
    const followerDiscs = Math.floor((code % followerGap) / followerDisc);
    const followerGaps = Math.floor(code / followerGap);
    const leaderGaps = lineLength - leaderDiscs - followerDiscs - followerGaps;
    return valueOf({ leaderDiscs, followerDiscs, leaderGaps, followerGaps });
  });
}

export interface Windows {
  /** For each window of an empty board: its pattern, and above that the sum of the numbers of its empty cells. */
  readonly empty: Int32Array;
  /** The windows through a cell are `through[from[cell]]` up to, and without, `through[from[cell + 1]]`. */
  readonly from: Int32Array;
  readonly through: Int32Array;
}

/** What an empty cell adds to each window through it. With one gap left, a window's high bits are that cell. */
export function gapWeight(cell: number, rows: number): number {
  return (cell << patternBits) + ((rows - (cell & rowMask)) & 1) * followerGap;
}

export function windowsOf({ columns, rows }: Size): Windows {
  const byCell = range(columns << rowBits).map((): number[] => []);
  const empty: number[] = [];
  for (const column of range(columns)) {
    for (const row of range(rows)) {
      for (const step of directions) {
        const endRow = row + (lineLength - 1) * step.row;
        if (column + (lineLength - 1) * step.column >= columns || endRow < 0 || endRow >= rows) {
          continue;
        }
        let weight = 0;
        for (const along of range(lineLength)) {
          const cell = ((column + along * step.column) << rowBits) + row + along * step.row;
          byCell[cell]?.push(empty.length);
          weight += gapWeight(cell, rows);
        }
        empty.push(weight);
      }
    }
  }
  const from = [0];
  for (const windows of byCell) {
    from.push((from.at(-1) ?? 0) + windows.length);
  }
  return { empty: Int32Array.from(empty), from: Int32Array.from(from), through: Int32Array.from(byCell.flat()) };
}
