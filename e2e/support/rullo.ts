import type { Page } from '@playwright/test';
import { stageCalled } from '#shared/games/rullo/course/course.ts';
import { stageSetup } from '#shared/games/rullo/course/stage-setup.ts';
import type { RulloSetup } from '#shared/games/rullo/schemas.ts';

/** How a cell's accessible name starts. */
export const place = (cell: number, size = 4) => `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}:`;
export const tile = (page: Page, cell: number) => page.getByRole('gridcell', { name: place(cell) });
export const figure = (page: Page, name: string) => page.getByRole('group', { name, exact: true }).getByRole('strong');
export const status = (page: Page) => page.getByRole('main').getByRole('status');
export const hintCard = (page: Page) => page.getByRole('group', { name: 'Hint' });

export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) {
    await page.keyboard.press(key);
  }
}

export function setupOf(id: string): RulloSetup {
  const stage = stageCalled(id);
  if (!stage) {
    throw new Error(`There is no lesson or rung ${id}`);
  }
  return stageSetup(stage);
}

export function cellsToSwitch({ solution }: Pick<RulloSetup, 'solution'>): number[] {
  return solution.flatMap((on, cell) => (on ? [] : [cell]));
}
