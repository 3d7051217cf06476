import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { openSaveFile } from '#main/saves/exchange.ts';
import { translate } from '#shared/words/translate.ts';
import { openTestApp, temporaryFolder } from './app.testing';
import { begin, computer, drop, listed, person, savePath, totals, win } from './connect4.testing';
import { openFiles } from './open-files';

const save = (app, name) => app.ask('match:save', { matchId: app.snapshot().matchId, name });
const restart = (app) => app.ask('match:restart', { matchId: app.snapshot().matchId });
const called = async (app, name) => (await listed(app)).find((item) => item.name === name);
const resume = async (app, name) => app.ask('match:resume', { matchId: (await called(app, name)).id });
const summary = async (app) =>
  (await listed(app)).map(({ kind, status, progress }) => `${kind} ${status} ${progress.values.discs}`).toSorted();

async function exportOf(app) {
  const file = join(temporaryFolder(), 'given.recreo');
  app.picked.push(file);
  await app.ask('library:export', { matchId: app.snapshot().matchId });
  return file;
}

test('each named save keeps its position for good, through more play, a restart and being played from', async () => {
  const app = await openTestApp();
  await begin(app);
  await drop(app, '12');
  await save(app, 'early');
  await save(app, 'early');
  await drop(app, '12');
  await save(app, 'late');
  await drop(app, '7');
  await restart(app);
  await app.main.close();

  const again = await openTestApp(app.home);
  for (const [name, notation, rest] of [
    ['early', '12', '12121'],
    ['late', '1212', '121'],
    ['early', '12', '3'],
  ]) {
    await resume(again, name);
    expect(again.snapshot()).toMatchObject({ kind: 'practice', name: null, view: { notation } });
    await drop(again, rest);
  }
  expect((await summary(again)).filter((line) => line.includes('kept'))).toEqual(['normal kept 2', 'normal kept 4']);
  expect(await totals(again)).toMatchObject({ played: 0, outcomes: { abandoned: 1 } });
});

test.each(['', '1212'])('a save named after “%s” goes on as its own game if nobody has moved since', async (before) => {
  const app = await openTestApp();
  const matchId = await begin(app);
  await drop(app, before);
  await save(app, 'here');
  await restart(app);
  await resume(app, 'here');
  expect(app.snapshot()).toMatchObject({ matchId, kind: 'normal' });
  await drop(app, '1212121'.slice(before.length));
  expect(await totals(app)).toMatchObject({ played: 1, outcomes: { won: 1, abandoned: 0 } });
  expect(await summary(app)).toEqual([`normal kept ${before.length}`, 'normal won 7']);
});

test('a finished game takes its first name itself, and keeps it under a second', async () => {
  const app = await openTestApp();
  await win(app);
  await save(app, 'first');
  expect(await summary(app)).toEqual(['normal won 7']);
  await save(app, 'second');
  expect([(await called(app, 'first')).status, (await called(app, 'second')).status]).toEqual(['won', 'kept']);

  await app.ask('library:delete', { matchId: (await called(app, 'first')).id, pictures: true });
  await resume(app, 'second');
  await resume(app, 'second');
  expect([await summary(app), (await totals(app)).played]).toEqual([['normal kept 7'], 1]);
});

test('an abandoned game stops counting as that while it is resumed, and then counts by its ending', async () => {
  const app = await openTestApp();
  const matchId = await begin(app);
  await drop(app, '121212');
  await restart(app);
  expect((await totals(app)).outcomes.abandoned).toBe(1);
  await app.ask('match:resume', { matchId });
  expect([(await totals(app)).outcomes.abandoned, await summary(app)]).toEqual([0, ['normal playing 6']]);
  await drop(app, '1');
  await app.ask('library:delete', { matchId, pictures: true });
  await app.main.close();
  expect(await totals(await openTestApp(app.home))).toMatchObject({ played: 1, outcomes: { won: 1, abandoned: 0 } });
});

test('a game in which no person has moved is not listed, and leaves no file', async () => {
  const app = await openTestApp();
  const matchId = await begin(app, [computer(), person]);
  await app.connection.match.settled();
  expect([app.snapshot().step, await listed(app)]).toEqual([1, []]);
  await app.ask('match:leave', { matchId });
  await app.main.close();
  expect(await fs.readdir(dirname(savePath(app, matchId)))).toEqual([]);
});

test('undoing an ending leaves the finished game byte for byte, and what follows is practice', async () => {
  const app = await openTestApp();
  const matchId = await win(app);
  await app.main.matches.closeAll();
  const before = await fs.readFile(savePath(app, matchId), 'utf8');
  await app.ask('match:resume', { matchId });
  await app.ask('match:undo', app.position());
  expect(app.snapshot()).toMatchObject({ kind: 'practice', abandons: false, view: { notation: '121212' } });
  expect(await summary(app)).toEqual(['normal won 7']);
  await drop(app, '72');
  await app.main.matches.closeAll();
  expect(await summary(app)).toEqual(['normal won 7', 'practice finished 8']);
  expect(await fs.readFile(savePath(app, matchId), 'utf8')).toBe(before);
});

