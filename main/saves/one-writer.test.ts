import { spawnSync } from 'node:child_process';
import fs from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { openTestApp, temporaryFolder } from '#main/app/app.testing.ts';
import { begin, drop, listed, savePath, totals } from '#main/app/connect4.testing.ts';
import { openFiles } from '#main/app/open-files.ts';

afterEach(() => vi.restoreAllMocks());

const lockPath = (app, matchId) => join(app.home, 'locks', `guest.${matchId}`);

/** Two programs on one data folder, the first with a game open. */
async function twoPrograms() {
  const first = await openTestApp();
  const matchId = await begin(first);
  await drop(first, '12');
  await first.main.disk.flush();
  return { first, second: await openTestApp(first.home), matchId };
}

test('a second program is told that a game is open elsewhere, and changes nothing; it may still look', async () => {
  const { first, second, matchId } = await twoPrograms();
  const before = await fs.readFile(savePath(first, matchId), 'utf8');
  for (const [name, more] of [
    ['match:resume'],
    ['library:name', { name: 'x' }],
    ['library:delete', { pictures: true }],
  ]) {
    expect(await second.connection.ask(name, { matchId, ...more })).toMatchObject({
      code: 'inUse',
      reason: { key: 'openElsewhere' },
    });
  }
  await expect(openFiles(second.main, second.connection, [savePath(first, matchId)])).rejects.toMatchObject({
    code: 'inUse',
  });
  expect((await listed(second))[0].progress.values.discs).toBe(2);
  expect((await second.ask('library:replay', { matchId, step: 2 })).steps).toBe(2);
  expect(await fs.readFile(savePath(first, matchId), 'utf8')).toBe(before);

  await drop(first, '345');
  await first.ask('match:leave', { matchId });
  await second.ask('match:resume', { matchId });
  expect([second.snapshot().view.notation, first.notices(), second.notices()]).toEqual(['12345', [], []]);
  await Promise.all([first.main.close(), second.main.close()]);
  expect(await fs.readdir(join(first.home, 'locks'))).toEqual([]);
});

const endedProcess = () => spawnSync(process.execPath, ['--version']).pid;

test.each([
  ['whose process has ended', () => `${endedProcess()} a ${hostname()}`, 0],
  [
    'whose process id is now another program’s, with the clock set back an hour',
    () => `${process.pid} a ${hostname()}`,
    3600,
  ],
  ['that never said whose it was', () => '', 0],
])('a lock %s keeps nobody out', async (_which, holder, secondsAhead) => {
  const { first, second, matchId } = await twoPrograms();
  await first.main.close();
  const [lock, date] = [lockPath(first, matchId), Date.now() / 1000 + secondsAhead];
  await fs.mkdir(`${lock}.lock`);
  await fs.utimes(`${lock}.lock`, date, date);
  await fs.writeFile(`${lock}.holder`, holder());
  await second.ask('match:resume', { matchId });
  await drop(second, '3');
  expect(await second.ask('match:sync', { matchId })).toEqual({ saved: true });
  expect(await fs.readFile(savePath(first, matchId), 'utf8')).toContain('"123"');
});

/** What happens when a program is suspended for long enough that its lock is taken for a dead one. */
const breakLocks = (app) => fs.rm(join(app.home, 'locks'), { recursive: true });

test('a program whose lock was taken while it was suspended never rolls the game back, and loses no move', async () => {
  const { first, second, matchId } = await twoPrograms();
  await breakLocks(first);
  await second.ask('match:resume', { matchId });
  await drop(second, '345');
  await second.main.close();

  await first.ask('match:sync', { matchId });
  await drop(first, '77');
  await first.main.close();
  expect(first.notices()).toEqual([expect.stringContaining('is saved apart')]);
  await second.ask('match:resume', { matchId });
  expect(second.snapshot().view.notation).toBe('12345');
  const [apart] = await fs.readdir(join(first.home, 'damaged'));
  await openFiles(second.main, second.connection, [join(first.home, 'damaged', apart)]);
  expect(second.snapshot().view.notation).toBe('1277');
});

/** Opening any file whose path matches fails as on a full disk, until the returned function is called. */
function fillDiskFor(paths) {
  const { open } = fs;
  let full = true;
  vi.spyOn(fs, 'open').mockImplementation((path, ...rest) =>
    full && paths.test(path)
      ? Promise.reject(Object.assign(new Error('full'), { code: 'ENOSPC' }))
      : open(path, ...rest),
  );
  return () => (full = false);
}

test('a program that could not write, and then lost its lock, does not roll the game back or count its result', async () => {
  const { first, second, matchId } = await twoPrograms();
  const free = fillDiskFor(/\.recreo/);
  await drop(first, '1');
  expect(await first.main.disk.flush()).toBe(false);
  // Suspended, it does not try its write again.
  clearTimeout(first.main.disk.retry);
  free();
  await breakLocks(first);
  await second.ask('match:resume', { matchId });
  await drop(second, '345');
  await second.main.close();

  await drop(first, '2121');
  await first.main.disk.flush();
  expect([first.snapshot().results[0].outcome, (await totals(first)).played]).toEqual(['won', 0]);
  expect(first.connection.match.save.log.file).toContain('damaged');
  await first.main.close();
  await second.ask('match:resume', { matchId });
  expect(second.snapshot().view.notation).toBe('12345');
});

