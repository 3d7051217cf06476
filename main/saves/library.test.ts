import fs from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { openTestApp, temporaryFolder } from '#main/app/app.testing.ts';
import { begin, drop, listed, person, savePath, totals, win } from '#main/app/connect4.testing.ts';
import { openFiles } from '#main/app/open-files.ts';
import { connect4 } from '#shared/games/connect4/game.ts';

afterEach(() => vi.restoreAllMocks());

const failure = (code) => Object.assign(new Error(code), { code });
const { open, readFile } = fs;

async function exportEdited(app, edit) {
  const file = join(temporaryFolder(), 'given.recreo');
  app.picked.push(file);
  await app.ask('library:export', { matchId: app.snapshot().matchId });
  await fs.writeFile(file, edit(await readFile(file, 'utf8')));
  return file;
}

test('a save that cannot be drawn is told of, and hides no other', async () => {
  const app = await openTestApp();
  await win(app);
  await app.main.matches.closeAll();
  await begin(app);
  vi.spyOn(connect4, 'picture').mockImplementation(() => expect.unreachable());
  expect((await listed(app)).map(({ status }) => status)).toEqual(['won']);
  expect(app.notices()).toEqual([expect.stringContaining('cannot be shown')]);
});

test('a save put by hand into another’s folder is not theirs', async () => {
  const app = await openTestApp();
  await app.ask('players:register', { name: 'owner', password: '' });
  const matchId = await win(app);
  const own = savePath(app, matchId);
  await app.ask('players:signOut', {});
  await fs.cp(own, savePath(app, matchId));
  await expect(app.ask('match:resume', { matchId })).rejects.toThrow('was not saved in this library');
  expect(await listed(app)).toEqual([]);
});

test('a file whose turn belongs to no seat is refused', async () => {
  const app = await openTestApp();
  const { options } = await app.ask('match:choices', { game: 'oca' });
  await app.ask('match:start', { game: 'oca', choices: { options, seats: [person, person, person] } });
  const file = await exportEdited(app, (text) =>
    text.replace(',{"kind":"person"}]', ']').replace('"turn":0', '"turn":2'),
  );
  await expect(openFiles(app.main, app.connection, [file])).rejects.toMatchObject({ reason: { key: 'notASave' } });
  expect(await listed(app)).toEqual([]);
});

test('an export that lost its last line end keeps its last move; one cut short says so', async () => {
  const app = await openTestApp();
  await begin(app);
  await drop(app, '1234');
  const [trimmed, cut] = [
    await exportEdited(app, (text) => text.trimEnd()),
    await exportEdited(app, (text) => text.slice(0, -9)),
  ];
  await openFiles(app.main, app.connection, [trimmed]);
  expect([app.snapshot().view.notation, app.notices()]).toEqual(['1234', []]);
  await openFiles(app.main, app.connection, [cut]);
  expect([app.snapshot().view.notation, app.notices()]).toEqual([
    '123',
    [expect.stringContaining('damaged from line 6')],
  ]);
});

test('one’s own save, played further elsewhere, opens with those moves beside the library’s', async () => {
  const app = await openTestApp();
  const matchId = await begin(app);
  await drop(app, '12');
  await app.main.close();
  const home = temporaryFolder();
  await fs.cp(app.home, home, { recursive: true });
  const elsewhere = await openTestApp(home);
  await elsewhere.ask('match:resume', { matchId });
  await drop(elsewhere, '345');
  await elsewhere.main.close();
  await openFiles(app.main, app.connection, [savePath(elsewhere, matchId)]);
  expect((await listed(app)).map(({ progress }) => progress.values.discs).toSorted()).toEqual([2, 5]);
});

test('a game is not deleted while it alone holds its result, and quitting warns', async () => {
  const app = await openTestApp();
  vi.spyOn(fs, 'open').mockImplementation((path, ...rest) =>
    path.includes('results') ? Promise.reject(failure('ENOSPC')) : open(path, ...rest),
  );
  const matchId = await win(app);
  await expect(app.ask('library:delete', { matchId, pictures: false })).rejects.toThrow('was not deleted');
  expect([await app.main.close(), (await listed(app)).length]).toEqual([false, 1]);
});

test('a file that is busy for a moment is read all the same, and one that was unreadable is tried again', async () => {
  const app = await openTestApp();
  await app.ask('players:register', { name: 'someone', password: '' });
  await win(app);
  await app.main.close();
  const failures = { 'players.json': ['EBUSY', 'EIO'], 'results.jsonl': ['EMFILE'] };
  vi.spyOn(fs, 'readFile').mockImplementation((path, ...rest) => {
    const code = failures[path.split(/[\\/]/).at(-1)]?.pop();
    return code ? Promise.reject(failure(code)) : readFile(path, ...rest);
  });
  const again = await openTestApp(app.home);
  await expect(totals(again)).rejects.toThrow('Cannot read results.jsonl');
  expect([again.main.player.name, (await totals(again)).played, again.notices()]).toEqual(['someone', 1, []]);
});

test('a player whom the registry has lost comes back from their folder', async () => {
  const app = await openTestApp();
  await app.ask('players:register', { name: 'someone', password: '' });
  await win(app);
  await app.main.close();
  await Promise.all(['players.json', 'players.json.bak'].map((name) => fs.rm(join(app.home, name))));
  const again = await openTestApp(app.home);
  expect(await again.ask('players:list', {})).toMatchObject([{ name: 'someone' }]);
  expect(again.notices()).toEqual([expect.stringContaining('It has someone again')]);
});

test('a folder among the players’ that someone made is no player', async () => {
  const app = await openTestApp();
  await win(app);
  await app.main.close();
  await fs.cp(join(app.home, 'players', 'guest'), join(app.home, 'players', 'backup'), { recursive: true });
  const again = await openTestApp(app.home);
  expect([await again.ask('players:list', {}), again.notices()]).toEqual([[], []]);
});

test.each([
  ['its index', /\.cache$/],
  ['its index and its spares', /\.(cache|bak)$/],
])('a library that is copied without %s writes the index once', async (_what, leftOut) => {
  const app = await openTestApp();
  for (const column of '12345') {
    await begin(app);
    await drop(app, column);
  }
  await app.main.close();
  const home = temporaryFolder();
  await fs.cp(app.home, home, { recursive: true, filter: (path) => !leftOut.test(path) });
  const renames = vi.spyOn(fs, 'rename').mock;
  const again = await openTestApp(home);
  expect((await Promise.all([listed(again), listed(again)])).map(({ length }) => length)).toEqual([5, 5]);
  await again.main.close();
  expect(renames.calls.filter(([, path]) => path.endsWith('.cache'))).toHaveLength(1);
});
