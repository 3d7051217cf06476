import fs from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTestApp, temporaryFolder } from './app.testing';
import { listed, totals } from './connect4.testing';

// A data folder as a release wrote it. It is never edited: a change of format adds another beside it.
test('the registry, settings, ledger and saves of format 1 open whole', async () => {
  const home = temporaryFolder();
  await fs.cp(join(import.meta.dirname, 'fixtures', 'home-1'), home, { recursive: true });
  const app = await openTestApp(home);
  expect(app.main.preferences.value).toMatchObject({
    settings: { language: 'system', theme: 'dark', motion: 'reduced', volume: 0.25, muted: true, requireSignIn: true },
    window: { x: 10, y: 20, width: 900, height: 700, maximized: false },
    choices: { connect4: { options: { columns: 7, rows: 6, first: 0 } } },
  });
  const [{ id: player, name }] = app.main.playerStore.players;
  expect(name).toBe('Ñandú');
  await expect(app.ask('players:signIn', { player, password: 'wrong' })).rejects.toThrow('password');
  await app.ask('players:signIn', { player, password: 'frozen' });
  expect(await totals(app)).toMatchObject({ played: 2, outcomes: { won: 1, lost: 1, abandoned: 1 }, assistedWins: 1 });
  expect((await listed(app)).map(({ status, name: title }) => `${status} ${title}`).toSorted()).toEqual([
    'abandoned null',
    'lost Resigned',
  ]);
  expect(app.notices()).toEqual([]);
});

test('named saves, practice, imported and resumed games, and known puzzles, open as what they are', async () => {
  const home = temporaryFolder();
  await fs.cp(join(import.meta.dirname, 'fixtures', 'home-1-copies'), home, { recursive: true });
  const app = await openTestApp(home);
  expect((await listed(app)).map(({ game, kind, status }) => `${game} ${kind} ${status}`).toSorted()).toEqual([
    'connect4 imported playing',
    'connect4 normal kept',
    'connect4 normal won',
    'connect4 practice finished',
    'rullo normal lost',
  ]);
  expect(await totals(app)).toMatchObject({ played: 1, outcomes: { won: 1, abandoned: 0 } });
  const { options, seats } = await app.ask('match:choices', { game: 'rullo' });
  const shown = { ...options, source: 'code', code: '8CC0TD-RP553S-NDJEDZ-1X1' };
  await app.ask('match:start', { game: 'rullo', choices: { options: shown, seats } });
  expect([app.snapshot().kind, app.notices()]).toEqual(['practice', []]);
});
