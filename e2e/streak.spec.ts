import { ask } from './support/bridge';
import { puzzleOnShow, solvePuzzle } from './support/connect4-puzzles';
import type { LaunchedApp } from './support/launch';
import { button, expect, test } from './support/test';

const quick = { renderer: 'canvas', motion: 'reduced' } as const;

/** Puts the main process's clock, which decides the day, at a local time. It runs on from there. */
async function setClock({ app }: LaunchedApp, time: string): Promise<void> {
  await app.evaluate((_, to) => {
    const start = new Date(to).getTime() - performance.now();
    Date.now = () => Math.floor(start + performance.now());
  }, time);
}

test('a streak goes on across midnight with the calendar open, and ends after a day is missed', async ({ open }) => {
  const first = await open(quick);
  const { page } = first;
  await setClock(first, '2031-03-31T23:00');
  await button(page, 'Today’s puzzle in Conecta 4').click();
  const { id } = await puzzleOnShow(page);
  await solvePuzzle(page);
  await expect(page.getByText('1-day streak')).toBeVisible();

  await setClock(first, '2031-03-31T23:59:58');
  await button(page, 'Learn').click();
  await expect(button(page, 'April 1, 2031, today: not solved')).toBeVisible();
  await expect(page.getByText('1-day streak')).toBeVisible();
  await button(page, 'Play today’s puzzle').click();
  expect((await puzzleOnShow(page)).id).not.toBe(id);
  await solvePuzzle(page);
  await expect(page.getByText('2-day streak')).toBeVisible();
  await first.app.close();

  const later = await open({ ...quick, home: first.home });
  await setClock(later, '2031-04-02T12:00');
  expect(await ask(later.page, 'progress:get', { game: 'connect4' })).toMatchObject({ streak: 2 });
  await setClock(later, '2031-04-03T12:00');
  await button(later.page, 'Learn Conecta 4').click();
  await expect(later.page.getByText('No streak')).toBeVisible();
  await button(later.page, 'April 2, 2031: not solved').click();
  await solvePuzzle(later.page);
  await button(later.page, 'Learn').click();
  await expect(button(later.page, 'April 2, 2031: solved later')).toBeVisible();
  await expect(button(later.page, 'April 1, 2031: solved on its day')).toBeVisible();
  await expect(later.page.locator('.day-streak')).toHaveText(/No streak\s*Best: 2/);
});
