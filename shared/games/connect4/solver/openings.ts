import { range, sum } from '#shared/lists.ts';
import { classicSize, discCount, type Position } from '../board';
import { canonical } from './bitboard';

/** The book scores every unfinished 7×6 position of up to so many discs. */
export const openingDiscs = 8;

/** Added to a score, so that a byte of 0 stands for no position. */
const scoreOffset = 32;

// A position is spelt as its columns' discs from the bottom up, with a gap between one column and the next.
const [moverDisc, rivalDisc, gap] = [0, 1, 2];

function lettersFor(discs: number): number[] {
  return [Math.floor(discs / 2), Math.ceil(discs / 2), classicSize.columns - 1];
}

function factorial(count: number): number {
  return count < 2 ? 1 : count * factorial(count - 1);
}

/** In how many orders one can write so many of each letter. */
function spellings(letters: readonly number[]): number {
  return letters.reduce((orders, count) => orders / factorial(count), factorial(sum(letters)));
}

function slotsBefore(discs: number): number {
  return sum(range(discs).map((fewer) => spellings(lettersFor(fewer))));
}

/** A position's place in the alphabetical list of all spellings, the shorter first. So the book needs no keys. */
function slotOf(asked: Position): number {
  const { stacks, turn } = canonical(asked).position;
  const spelling = stacks.flatMap((stack) => [...stack.map((disc) => (disc === turn ? moverDisc : rivalDisc)), gap]);
  let left = lettersFor(discCount(asked));
  let slot = slotsBefore(discCount(asked));
  for (const letter of spelling.slice(0, -1)) {
    slot += (spellings(left) * sum(left.slice(0, letter))) / sum(left);
    left = left.map((count, index) => count - Number(index === letter));
  }
  return slot;
}

/** The exact scores of the 7×6 openings, a byte each. A position is found in the mirror too, and in either colours. */
export class Openings {
  static readonly size = slotsBefore(openingDiscs + 1);

  /** The book ships with the app, so a wrong length is a damaged install. */
  constructor(readonly bytes: Uint8Array = new Uint8Array(Openings.size)) {
    if (bytes.length !== Openings.size) {
      throw new Error(`The book of openings is damaged: it has ${bytes.length} bytes, and not ${Openings.size}`);
    }
  }

  /** For a 7×6 position. */
  score(position: Position): number | undefined {
    const stored = discCount(position) <= openingDiscs ? this.bytes[slotOf(position)] : undefined;
    return stored ? stored - scoreOffset : undefined;
  }

  set(position: Position, score: number): void {
    this.bytes[slotOf(position)] = score + scoreOffset;
  }
}
