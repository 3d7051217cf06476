import fs from 'node:fs/promises';
import { expect, test } from 'vitest';
import { openTestApp } from './app.testing';
import { begin, drop, listed, savePath, totals, win } from './connect4.testing';
import { openFiles } from './open-files';

test.each([
  ['resumed', (app, matchId) => app.ask('match:resume', { matchId })],
  ['started', (app) => begin(app)],
  ['opened from its file', (app, matchId) => openFiles(app.main, app.connection, [savePath(app, matchId)])],
])('a game being %s as its player signs out does not become the guest’s', async (_how, bring) => {
  const app = await openTestApp();
  await app.ask('players:register', { name: 'someone', password: '' });
  const matchId = await begin(app);
  await app.main.matches.closeAll();
  await Promise.allSettled([bring(app, matchId), app.ask('players:signOut', {})]);
  expect([app.connection.match?.id, await listed(app), app.errors]).toEqual([undefined, [], []]);
});

test('a game that is being deleted cannot be resumed', async () => {
  const app = await openTestApp();
  const matchId = await begin(app);
  await drop(app, '12');
  const deleting = app.ask('library:delete', { matchId, pictures: false });
  await Promise.allSettled([deleting, app.ask('match:resume', { matchId })]);
  await app.main.disk.flush();
  expect([app.connection.match?.id, await listed(app)]).toEqual([undefined, []]);
  await expect(fs.stat(savePath(app, matchId))).rejects.toThrow('ENOENT');
});

test('a result from a terminal counts at once, and stays reset', async () => {
  const app = await openTestApp();
  expect((await totals(app)).played).toBe(0);
  const terminal = await openTestApp(app.home);
  terminal.main.results.record = async () => true;
  await win(terminal);
  await terminal.main.close();
  expect((await totals(app)).played).toBe(1);
  await app.ask('statistics:reset', { game: null });
  await app.main.close();
  expect((await totals(await openTestApp(app.home))).played).toBe(0);
});
