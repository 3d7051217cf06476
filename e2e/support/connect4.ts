import type { Page } from '@playwright/test';
import type { LaunchedApp } from './launch';
import { button, clickCell, expect, gameRoot } from './test';
import { handedOver } from './turns';

export const discs = (page: Page) => page.getByRole('gridcell', { name: /^Column \d+, row \d+: (?!empty)/ });

export const clickColumn = (page: Page, column: number) => clickCell(page, `Column ${column}, row 1:`);

/** Each disc as "Column 4, row 1: Computer". */
export const position = (page: Page) => discs(page).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** From the home screen. */
export async function startForTwo(page: Page, board = 'Classic'): Promise<void> {
  await button(page, 'Conecta 4 options').click();
  await page.getByRole('combobox', { name: 'Seat 2' }).selectOption({ label: 'Person' });
  await page.getByRole('radio', { name: board }).check();
  await button(page, 'Start').click();
  await expect(page.getByRole('grid')).toBeVisible();
}

/** Two people press a key for each column, each as soon as it is their turn. */
export async function dropAll(page: Page, columns: string): Promise<void> {
  let count = await discs(page).count();
  for (const column of columns) {
    await page.keyboard.press(column);
    await expect(discs(page)).toHaveCount(++count);
    await handedOver(page);
  }
}

/** Plays the leftmost open column each turn until the game ends. */
export async function playToTheEnd(page: Page, drop: (column: number) => Promise<void>): Promise<void> {
  while ((await gameRoot(page).getAttribute('data-outcome')) === 'playing') {
    const open = await page
      .getByRole('gridcell', { name: /empty$/ })
      .first()
      .getAttribute('aria-label');
    const before = await discs(page).count();
    await drop(Number(/\d+/.exec(open ?? '')));
    await expect(discs(page)).not.toHaveCount(before);
    await handedOver(page);
  }
}

/** The worker searches as ever, but its replies wait for the returned function, so "while it thinks" is no race. */
export async function holdComputerReplies({ app }: LaunchedApp): Promise<() => Promise<void>> {
  const release = await app.evaluateHandle(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
    const { emit } = prototype;
    const held = [];
    prototype.emit = function (name, ...values) {
      return name === 'message'
        ? held.push(() => emit.call(this, name, ...values)) > 0
        : emit.call(this, name, ...values);
    };
    return () => {
      prototype.emit = emit;
      held.forEach((deliver) => deliver());
    };
  });
  return () => release.evaluate((run) => run());
}
