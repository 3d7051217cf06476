import type { Side } from '../board';
import { writeMoves } from '../notation';
import { puzzleAt } from './compose';
import type { Puzzle } from './puzzle';
import type { Scorer } from './scores';

/** A position of a game, and the column that the player chose in it. */
export interface Choice {
  readonly id: string;
  readonly column: number;
}

/** No danger comes sooner, and earlier positions are the dearest to search. */
const fewestDiscs = 3;

/** The choices that these sides made in a 7×6 game from the empty board, last first. */
export function choicesIn(columns: readonly number[], first: Side, sides: readonly number[]): Choice[] {
  return columns
    .map((column, discs) => ({ id: writeMoves(columns.slice(0, discs)), column }))
    .filter(({ id }) => id.length >= fewestDiscs && sides.includes((first + id.length) % 2))
    .reverse();
}

/** The puzzle in the first of these choices that missed the only best move. */
export function firstMistake(choices: readonly Choice[], score: Scorer): Puzzle | null {
  for (const { id, column } of choices) {
    const puzzle = puzzleAt(id, score);
    if (puzzle && puzzle.line[0] !== column) {
      return puzzle;
    }
  }
  return null;
}
