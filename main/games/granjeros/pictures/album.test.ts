import fs from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { assets, openTestApp, temporaryFolder, type TestApp } from '#main/app/app.testing.ts';
import { picturesFolder } from '#main/storage/folders.ts';
import type { Job, Jobs } from '#main/worker/job.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import { defaultOptions, setUp } from '#shared/games/granjeros/setup.ts';
import type { GranjerosOptions } from '#shared/games/granjeros/types.ts';
import { range } from '#shared/lists.ts';
import { ourMarket } from '../market-files';
import { Album, notesFolder } from './album';

const end = { type: 'end' };
const ends = (count: number) => range(count).map(() => end);
const sow = (column: number) => ({ type: 'sow', crop: 0, plots: [{ field: 0, row: 0, column }] });

/** An app whose "pictures" are the text of all that each shows. After `limit` of them it draws no more, until the test ends. */
async function open(home = temporaryFolder(), limit = Infinity) {
  let [drawn, release, stall] = [0, (): void => undefined, (): void => undefined];
  const released = new Promise<void>((resolve) => (release = resolve));
  const stalled = new Promise<void>((resolve) => (stall = resolve));
  const jobs: Jobs = {
    async run<Input, Output>(_job: Job<Input, Output>, portrait: Input) {
      if (++drawn > limit) {
        stall();
        await released;
      }
      return Buffer.from(JSON.stringify(portrait)) as Output;
    },
  };
  const app = await openTestApp(home, { jobs });
  onTestFinished(release);
  return { ...app, release, stalled };
}

/** Ana against Beto, with land for next to nothing. */
async function start(app: TestApp, options: Partial<GranjerosOptions> = {}): Promise<string> {
  const seats = ['Ana', 'Beto'].map((name) => ({ kind: 'person' as const, name }));
  const setup = setUp({ ...defaultOptions(), ...options }, await ourMarket(assets));
  await app.context().start(granjeros, { ...setup, prices: { ...setup.prices, land: 1 } }, seats);
  const { matchId } = app.snapshot();
  // Named, so that it is kept even if it is left with no move.
  await app.ask('library:name', { matchId, name: 'Farm' });
  return matchId;
}

/** A game played while drawing stalls after `limit` pictures, and a copy of the data folder as a kill would leave it. */
async function killed(
  limit: number,
  play: (app: TestApp) => Promise<unknown>,
  options: Partial<GranjerosOptions> = {},
) {
  const app = await open(undefined, limit);
  const writes = vi.spyOn(app.main.disk, 'update').mock;
  const matchId = await start(app, options);
  await play(app);
  await app.stalled;
  await app.ask('match:sync', { matchId });
  const notes = notesFolder(app.main.context);
  await Promise.all(writes.calls.map(([path], call) => path.startsWith(notes) && writes.results[call]?.value));
  const home = temporaryFolder();
  // A killed program's lock is taken at once. A copy of this running one's would be watched for seconds first.
  await fs.cp(app.home, home, { recursive: true, filter: (path) => !path.endsWith('locks') });
  return { app, matchId, home, folder: picturesFolder(home, matchId) };
}

async function pictures(app: TestApp, matchId: string): Promise<Record<string, string>> {
  await app.main.disk.flush();
  const folder = picturesFolder(app.home, matchId);
  const names = await fs.readdir(folder).catch(() => []);
  return Object.fromEntries(
    await Promise.all(names.map(async (name) => [name, await fs.readFile(join(folder, name), 'utf8')])),
  );
}

const titles = async (app: TestApp, matchId: string) =>
  Object.keys(await pictures(app, matchId)).map((name) => name.slice(7, -11));

async function resumed(home: string, matchId: string) {
  const app = await open(home);
  await app.ask('match:resume', { matchId });
  return app;
}

