import { decode } from 'bmp-ts';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inlineJobs, openTestApp, temporaryFolder, type TestApp } from '#main/app/app.testing.ts';
import { picturesFolder } from '#main/storage/folders.ts';
import type { Jobs } from '#main/worker/job.ts';
import { estimatePictures } from '#shared/games/granjeros/art/picture-space.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import { defaultOptions } from '#shared/games/granjeros/setup.ts';
import type { GranjerosOptions } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';

const end = { type: 'end' };
const sow = { type: 'sow', crop: 0, plots: [{ field: 0, row: 0, column: 0 }] };

async function start(app: TestApp, names: readonly string[], options: Partial<GranjerosOptions> = {}) {
  const seats = names.map((name) => ({ kind: 'person' as const, name }));
  await app.ask('match:start', { game: 'granjeros', choices: { seats, options: { ...defaultOptions(), ...options } } });
  const { matchId } = app.snapshot();
  return { matchId, folder: picturesFolder(app.home, matchId) };
}

async function written(app: TestApp, folder: string) {
  await app.main.disk.flush();
  const names = (await fs.readdir(folder)).sort();
  return Promise.all(names.map(async (name) => ({ name, base64: await fs.readFile(join(folder, name), 'base64') })));
}

const titles = (pictures: readonly { name: string }[]) => pictures.map(({ name }) => name.replace(/_\w{6}\.bmp$/, ''));

test('L turns of P players leave (L+1)×P readable pictures in order of play, all different, each under 1 MB', async () => {
  const app = await openTestApp();
  const { folder } = await start(app, ['Begoña', '../Iñaki'], { turns: 2 });
  await app.act(sow, end, end, end, end);
  const pictures = await written(app, folder);
  expect(titles(pictures)).toEqual([
    '000001_T000_Begoña',
    '000002_T000_Iñaki',
    '000003_T001_Begoña',
    '000004_T001_Iñaki',
    '000005_T002_Begoña',
    '000006_T002_Iñaki',
  ]);
  expect(new Set(pictures.map(({ base64 }) => base64)).size).toBe(6);
  for (const { base64 } of pictures) {
    const bytes = Buffer.from(base64, 'base64');
    const { width, height, data, fileSize } = decode(bytes);
    expect(fileSize).toBe(bytes.length);
    expect(fileSize).toBeLessThan(1e6);
    expect(Math.min(width, height)).toBeGreaterThan(500);
    expect(data).toHaveLength(width * height * 4);
  }
});

test('the estimate is the very count and size of the pictures, if nobody buys a field', async () => {
  const app = await openTestApp();
  const { matchId } = await start(app, ['Ana'], { rows: 7, columns: 5, turns: 1 });
  await app.act(end);
  const { count, least } = estimatePictures(app.context().matchOf(granjeros, matchId).setup, 1);
  expect(await app.ask('granjeros:pictures', { matchId })).toEqual({ count, bytes: least });
});

test('a resumed game overwrites no picture and repeats none, even if it was left before its first action', async () => {
  const app = await openTestApp();
  const { matchId, folder } = await start(app, ['Ana']);
  const resume = async () => {
    await app.main.close();
    const before = await written(app, folder);
    await app.ask('match:resume', { matchId });
    await app.act(end);
    const after = await written(app, folder);
    expect(after.slice(0, -1)).toEqual(before);
    return after;
  };
  await resume();
  expect(titles(await resume())).toEqual(['000001_T000_Ana', '000002_T001_Ana', '000003_T002_Ana']);
});

test('the option adds a picture for each action, and none for an undo or a refusal', async () => {
  const app = await openTestApp();
  const { folder } = await start(app, ['Ana'], { everyAction: true });
  await app.act(sow);
  await expect(app.act(sow)).rejects.toThrow('Cannot sow');
  await app.ask('match:undo', app.position());
  await app.act(end);
  expect(titles(await written(app, folder))).toEqual(['000001_T000_Ana', '000002_T001_Ana', '000003_T001_Ana']);
});

test('play does not wait for a picture, and closing the app does', async () => {
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => (release = resolve));
  const jobs: Jobs = { run: (job, input) => held.then(() => inlineJobs.run(job, input)) };
  const app = await openTestApp(temporaryFolder(), { jobs });
  const { folder } = await start(app, ['Ana'], { turns: 1 });
  await app.act(end);
  expect(app.snapshot().results).not.toBeNull();
  const closed = app.main.close();
  release();
  await closed;
  expect(await fs.readdir(folder)).toHaveLength(2);
});

test('a folder that cannot be written is reported once, and the game goes on', async () => {
  const app = await openTestApp();
  await fs.writeFile(join(app.home, 'pictures'), 'a file where the folder should be');
  await start(app, ['Ana'], { turns: 1 });
  await app.act(end);
  expect(await app.main.disk.flush()).toBe(true);
  expect(app.notices().filter((notice) => notice.includes('could not be written'))).toHaveLength(1);
  expect(app.snapshot().results).not.toBeNull();
});

test('the window can page through the pictures of the game in play, and of no other', async () => {
  const app = await openTestApp();
  const { matchId, folder } = await start(app, ['Ana']);
  await app.act(end);
  const album = await app.ask('granjeros:pictures', { matchId });
  const second = await app.ask('granjeros:picture', { matchId, index: 1 });
  expect(second).toMatchObject(itemAt(await written(app, folder), 1));
  expect(album).toEqual({ count: 2, bytes: 2 * second.bytes });
  await expect(app.ask('granjeros:picture', { matchId, index: 2 })).rejects.toThrow('no longer in its folder');
  await expect(app.ask('granjeros:pictures', { matchId: 'another' })).rejects.toThrow('not the game in play');
});
