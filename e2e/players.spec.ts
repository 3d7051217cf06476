import type { Page } from '@playwright/test';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { act, ask as askMain } from './support/bridge';
import { discs, dropAll, startForTwo } from './support/connect4';
import { temporaryFolder } from './support/launch';
import { answerDialogs, button, expect, gameRoot, test } from './support/test';
import { drops } from './support/tours/connect4';

const renderer = 'canvas';
const openPlayers = (page: Page) => button(page, /^Players/).click();
const topDialog = (page: Page) => page.getByRole('dialog').last();

/** Gives the recovery code, if there is a password. */
async function register(page: Page, name: string, password = '') {
  await openPlayers(page);
  await button(page, 'New player').click();
  await topDialog(page).getByLabel('Name').fill(name);
  let code = '';
  if (password) {
    await page.getByLabel('Password (optional)').fill(password);
    await page.getByLabel('Repeat the password').fill(password);
  }
  await button(page, 'Create').click();
  if (password) {
    code = await page.getByText(/^\w{4}-\w{4}-\w{4}$/).innerText();
    await button(page, 'I have written it down').click();
  }
  await expect(page.getByRole('dialog')).toHaveCount(0);
  return code;
}

async function enterPassword(page: Page, password: string) {
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}

test('a guest registers in mid-game, wins, and finds the result on signing in after a restart', async ({ open }) => {
  const first = await open({ renderer, motion: 'reduced' });
  await startForTwo(first.page);
  await dropAll(first.page, '121212');
  const code = await register(first.page, 'Ñandú', 'a password to look for');
  await expect(discs(first.page)).toHaveCount(6);
  await first.page.keyboard.press('1');
  await expect(first.page.getByRole('heading', { name: 'Ñandú wins!' })).toBeVisible();
  await first.app.close();

  const { app, page, home } = await open({ renderer, motion: 'reduced', home: first.home });
  await button(page, 'Sign in as Ñandú to continue').click();
  await enterPassword(page, 'a wrong password to look for');
  await expect(page.getByRole('alert')).toHaveText('That is not Ñandú’s password.');
  await enterPassword(page, 'a password to look for');
  await expect(page.getByRole('row', { name: 'Two people' }).getByRole('cell')).toHaveText([
    '1',
    '1',
    '0',
    '0',
    '1',
    '1',
  ]);
  await expect(page.getByRole('img', { name: /1 won of 1$/ })).toBeVisible();
  await button(page, 'Reset all').click();
  await button(topDialog(page), 'Reset').click();
  await expect(page.getByRole('heading', { name: 'No results yet' })).toBeVisible();

  await button(page, 'Home').click();
  await openPlayers(page);
  await button(page, 'Sign out').click();
  await openPlayers(page);
  await button(page, 'Ñandú').click();
  await button(page, 'I forgot it').click();
  await page.getByRole('textbox', { name: 'Recovery code' }).fill(code);
  await page.keyboard.press('Enter');
  await expect(topDialog(page).getByRole('alert')).toHaveText('Type the new password.');
  await topDialog(page).getByLabel('New password').fill('another password to look for');
  await page.getByLabel('Repeat the password').fill('another password to look for');
  await button(topDialog(page), 'Change password').click();
  await button(page, 'I have written it down').click();
  await expect(page.getByRole('alert')).toHaveText('Ñandú has a new password.');
  await expect(page.getByRole('heading', { name: 'Statistics' })).toBeVisible();
  await app.close();

  const files = (await readdir(home, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  expect(files.length).toBeGreaterThan(5);
  for (const { parentPath, name } of files) {
    const bytes = await readFile(join(parentPath, name));
    for (const secret of ['password to look for', code]) {
      expect(bytes.includes(secret) || bytes.includes(secret, 'utf16le'), name).toBe(false);
    }
  }
});

test('through the bridge itself, a player can reach neither another’s saves nor their statistics', async ({ open }) => {
  const { page } = await open({ renderer, motion: 'reduced' });
  await register(page, 'owner', 'secret');
  await startForTwo(page);
  await dropAll(page, '1212121');
  const ask = (name, request) =>
    page.evaluate((asked) => window.recreo.ask[asked.name](asked.request), { name, request });
  const { session, match } = (await ask('app:boot', {})).value;
  const [player, { matchId, round }] = [session.player.id, match];
  await register(page, 'other');

  expect((await ask('library:list', { offset: 0, limit: 100 })).value.total).toBe(0);
  const refusals = [
    ['match:resume', { matchId }, 'noSuchSave'],
    ['library:replay', { matchId, step: 1 }, 'noSuchSave'],
    ['library:export', { matchId }, 'noSuchSave'],
    ['library:pictures', { matchId }, 'noSuchSave'],
    ['library:name', { matchId, name: 'mine' }, 'noSuchSave'],
    ['library:delete', { matchId, pictures: true }, 'noSuchSave'],
    ['match:undo', { matchId, round }, 'notInPlay'],
    ['match:restart', { matchId }, 'notInPlay'],
    ['match:resume', { matchId: `../../${player}/saves/${matchId}` }, 'malformed'],
    ['library:list', { offset: 0, limit: 100, player }, 'malformed'],
    ['statistics:reset', { game: null, player }, 'malformed'],
    ['players:signIn', { player, password: '' }, 'wrongPassword'],
  ];
  for (const [name, request, reason] of refusals) {
    expect((await ask(name, request)).reason?.key, name).toBe(reason);
  }
  expect((await ask('statistics:reset', { game: null })).ok).toBe(true);

  await ask('players:signIn', { player, password: 'secret' });
  expect((await ask('library:list', { offset: 0, limit: 100 })).value.items).toMatchObject([
    { id: matchId, name: null },
  ]);
  expect((await ask('statistics:get', {})).value[0].total.outcomes.won).toBe(1);
});

test('odd names show as typed; a player takes a seat, is renamed, exported and deleted', async ({ open }) => {
  const launched = await open({ renderer, motion: 'reduced' });
  const { page } = launched;
  const names = ['../x', 'CON', '=1+1', 'Ñandú', '李', '<b>'];
  for (const name of names) {
    await register(page, name);
    await expect(button(page, `Players: ${name} is playing`)).toHaveText(name);
  }
  await button(page, 'Conecta 4 options').click();
  await page.getByRole('combobox', { name: 'Seat 2' }).selectOption({ label: 'Registered player…' });
  await expect(topDialog(page).getByRole('listitem')).toHaveCount(5);
  await button(page, '李').click();
  await button(page, 'Start').click();
  await expect(page.getByRole('list', { name: 'Players' }).locator('strong')).toHaveText(['<b>', '李']);
  await dropAll(page, '1');
  await expect(page.getByRole('status')).toHaveText('<b>: disc in column 1, row 1.');

  await openPlayers(page);
  await button(page, 'Change name').click();
  await topDialog(page).getByRole('textbox').fill('con');
  await button(page, 'Change').click();
  await expect(page.getByRole('alert')).toHaveText('There is already a player called “CON”.');
  await topDialog(page).getByRole('textbox').fill('renamed');
  await button(page, 'Change').click();
  await button(page, 'Set a password').click();
  await page.getByLabel('New password').fill('new');
  await page.getByLabel('Repeat the password').fill('new');
  await button(topDialog(page), 'Set a password').click();
  await button(page, 'I have written it down').click();

  const folder = temporaryFolder();
  await answerDialogs(launched, folder);
  await button(page, 'Export my data').click();
  await expect
    .poll(() => readdir(join(folder, 'Recreo_renamed')).catch(() => []))
    .toEqual([expect.stringMatching(/^1 Conecta_4_.*\.recreo$/), 'results.csv']);
  await button(page, 'Delete player').click();
  await page.getByLabel('Current password').fill('new');
  await button(topDialog(page), 'Delete player').click();
  await expect(page.getByText('You are playing as a guest.')).toBeVisible();
  await expect(topDialog(page).getByRole('listitem')).toHaveCount(5);
});

test('the current password and Enter change nothing, and removing the password is a step of its own', async ({
  open,
}) => {
  const { page } = await open({ renderer, motion: 'reduced' });
  await register(page, 'someone', 'secret');
  const hasPassword = async () => (await askMain(page, 'app:boot', {})).session.player.hasPassword;
  await openPlayers(page);
  await button(page, 'Change password').click();
  await page.getByLabel('Current password').fill('secret');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Type the new password.');
  expect(await hasPassword()).toBe(true);

  await button(page, 'Remove the password').click();
  const dialog = page.getByRole('dialog', { name: 'Remove the password' });
  await dialog.getByLabel('Current password').fill('secret');
  await button(dialog, 'Remove the password').click();
  await expect(page.getByRole('alert')).toHaveText('someone now has no password.');
  expect(await hasPassword()).toBe(false);
});

test('after a restart, a rematch or the box asks the second player to sign in again, or says that it does not count', async ({
  open,
}) => {
  const first = await open({ renderer, motion: 'reduced' });
  await register(first.page, 'visitor', 'secret');
  await register(first.page, 'starter');
  await button(first.page, 'Conecta 4 options').click();
  await first.page.getByRole('combobox', { name: 'Seat 2' }).selectOption({ label: 'Registered player…' });
  await button(first.page, 'visitor').click();
  await enterPassword(first.page, 'secret');
  await expect(first.page.getByRole('dialog')).toHaveCount(0);
  await button(first.page, 'Start').click();
  await expect(first.page.getByRole('grid')).toBeVisible();
  await dropAll(first.page, '121212');
  await first.app.close();

  const { page } = await open({ renderer, motion: 'reduced', home: first.home });
  const firstWins = async () => {
    await expect(gameRoot(page)).toHaveAttribute('data-outcome', 'playing');
    await act(page, ...drops('1212121'));
  };
  await button(page, /^Continue Conecta 4/).click();
  await expect(discs(page)).toHaveCount(6);
  await dropAll(page, '1');
  await button(page, 'Play again').click();
  await expect(page.getByRole('dialog')).toContainText('visitor has to sign in again');
  await button(page, 'Play without it counting').click();
  await firstWins();
  await expect(page.locator('.ending')).toContainText('It does not count for visitor');

  await button(page, 'Home').click();
  await expect(button(page, 'Play Conecta 4')).toHaveAccessibleDescription(/Against visitor$/);
  await button(page, 'Play Conecta 4').click();
  await enterPassword(page, 'secret');
  await firstWins();
  await expect(page.locator('.ending')).not.toContainText('count');

  await openPlayers(page);
  await button(page, 'visitor').click();
  await enterPassword(page, 'secret');
  await expect(page.getByRole('row', { name: 'Two people' }).getByRole('cell').nth(2)).toHaveText('2');
  await page.keyboard.press('ControlOrMeta+l');
  await expect(page.locator('.save-status')).toHaveText(['Lost', 'Lost']);
});