describe('after a kill', () => {
  const play = (app: TestApp) => app.act(sow(0), end, sow(1), sow(2), end, end);

  test.each([
    [0, false],
    [3, false],
    [5, true],
  ])(
    'with %i pictures written, resuming draws just those that were lost (every action: %s)',
    async (limit, everyAction) => {
      const { app, matchId, home } = await killed(limit, play, { everyAction });
      app.release();
      const whole = await pictures(app, matchId);
      expect(Object.keys(whole)).toHaveLength(everyAction ? 8 : 5);
      expect(await pictures(await resumed(home, matchId), matchId)).toEqual(whole);
    },
  );

  test.each([
    ['whole is not drawn twice', 'a whole picture', /^a whole picture$/],
    ['cut short is drawn again', 'BM\x7f\x7f\0\0', /"name":"Beto"/],
  ])('the picture that was being written and is %s', async (_case, written, expected) => {
    const { matchId, home, folder } = await killed(3, play);
    const name = `000004_T001_Beto_${matchId.slice(0, 6)}.bmp`;
    await fs.writeFile(join(folder, name), written);
    const after = await pictures(await resumed(home, matchId), matchId);
    expect([Object.keys(after).length, after[name]]).toEqual([5, expect.stringMatching(expected)]);
  });

  test('an action that replaced an undone one gets its picture', async () => {
    const undoing = async (app: TestApp) => {
      await app.act(sow(0), sow(1));
      await app.main.disk.flush();
      await app.ask('match:undo', app.position());
      await app.ask('match:undo', app.position());
      await app.act(end);
    };
    const { matchId, home } = await killed(4, undoing, { everyAction: true });
    const after = Object.values(await pictures(await resumed(home, matchId), matchId));
    expect([after.length, after.at(-1)]).toEqual([5, expect.stringContaining('afterTurn')]);
  });

  test('a game from a release that kept no notes goes on from its last picture', async () => {
    const { app, matchId, home } = await killed(3, play);
    await fs.rm(notesFolder({ ...app.main.context, folders: { home, assets: '' } }), { recursive: true });
    app.release();
    expect(await pictures(await resumed(home, matchId), matchId)).toEqual(await pictures(app, matchId));
  });

  test.each([
    [true, 2 + 40 + 1],
    [false, 2 + 1],
  ])(
    'hundreds of megabytes wait for the player’s choice (draw: %s)',
    async (draw, count) => {
      const { matchId, home } = await killed(
        2,
        (app) => app.act(...range(23).map(() => ({ type: 'buy', good: 'field' })), ...ends(40)),
        { rows: 20, columns: 20, turns: 25 },
      );
      const app = await resumed(home, matchId);
      await app.act(end);
      expect(await titles(app, matchId)).toHaveLength(2);
      expect(app.notices()).toEqual([
        expect.stringMatching(/^This game lacks 40 pictures, which would take about \d+\sMB/),
      ]);
      await app.ask('granjeros:settleMissingPictures', { matchId, draw });
      await expect
        .poll(() => app.ask('granjeros:missingPictures', { matchId }), { timeout: 50_000 })
        .toMatchObject({ count: 0 });
      const drawn = await titles(app, matchId);
      expect([drawn.length, drawn.at(-1)]).toEqual([count, 'T021_Ana']);
    },
    60_000,
  );
});

test('pictures that could not be written are drawn once they can be', async () => {
  const app = await open();
  await fs.writeFile(join(app.home, 'pictures'), 'a file where the folder should be');
  const matchId = await start(app);
  await app.act(end);
  await app.main.close();
  await fs.rm(join(app.home, 'pictures'));
  expect(await titles(await resumed(app.home, matchId), matchId)).toEqual(['T000_Ana', 'T000_Beto', 'T001_Ana']);
});

test('an imported copy draws only its own turns, and says first how much room a long game takes', async () => {
  const app = await open();
  const matchId = await start(app, { turns: 500 });
  await app.act(...ends(3));
  const file = join(temporaryFolder(), 'farm.recreo');
  app.picked.push(file);
  await app.ask('library:export', { matchId });
  const receiver = await open();
  receiver.picked.push(file);
  await receiver.ask('app:open', {});
  await receiver.act(end);
  expect(await titles(receiver, receiver.snapshot().matchId)).toEqual(['T002_Beto']);
  expect(receiver.notices()).toEqual([expect.stringMatching(/^This game will write 99\d pictures/)]);
  expect(app.notices()).toEqual([expect.stringMatching(/^This game will write 1,002 pictures/)]);
});

