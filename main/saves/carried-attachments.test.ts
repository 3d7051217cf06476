import fs from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTestApp, temporaryFolder } from '#main/app/app.testing.ts';
import { person, savePath } from '#main/app/connect4.testing.ts';
import { openFiles } from '#main/app/open-files.ts';
import { oca } from '#shared/games/oca/game.ts';
import { dot, picturedQuestions, setupOf } from '#shared/games/oca/games.testing.ts';
import { attachmentId, readAttachment, storeAttachment } from './attachments';

const id = attachmentId(dot);
const lost = 'A picture of given.recreo is missing or damaged. Its description is shown instead.';

async function play(app, changes = {}, seats = [person, person]) {
  await storeAttachment(app.home, dot);
  await app.context().start(oca, setupOf({ questions: picturedQuestions(id), ...changes }), seats);
  await app.act({ type: 'roll' });
  return app.snapshot().matchId;
}

async function exportGame(app, matchId) {
  const file = join(temporaryFolder(), 'given.recreo');
  app.picked.splice(0, 1, file);
  await app.ask('library:export', { matchId });
  return file;
}

async function openElsewhere(file) {
  const app = await openTestApp();
  await openFiles(app.main, app.connection, [file]);
  return app;
}

async function exportAll(app) {
  const parent = temporaryFolder();
  app.picked.splice(0, 1, parent);
  await app.ask('players:export', {});
  const names = await fs.readdir(parent, { recursive: true });
  return names.filter((name) => name.endsWith('.recreo')).map((name) => join(parent, name));
}

test('a game takes its pictures to another computer, however it goes there, and its journal holds none', async () => {
  const [app, guests] = [await openTestApp(), await openTestApp()];
  const unexported = savePath(guests, await play(guests));
  await guests.main.close();
  await app.ask('players:register', { name: 'Ana', password: '' });
  const files = [await exportGame(app, await play(app)), (await exportAll(app))[0], unexported];
  for (const file of files) {
    const elsewhere = await openElsewhere(file);
    expect([await elsewhere.ask('app:attachment', { id }), elsewhere.notices()]).toEqual([dot, []]);
    const { matchId } = elsewhere.snapshot();
    await elsewhere.main.close();
    expect(await fs.readFile(savePath(elsewhere, matchId), 'utf8')).not.toContain('base64');
  }
});

const svg = `data:image/svg+xml;base64,${btoa('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;

test.each([
  ['is not what its id says', (text) => text.replace('iVBOR', 'jVBOR')],
  ['is no raster', (text) => text.replace(dot, svg).replaceAll(id, attachmentId(svg))],
  ['is no text', (text) => text.replace(`"${dot}"`, '7')],
  ['is not there', (text) => text.replace('"attachments"', '"other"')],
])('a picture that %s is told of and not stored, and the game opens', async (_case, spoil) => {
  const app = await openTestApp();
  const file = await exportGame(app, await play(app));
  await fs.writeFile(file, spoil(await fs.readFile(file, 'utf8')));
  const elsewhere = await openElsewhere(file);
  expect([elsewhere.notices(), elsewhere.snapshot().step]).toEqual([[lost], 1]);
  expect(await fs.readdir(join(elsewhere.home, 'content')).catch(() => [])).toEqual([]);
});

test('a picture that the game does not refer to is not stored', async () => {
  const app = await openTestApp();
  const file = await exportGame(app, await play(app));
  const other = dot.replace('iVBOR', 'jVBOR');
  const text = await fs.readFile(file, 'utf8');
  await fs.writeFile(file, text.replace('"attachments":{', `$&"${attachmentId(other)}":"${other}",`));
  const { home } = await openElsewhere(file);
  expect([readAttachment(home, id), readAttachment(home, attachmentId(other))]).toEqual([dot, null]);
});

test('a game with an author’s answers is exported by that player alone, and the file names no player', async () => {
  const app = await openTestApp();
  await app.ask('players:register', { name: 'Profe', password: 'secret' });
  const author = app.main.owner;
  const text = await fs.readFile(await exportGame(app, await play(app, { author })), 'utf8');
  expect([text.includes('clave 1 fin'), text.includes(author)]).toEqual([true, false]);

  await app.ask('players:register', { name: 'Ana', password: '' });
  await expect(exportGame(app, await play(app, { author }))).rejects.toThrow(/belongs to another player/);
  await play(app);
  expect(await exportAll(app)).toHaveLength(1);
  expect(app.notices()).toEqual([expect.stringMatching(/^One game was not exported\. An exported game holds all/)]);
});