test('a game that has been left is let go once it is written, though another file still cannot be', async () => {
  const { first, second, matchId } = await twoPrograms();
  const failing = { test: (path) => /settings|\.recreo/.test(path) };
  fillDiskFor(failing);
  await first.ask('app:settings', { changes: { muted: true } });
  await first.main.matches.closeAll();
  failing.test = (path) => path.includes('settings');
  await first.main.disk.flush();
  await second.ask('match:resume', { matchId });
  expect(second.snapshot().view.notation).toBe('12');
});

test('a deleted save that someone puts back from a backup is listed again', async () => {
  const { first, matchId } = await twoPrograms();
  const backup = await fs.readFile(savePath(first, matchId));
  await first.ask('library:delete', { matchId, pictures: true });
  await fs.writeFile(savePath(first, matchId), backup);
  expect(await listed(first)).toMatchObject([{ id: matchId }]);
});

test('a game that was deleted while its program was suspended does not come back', async () => {
  const { first, second, matchId } = await twoPrograms();
  await breakLocks(first);
  await second.ask('library:delete', { matchId, pictures: true });
  await drop(first, '3');
  await first.main.close();
  expect([await listed(second), await fs.readdir(join(savePath(first, matchId), '..'))]).toEqual([[], []]);
});

test('a lock that merely went missing is taken again, and play goes on in the same file', async () => {
  const { first, second, matchId } = await twoPrograms();
  await breakLocks(first);
  await drop(first, '3');
  await first.main.disk.flush();
  expect(await second.connection.ask('match:resume', { matchId })).toMatchObject({ code: 'inUse' });
  expect([(await listed(second))[0].progress.values.discs, first.notices()]).toEqual([3, []]);
});

/** One game, played on in two copies of a data folder. Gives the app of the first, and the other's journal. */
async function playedApart(here, there) {
  const { first: app, matchId } = await twoPrograms();
  await app.main.close();
  const home = temporaryFolder();
  await fs.cp(app.home, home, { recursive: true });
  const elsewhere = await openTestApp(home);
  for (const [program, moves] of [
    [app, here],
    [elsewhere, there],
  ]) {
    await program.ask('match:resume', { matchId });
    await drop(program, moves);
    await program.main.close();
  }
  return { app, matchId, other: await fs.readFile(savePath(elsewhere, matchId), 'utf8') };
}

test('a longer spare from another line of play does not win over the file, and is kept', async () => {
  const { app, matchId, other } = await playedApart('7', '3456');
  await fs.writeFile(`${savePath(app, matchId)}.bak`, other);
  await app.ask('match:resume', { matchId });
  expect([app.snapshot().view.notation, app.notices()]).toEqual(['127', []]);
  const [aside] = await fs.readdir(join(app.home, 'damaged'));
  expect(await fs.readFile(join(app.home, 'damaged', aside), 'utf8')).toBe(other);
});

test.each([' (conflicted copy 2026-03-01)', '.sync-conflict-20260301-101500-ABCDEFG', '-DESKTOP-1A2B3C', '-pc', ' 2'])(
  'a sync tool’s copy of a save, named with “%s”, is told of and becomes a game, once',
  async (suffix) => {
    const { app, matchId, other } = await playedApart('7', '3456');
    await fs.writeFile(savePath(app, matchId + suffix), other);
    const [items] = await Promise.all([listed(app), listed(app)]);
    expect(items.map(({ kind, progress }) => `${kind} ${progress.values.discs}`).toSorted()).toEqual([
      'imported 6',
      'normal 3',
    ]);
    expect(app.notices()).toEqual([expect.stringContaining(`${matchId}${suffix}.recreo, a copy that a sync tool`)]);
    await app.main.close();
    const again = await openTestApp(app.home);
    expect([(await listed(again)).length, again.notices()]).toEqual([2, []]);
  },
);

test('a sync tool’s copy with nothing new adds no game, and its copies of other files are told of', async () => {
  const { app, matchId, other } = await playedApart('7', '');
  await fs.writeFile(savePath(app, `${matchId} (1)`), other);
  await fs.cp(join(app.home, 'settings.json'), join(app.home, 'settings (1).json'));
  await Promise.all(['notes.json', 'notes (1).json'].map((name) => fs.writeFile(join(app.home, name), '{}')));
  expect(await listed(app)).toHaveLength(1);
  expect(app.notices()).toEqual([
    expect.stringContaining('settings (1).json looks like a sync tool’s copy of settings.json'),
    expect.stringContaining('had nothing that your library lacks'),
  ]);
});
