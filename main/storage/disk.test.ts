import fs from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { openTestApp, temporaryFolder } from '#main/app/app.testing.ts';
import { begin, drop, listed, savePath, totals } from '#main/app/connect4.testing.ts';
import { translate } from '#shared/words/translate.ts';
import { writeWhole } from './durable';

afterEach(() => vi.restoreAllMocks());

const failure = (code) => Object.assign(new Error(code), { code });
const { open, rename } = fs;

const faults = {
  /** As a real one does, it takes part of a write before it fails. */
  'the disk is full': () =>
    vi.spyOn(fs, 'open').mockImplementation(async (...asked) => {
      const file = await open(...asked);
      file.writeFile = (data) =>
        file.write(Buffer.from(data).subarray(0, 20)).then(() => Promise.reject(failure('ENOSPC')));
      return file;
    }),
  'the folder is read-only': () => {
    for (const call of ['open', 'mkdir', 'rename', 'rm']) {
      vi.spyOn(fs, call).mockRejectedValue(failure('EROFS'));
    }
  },
};

test.each(Object.entries(faults))(
  'when %s there is a warning, play goes on, and saving resumes by itself',
  async (cause, fail) => {
    const app = await openTestApp();
    const earlier = await begin(app);
    await drop(app, '1212');
    await app.main.disk.flush();

    fail();
    await drop(app, '121');
    await app.ask('players:register', { name: 'someone', password: '' });
    const later = await begin(app);
    await drop(app, '45');
    expect(await app.ask('match:sync', { matchId: later })).toEqual({ saved: false });
    expect(translate(app.pushes.findLast(({ type }) => type === 'session').session.trouble, 'en')).toContain(
      `Cannot save: ${cause}`,
    );
    await app.ask('match:resume', { matchId: earlier });
    expect([app.snapshot().view.notation, (await listed(app)).length, app.main.disk.unwritten.length > 0]).toEqual([
      '1212121',
      2,
      true,
    ]);

    vi.restoreAllMocks();
    await vi.waitUntil(() => app.main.session.trouble === null, { timeout: 30_000 });
    await app.main.close();
    const again = await openTestApp(app.home);
    expect((await listed(again)).map(({ progress }) => progress.values.discs).toSorted()).toEqual([2, 7]);
    await again.ask('players:signOut', {});
    expect([(await totals(again)).outcomes.won, await listed(again), again.notices(), app.errors]).toEqual([
      1,
      [],
      [],
      [],
    ]);
  },
);

test('a rename that fails with EPERM is tried again', async () => {
  const path = join(temporaryFolder(), 'file');
  vi.spyOn(fs, 'rename')
    .mockImplementation(rename)
    .mockRejectedValueOnce(failure('EPERM'))
    .mockRejectedValueOnce(failure('EPERM'));
  await writeWhole(path, 'new');
  expect(await fs.readFile(path, 'utf8')).toBe('new');
});

test('a rename that keeps failing leaves the old file whole, warns, and the last change wins in the end', async () => {
  const app = await openTestApp();
  await app.ask('app:settings', { changes: { volume: 0.1 } });
  const volume = async () =>
    JSON.parse(await fs.readFile(join(app.home, 'settings.json'), 'utf8')).data.settings.volume;
  vi.spyOn(fs, 'rename').mockRejectedValue(failure('EPERM'));
  await Promise.all([0.2, 0.3].map((changed) => app.ask('app:settings', { changes: { volume: changed } })));
  expect([await volume(), app.main.session.trouble?.key]).toEqual([0.1, 'cannotSave']);
  vi.restoreAllMocks();
  expect([await app.main.disk.flush(), await volume(), app.main.session.trouble]).toEqual([true, 0.3, null]);
  expect((await fs.readdir(app.home)).toSorted()).toEqual(['settings.json', 'settings.json.bak']);
});

test('a journal that is deleted, or changed by a sync tool, in mid-game is written again, and nothing is lost', async () => {
  const app = await openTestApp();
  const matchId = await begin(app);
  await app.main.disk.flush();
  await fs.rm(savePath(app, matchId));
  await drop(app, '1');
  await app.main.disk.flush();
  await fs.appendFile(savePath(app, matchId), 'from elsewhere\n');
  await drop(app, '2');
  await app.main.close();

  const [aside] = await fs.readdir(join(app.home, 'damaged'));
  expect(await fs.readFile(join(app.home, 'damaged', aside), 'utf8')).toContain('from elsewhere');
  const again = await openTestApp(app.home);
  await again.ask('match:resume', { matchId });
  expect(again.snapshot().view.notation).toBe('12');
});