test('a game that an older release went on with after its ending counts by that ending, and is now practice', async () => {
  const app = await openTestApp();
  const matchId = await win(app);
  app.connection.match.save.rewind(6, 0);
  await app.main.close();
  const again = await openTestApp(app.home);
  await again.ask('match:resume', { matchId });
  await drop(again, '72');
  expect([await summary(again), (await totals(again)).outcomes]).toMatchObject([
    ['practice finished 8'],
    { won: 1, lost: 0 },
  ]);
});

test('of two people either may resign, but one must be named; redo does not take it back, and the replay tells it', async () => {
  const app = await openTestApp();
  const matchId = await begin(app, [person, { ...person, name: 'right' }]);
  await drop(app, '123');
  await app.ask('match:undo', app.position());
  await expect(app.ask('match:resign', app.position())).rejects.toThrow('who resigns');
  await app.ask('match:resign', { ...app.position(), seat: 1 });
  await expect(app.ask('match:redo', app.position())).rejects.toThrow('nothing to redo');
  const { frame } = await app.ask('library:replay', { matchId, step: 2 });
  expect(translate(frame.events.at(-1), 'en')).toBe('right resigns.');
  const [{ status, ending }] = await listed(app);
  expect([status, translate(ending[0], 'en')]).toEqual(['won', 'right resigned.']);
});

test('nobody can resign for the computer', async () => {
  const app = await openTestApp();
  await begin(app, [person, computer()]);
  await expect(app.ask('match:resign', { ...app.position(), seat: 1 })).rejects.toThrow('for someone else');
});

test('an imported game is marked, names its winner, and is one game however often it is opened', async () => {
  const giver = await openTestApp();
  await begin(giver, [{ ...person, name: 'left' }, person]);
  await drop(giver, '121212');
  const file = await exportOf(giver);
  const app = await openTestApp();
  await openFiles(app.main, app.connection, [file]);
  await openFiles(app.main, app.connection, [file]);
  expect([app.snapshot(), app.notices()]).toMatchObject([{ kind: 'imported', abandons: false }, []]);
  await drop(app, '1');
  await openFiles(app.main, app.connection, [file]);
  expect(app.notices()).toEqual([expect.stringContaining('You had already opened given.recreo')]);
  expect(await summary(app)).toEqual(['imported finished 7']);
  expect((await listed(app))[0].ending.map((said) => translate(said, 'en'))).toEqual(['left wins!']);

  // A script that resumes a file gets the file's position each time.
  const { data } = await openSaveFile(app.main.library, file, 'guest');
  expect(data.state.notation).toBe('121212');
});

test('the export of a game that is still in the library opens as that game', async () => {
  const app = await openTestApp();
  await win(app);
  await openFiles(app.main, app.connection, [await exportOf(app)]);
  expect(await summary(app)).toEqual(['normal won 7']);
});

test('only a game that would count as abandoned is said to', async () => {
  const app = await openTestApp();
  await begin(app);
  expect(app.snapshot().abandons).toBe(false);
  await drop(app, '12');
  await save(app, 'kept');
  expect(app.snapshot().abandons).toBe(true);
  const stakes = Object.fromEntries((await listed(app)).map(({ status, stake }) => [status, stake]));
  expect(stakes).toEqual({ playing: 'abandons', kept: 'none' });
  await app.ask('library:delete', { matchId: (await called(app, 'kept')).id, pictures: true });
  expect((await totals(app)).outcomes.abandoned).toBe(0);
});

test('the library shows the level, and finds a game by any words of its name, title, players or level', async () => {
  const app = await openTestApp();
  await begin(app, [{ ...person, name: 'Ñandú' }, computer('iniciado')]);
  await drop(app, '1');
  await app.ask('library:name', { matchId: app.snapshot().matchId, name: 'La Final' });
  await app.ask('match:start', { game: 'rullo' });
  await app.act({ type: 'lock', cell: 0 });
  const words = ({ level, seats }) => [level ?? [], seats].flat().map((part) => translate(part, 'en'));
  expect((await listed(app)).map(words).toSorted()).toEqual([
    ['Easy', 'Player 1'],
    ['Ñandú', 'Computer (Beginner)'],
  ]);
  const found = async (search) => (await app.ask('library:list', { search, offset: 0, limit: 9 })).items;
  const sought = {
    ' final ÑANDU ': ['connect4'],
    'beginner 7x6': ['connect4'],
    'rullo easy': ['rullo'],
    'final easy': [],
  };
  for (const [search, games] of Object.entries(sought)) {
    expect(
      (await found(search)).map(({ game }) => game),
      search,
    ).toEqual(games);
  }
});
