import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPuzzles, type Puzzle } from '#shared/games/connect4/puzzles/puzzle.ts';

let shipped: readonly Puzzle[] | undefined;

/** The puzzles that ship with the app, read on first use. */
export function puzzlesIn(assets: string): readonly Puzzle[] {
  return (shipped ??= readPuzzles(readFileSync(join(assets, 'connect4', 'puzzles.txt'), 'utf8')));
}