describe('a chosen folder', () => {
  /** A game left with its pictures going to a folder of the user's, as `--bitmaps` leaves it. */
  async function sentElsewhere() {
    const [app, folder] = [await open(), temporaryFolder()];
    const matchId = await start(app);
    await app.main.close();
    await (await Album.open(app.main.context, matchId)).update({ folder, chosen: [folder] });
    return { home: app.home, matchId, folder };
  }

  test('stays with a guest’s game when a new player takes it over', async () => {
    const { home, matchId, folder } = await sentElsewhere();
    const app = await resumed(home, matchId);
    await app.act(end);
    await app.ask('players:register', { name: 'Eva', password: '' });
    await app.act(end);
    expect(await app.ask('granjeros:pictures', { matchId })).toMatchObject({ count: 4 });
    expect(await fs.readdir(folder)).toHaveLength(2);
  });

  test('is not made again once it has gone', async () => {
    const { home, matchId, folder } = await sentElsewhere();
    await fs.rmdir(folder);
    const app = await resumed(home, matchId);
    await app.act(end);
    expect(await titles(app, matchId)).toHaveLength(3);
    expect(app.notices()).toEqual([expect.stringContaining('is gone')]);
    await expect(fs.stat(folder)).rejects.toThrow('ENOENT');
  });

  test('loses the game’s pictures when they are cleared, and nothing else', async () => {
    const { home, matchId, folder } = await sentElsewhere();
    const tag = matchId.slice(0, 6);
    const others = [
      `000001_T001_Ana_${tag} (copy).bmp`,
      '000002_T001_Ana_zzzzzz.bmp',
      '000003_holiday.bmp',
      'notes.txt',
    ];
    await Promise.all(others.map((name) => fs.writeFile(join(folder, name), 'mine')));
    const app = await resumed(home, matchId);
    await app.act(end);
    expect(await app.ask('granjeros:pictures', { matchId })).toMatchObject({ count: 3 });
    await app.ask('granjeros:clearAllPictures', {});
    await app.ask('library:delete', { matchId, pictures: true });
    expect((await fs.readdir(folder)).sort()).toEqual(others);
  });
});

describe('clearing', () => {
  test('one game’s pictures leaves the others’, and none is drawn again on resuming', async () => {
    const app = await open();
    const other = await start(app);
    const matchId = await start(app);
    await app.act(end);
    await app.ask('granjeros:clearPictures', { matchId });
    await app.main.close();
    const again = await resumed(app.home, matchId);
    await again.act(end);
    expect([await titles(again, matchId), (await titles(again, other)).length]).toEqual([['T001_Beto'], 2]);
  });

  test('all counts and deletes the pictures of each of the player’s games, and of nobody else’s', async () => {
    const app = await open();
    const guests = await start(app);
    await app.main.matches.closeAll();
    await app.ask('players:register', { name: 'Eva', password: '' });
    const untouched = await start(app);
    const live = await start(app);
    await app.act(end);
    const bytes = Buffer.byteLength(
      Object.values({ ...(await pictures(app, untouched)), ...(await pictures(app, live)) }).join(''),
    );
    expect(await app.ask('granjeros:allPictures', {})).toEqual({ count: 5, bytes });
    await app.ask('granjeros:clearAllPictures', {});
    for (const matchId of [untouched, live]) {
      await app.ask('match:resume', { matchId });
    }
    expect(await app.ask('granjeros:allPictures', {})).toEqual({ count: 0, bytes: 0 });
    expect(await titles(app, guests)).toHaveLength(2);
  });
});

test('a note in the first version of its format opens whole', async () => {
  const { context } = (await open()).main;
  await fs.cp(
    join(import.meta.dirname, '..', 'fixtures', 'pictures-1.json'),
    join(notesFolder(context), 'frozen.json'),
  );
  const [folder, writing] = ['/pictures/farm', '000004_T001_Ana_3fa9c1.bmp'];
  expect((await Album.open(context, 'frozen')).note).toEqual({ folder, chosen: [folder], next: 7, writing });
});
