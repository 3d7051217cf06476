import type { Position, Size } from '../board';

/** The cells of the side to move, and all the filled ones, laid out as in assembly/shape.ts. */
export interface Bitboard {
  readonly mine: bigint;
  readonly filled: bigint;
}

/** Whether the board, with a spare bit for each column, fits the 64 bits of the fast solver. */
export function fitsBitboard({ columns, rows }: Size): boolean {
  return columns * (rows + 1) <= 64;
}

export function bitboardOf({ rows, stacks, turn }: Position): Bitboard {
  let mine = 0n;
  let filled = 0n;
  for (const [column, stack] of stacks.entries()) {
    const shift = BigInt(column * (rows + 1));
    mine |= BigInt(stack.reduce<number>((bits, disc, row) => bits | (Number(disc === turn) << row), 0)) << shift;
    filled |= BigInt((1 << stack.length) - 1) << shift;
  }
  return { mine, filled };
}

/** One form for a position and its mirror image, whichever colour is to move. */
export interface Canonical {
  readonly position: Position;
  readonly key: bigint;
  /** Maps a column between the original position and the canonical one, in either direction. */
  readonly across: (column: number) => number;
  readonly isSymmetrical: boolean;
}

export function canonical(position: Position): Canonical {
  const keyOf = ({ mine, filled }: Bitboard): bigint => mine + filled;
  const image = { ...position, stacks: position.stacks.toReversed() };
  const key = keyOf(bitboardOf(position));
  const imageKey = keyOf(bitboardOf(image));
  return key <= imageKey
    ? { position, key, across: (column) => column, isSymmetrical: key === imageKey }
    : { position: image, key: imageKey, across: (column) => position.columns - 1 - column, isSymmetrical: false };
}
