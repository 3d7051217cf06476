import { readSize } from '#shared/contract/typed-words.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { longestSide, shortestSide, type Size } from './board';
import { say } from './messages';

const symbols = '123456789abc';

/** How a column, from 0, is written in a position. */
export function columnSymbol(column: number): string {
  return symbols.charAt(column);
}

export function writeMoves(moves: readonly number[]): string {
  return moves.map(columnSymbol).join('');
}

/** Parses a position's moves into columns from 0, ignoring spaces and letter case. Legality is not checked. */
export function parseMoves(notation: string, { columns }: Size): Result<number[]> {
  const moves: number[] = [];
  for (const found of notation.replace(/\s/g, '')) {
    const column = symbols.indexOf(found.toLowerCase());
    if (column < 0 || column >= columns) {
      return refuse(say('notAColumn', { move: moves.length + 1, found, last: columnSymbol(columns - 1) }));
    }
    moves.push(column);
  }
  return ok(moves);
}

export function parseSize(text: string): Result<Size> {
  return readSize(text, shortestSide, longestSide);
}
