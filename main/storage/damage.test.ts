import fs from 'node:fs/promises';
import { basename, join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { openTestApp, temporaryFolder } from '#main/app/app.testing.ts';
import { begin, drop, listed, savePath, totals, win } from '#main/app/connect4.testing.ts';

afterEach(() => vi.restoreAllMocks());

/** A player with a setting, a won game and an unfinished one, and the app closed. */
async function livedIn() {
  const app = await openTestApp();
  await app.ask('players:register', { name: 'someone', password: '' });
  await app.ask('app:settings', { changes: { theme: 'dark' } });
  await win(app);
  await app.ask('progress:done', { game: 'connect4', id: 'lesson' });
  const matchId = await begin(app);
  await drop(app, '4453');
  await listed(app);
  await app.main.close();
  const folder = join(app.home, 'players', app.main.owner);
  const paths = {
    registry: join(app.home, 'players.json'),
    settings: join(app.home, 'settings.json'),
    ledger: join(folder, 'results.jsonl'),
    progress: join(folder, 'progress.jsonl'),
    save: savePath(app, matchId),
  };
  return { home: app.home, matchId, paths, index: join(folder, 'saves.cache') };
}

async function expectAllThere(home, matchId) {
  const app = await openTestApp(home);
  expect(app.main.session).toMatchObject({ player: { name: 'someone' }, settings: { theme: 'dark' } });
  expect((await totals(app)).outcomes.won).toBe(1);
  expect((await app.ask('progress:get', { game: 'connect4' })).done).toEqual(['lesson']);
  expect(await listed(app)).toHaveLength(2);
  await app.ask('match:resume', { matchId });
  expect(app.snapshot().view.notation).toBe('4453');
  await app.main.close();
  return app;
}

async function setAside(home) {
  const folder = join(home, 'damaged');
  return Promise.all((await fs.readdir(folder)).map((name) => fs.readFile(join(folder, name))));
}

const damages = {
  truncated: (bytes) => bytes.subarray(0, Math.floor(bytes.length * 0.6)),
  emptied: () => Buffer.alloc(0),
  'filled with junk': (bytes) => Buffer.from(bytes.map((_, index) => (index * 167 + 13) % 256)),
  'zeroed in the middle': (bytes) => Buffer.from(bytes).fill(0, (bytes.length / 2) >> 0, ((bytes.length / 2) >> 0) + 9),
};

describe.each(Object.entries(damages))('a file that is %s', (_how, damage) => {
  test.each(['registry', 'settings', 'ledger', 'progress', 'save'])(
    '%s: is set aside, its copy is used, and the player is told once',
    async (kind) => {
      const { home, matchId, paths } = await livedIn();
      const damaged = damage(await fs.readFile(paths[kind]));
      await fs.writeFile(paths[kind], damaged);

      const app = await expectAllThere(home, matchId);
      expect(app.notices()).toEqual([expect.stringContaining(`${basename(paths[kind])} was damaged`)]);
      expect(await setAside(home)).toEqual([damaged]);
      expect((await expectAllThere(home, matchId)).notices()).toEqual([]);
    },
  );

  test('the index or a spare copy: costs nothing', async () => {
    const { home, matchId, paths, index } = await livedIn();
    for (const path of [index, ...Object.values(paths).map((own) => `${own}.bak`)]) {
      await fs.writeFile(path, damage(await fs.readFile(path)));
    }
    await expectAllThere(home, matchId);
  });
});

/** Reading that file fails with this code, wherever it is moved to. A new file in its place is sound. */
async function failToRead(path, code) {
  const { readFile } = fs;
  const bad = await fs.stat(path);
  vi.spyOn(fs, 'readFile').mockImplementation(async (asked, ...rest) => {
    const { ino, mtimeMs } = await fs.stat(asked);
    if (ino === bad.ino && mtimeMs === bad.mtimeMs) {
      throw Object.assign(new Error(code), { code });
    }
    return readFile(asked, ...rest);
  });
}

test.each(['registry', 'settings', 'ledger', 'progress', 'save'])(
  '%s on a bad sector: is moved aside, its copy is used, and the player is told once',
  async (kind) => {
    const { home, matchId, paths } = await livedIn();
    const bytes = await fs.readFile(paths[kind]);
    await failToRead(paths[kind], 'EIO');
    const app = await expectAllThere(home, matchId);
    expect(app.notices()).toEqual([expect.stringContaining(`${basename(paths[kind])} was damaged`)]);
    expect((await expectAllThere(home, matchId)).notices()).toEqual([]);
    vi.restoreAllMocks();
    expect(await setAside(home)).toEqual([bytes]);
  },
);

test('a save that is only locked is refused, saying why, and opens whole once it is free', async () => {
  const { home, matchId, paths } = await livedIn();
  await failToRead(paths.save, 'EBUSY');
  await expect((await openTestApp(home)).ask('match:resume', { matchId })).rejects.toThrow(/Cannot read .*EBUSY/);
  vi.restoreAllMocks();
  expect((await expectAllThere(home, matchId)).notices()).toEqual([]);
});

test.each([
  ['game', /"game":"connect4"/, '"game":"connect5"'],
  ['owner', /"owner":"./, '"owner":"z'],
  ['id', /"id":"./, '"id":"z'],
])('a save whose %s differs from its spare’s is damaged, not someone else’s', async (_field, ours, other) => {
  const { home, matchId, paths } = await livedIn();
  const text = (await fs.readFile(paths.save, 'utf8')).replace(ours, other);
  await fs.writeFile(paths.save, text);
  expect((await expectAllThere(home, matchId)).notices()).toEqual([expect.stringContaining('was damaged')]);
  expect((await setAside(home)).map(String)).toEqual([text]);
});

test.each([[['']], [['', '.bak']]])('a save of a game from a newer version is left untouched (%j)', async (copies) => {
  const { home, paths } = await livedIn();
  const text = (await fs.readFile(paths.save, 'utf8')).replace('"game":"connect4"', '"game":"fifth"');
  await fs.rm(`${paths.save}.bak`);
  await Promise.all(copies.map((ending) => fs.writeFile(paths.save + ending, text)));
  const app = await openTestApp(home);
  expect(await listed(app)).toHaveLength(1);
  await app.main.close();
  expect(app.notices()).toEqual([expect.stringContaining('from a newer version')]);
  expect(await fs.readFile(paths.save, 'utf8')).toBe(text);
});

test.each([
  ['left alone', async () => undefined],
  ['deleted', (app, matchId) => app.ask('library:delete', { matchId, pictures: false })],
  [
    'undone and lost',
    async (app, matchId) => {
      await app.ask('match:resume', { matchId });
      await app.ask('match:undo', app.position());
      await drop(app, '32');
    },
  ],
])('a win whose ending a crash tore off counts as that win, if it is then %s', async (_what, then) => {
  const crashed = await openTestApp();
  crashed.main.results.record = async () => true;
  const matchId = await win(crashed);
  await crashed.main.close();
  const path = savePath(crashed, matchId);
  const text = await fs.readFile(path, 'utf8');
  await fs.writeFile(path, text.slice(0, text.indexOf('"ended"')));
  await fs.rm(`${path}.bak`);

  const app = await openTestApp(crashed.home);
  await then(app, matchId);
  expect(await totals(app)).toMatchObject({ played: 1, outcomes: { won: 1, abandoned: 0 } });
});

async function ruin(path) {
  await fs.writeFile(path, 'junk\n');
  await fs.writeFile(`${path}.bak`, 'more junk\n');
}

test('a save with no good copy is set aside, and hides no other', async () => {
  const { home, paths } = await livedIn();
  await ruin(paths.save);
  const app = await openTestApp(home);
  expect((await listed(app)).map(({ status }) => status)).toEqual(['won']);
  expect(app.notices()).toEqual([expect.stringContaining('has no good copy')]);
  expect((await setAside(home)).map(String).toSorted()).toEqual(['junk\n', 'more junk\n']);
});

test('a ledger or a registry with no good copy is made again from the saves', async () => {
  const { home, matchId, paths } = await livedIn();
  await ruin(paths.ledger);
  await ruin(paths.registry);
  const app = await openTestApp(home);
  await app.ask('players:signIn', { player: app.main.playerStore.players[0].id, password: '' });
  await app.main.close();
  await expectAllThere(home, matchId);
});

test('a torn last line is normal: nobody is told, and the game goes on from the line before', async () => {
  const { home, matchId, paths } = await livedIn();
  await fs.appendFile(paths.save, '{"type":"action","se');
  expect((await expectAllThere(home, matchId)).notices()).toEqual([]);
  expect((await expectAllThere(home, matchId)).notices()).toEqual([]);
});

test.each([
  ['registry', /"version": 1/, '"version": 2'],
  ['settings', /"version": 1/, '"version": 2'],
  ['ledger', /"version":1/, '"version":2'],
  ['save', /"version":2/, '"version":3'],
  ['save', /"rules":2/, '"rules":999'],
])('a %s from a newer version (%s) is refused, saying so, and left untouched', async (kind, ours, newer) => {
  const { home, paths } = await livedIn();
  const text = (await fs.readFile(paths[kind], 'utf8')).replace(ours, newer);
  await fs.writeFile(paths[kind], text);
  const app = await openTestApp(home);
  await listed(app);
  await win(app);
  await app.ask('app:settings', { changes: { muted: true } });
  await app.ask('players:register', { name: 'another', password: '' }).catch(() => undefined);
  await app.main.close();
  expect(app.notices()).toContainEqual(expect.stringContaining('from a newer version'));
  expect(await fs.readFile(paths[kind], 'utf8')).toBe(text);
});

test.each([
  ['not JSON', () => 'hello\n', 'is not a Recreo save'],
  ['with an impossible set-up', (text) => text.replace('"columns":7', '"columns":700'), 'is not a Recreo save'],
  ['with no state', (text) => `${text.split('\n')[0]}\n`, 'is not a Recreo save'],
])('a file to open that is %s gets a clear error, and changes nothing', async (_what, spoil, message) => {
  const { home, matchId, paths } = await livedIn();
  const file = join(temporaryFolder(), 'odd.recreo');
  await fs.writeFile(file, spoil(await fs.readFile(paths.save, 'utf8')));
  const app = await openTestApp(home);
  await app.ask('match:resume', { matchId });
  app.picked.push(file);
  await expect(app.ask('app:open', {})).rejects.toThrow(`odd.recreo ${message}`);
  expect([app.snapshot().matchId, (await listed(app)).length]).toEqual([matchId, 2]);
});

test('a save over 200 MB is refused before it is read', async () => {
  const file = join(temporaryFolder(), 'huge.recreo');
  await fs.writeFile(file, '');
  await fs.truncate(file, 201 * 2 ** 20);
  const app = await openTestApp();
  app.picked.push(file);
  await expect(app.ask('app:open', {})).rejects.toThrow('over 200 MB');
});
