import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { puzzlesIn } from '#main/games/connect4/puzzles/list.ts';
import { openColumns } from '#shared/games/connect4/board.ts';
import { lessons } from '#shared/games/connect4/puzzles/lessons.ts';
import { positionOf, type Puzzle } from '#shared/games/connect4/puzzles/puzzle.ts';
import { projectFolder } from '../../scripts/project.mjs';
import { expect } from './test';

/** The puzzle's root element, with its position in `data-puzzle`. */
export const puzzleRoot = (page: Page) => page.locator('[data-puzzle]');

export async function atStage(page: Page, stage: 'asking' | 'wrong' | 'explained'): Promise<void> {
  await expect(puzzleRoot(page)).toHaveAttribute('data-stage', stage);
}

/** The shipped puzzle or lesson step that is on the board, once it takes a move. */
export async function puzzleOnShow(page: Page): Promise<Puzzle> {
  await atStage(page, 'asking');
  const id = await puzzleRoot(page).getAttribute('data-puzzle');
  const known = [...puzzlesIn(join(projectFolder, 'assets')), ...Object.values(lessons).flat()];
  const puzzle = known.find((one) => one.id === id);
  if (!puzzle) {
    throw new Error(`No shipped puzzle has the position ${id}`);
  }
  return puzzle;
}

/** Plays the puzzle on show from its first move to its end, by the digit keys. */
export async function solvePuzzle(page: Page): Promise<void> {
  const { line } = await puzzleOnShow(page);
  for (const column of line.filter((_, index) => index % 2 === 0)) {
    await atStage(page, 'asking');
    await page.keyboard.press(String(column + 1));
  }
  await expect(puzzleRoot(page)).toHaveAttribute('data-stage', /over|explained/);
}

/** Makes a wrong first move, and leaves its disc on the board. */
export async function failPuzzle(page: Page): Promise<void> {
  const { id, line } = await puzzleOnShow(page);
  const [wrong = 0] = openColumns(positionOf(id)).filter((column) => column !== line[0]);
  await page.keyboard.press(String(wrong + 1));
  await atStage(page, 'wrong');
}
