import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { discs, dropAll, startForTwo } from './support/connect4';
import { dropFile } from './support/known-game';
import { temporaryFolder } from './support/launch';
import { answerDialogs, button, chooseMore, expect, gameRoot, resize, test } from './support/test';

const renderer = 'canvas';

test('a game is saved by name, replayed, renamed, exported, deleted, and opened again in three ways', async ({
  open,
}) => {
  const launched = await open({ renderer });
  const { page } = launched;
  await startForTwo(page);
  await dropAll(page, '1212121');
  await page.keyboard.press('ControlOrMeta+s');
  await page.keyboard.type('The final');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('Game saved as “The final”.');

  await page.keyboard.press('ControlOrMeta+l');
  const card = page.getByRole('listitem', { name: 'The final' });
  await expect(card).toContainText('7×6, 7 discs');
  await expect.poll(() => card.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await button(card, 'Replay').click();
  await button(page, 'Next move').click();
  await expect(discs(page)).toHaveCount(1);
  await page.getByRole('slider', { name: 'Move' }).fill('5');
  await expect(discs(page)).toHaveCount(5);
  await button(page, 'Play').click();
  await expect(page.getByRole('heading', { name: 'Player 1 wins!' })).toBeVisible();

  await button(page, 'Library').click();
  await chooseMore(card, 'Rename');
  await page.keyboard.type('Again');
  await page.keyboard.press('Enter');
  const file = join(temporaryFolder(), 'given.recreo');
  await answerDialogs(launched, file);
  const renamed = page.getByRole('listitem', { name: 'Again' });
  await chooseMore(renamed, 'Export');
  await expect(page.getByRole('alert')).toContainText('Game exported.');
  await chooseMore(renamed, 'Delete');
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByRole('heading', { name: 'No games here yet' })).toBeVisible();

  await page.keyboard.press('ControlOrMeta+o');
  await expect(discs(page)).toHaveCount(7);
  await button(page, 'Home').click();
  await dropFile(page, file);
  await expect(discs(page)).toHaveCount(7);

  const elsewhere = await open({ renderer, args: [file] });
  await expect(gameRoot(elsewhere.page)).toHaveAttribute('data-outcome', 'won');
  await button(elsewhere.page, 'Home').click();
  await button(elsewhere.page, 'Statistics').click();
  await expect(elsewhere.page.getByRole('heading', { name: 'No results yet' })).toBeVisible();
});

test('after the app is killed, the home screen offers to continue', async ({ open }) => {
  const { app, page, home } = await open({ renderer, motion: 'reduced' });
  await startForTwo(page);
  await dropAll(page, '445');
  const [{ id }] = (await page.evaluate(() => window.recreo.ask['library:list']({ offset: 0, limit: 1 }))).value.items;
  const journal = () => readFile(join(home, 'players', 'guest', 'saves', `${id}.recreo`), 'utf8');
  await expect.poll(async () => (await journal()).match(/"type":"action"/g)?.length).toBe(3);
  const closed = app.waitForEvent('close');
  // On Windows, `app.process()` is the shell that Playwright starts the app with.
  process.kill(await app.evaluate(() => process.pid), 'SIGKILL');
  await closed;

  const again = await open({ renderer, motion: 'reduced', home });
  await button(again.page, 'Continue Conecta 4: 7×6, 3 discs').click();
  await expect(discs(again.page)).toHaveCount(3);
  await expect(again.page.getByRole('alert')).toHaveCount(0);
});

test('settings and the window’s size and place are kept, and a damaged settings file is told of', async ({ open }) => {
  const first = await open({ renderer });
  const bounds = ({ app }) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());
  const menus = ({ app }) => app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));
  await resize(first, 900, 640);
  await first.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setPosition(40, 50));
  await button(first.page, 'Settings').click();
  await first.page.getByRole('radio', { name: 'Dark' }).click();
  await first.page.getByRole('radio', { name: 'Español' }).click();
  await expect(first.page.getByRole('heading', { name: 'Ajustes' })).toBeVisible();
  expect(await menus(first)).toContain('Ayuda');
  const placed = await bounds(first);
  await first.app.close();
  await writeFile(join(first.home, 'settings.json'), '{"format": "recreo-sett');

  const second = await open({ renderer, home: first.home });
  await expect(second.page.getByRole('alert')).toContainText(
    'settings.json was damaged, so the last good copy is in use.',
  );
  await expect(second.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await bounds(second)).toEqual(placed);
  expect((await second.page.evaluate(() => window.recreo.ask['app:boot']({}))).value.session.settings.language).toBe(
    'es',
  );
});
