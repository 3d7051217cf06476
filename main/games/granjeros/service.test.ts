import fs from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openTestApp, temporaryFolder, type TestApp } from '#main/app/app.testing.ts';
import { checkFiles } from '#main/cli/check.ts';
import { services } from '#main/games/registry.ts';
import { cropNames } from '#shared/games/granjeros/crop-names.ts';
import { defaultOptions, setUp } from '#shared/games/granjeros/setup.ts';
import type { GranjerosView } from '#shared/games/granjeros/types.ts';
import { translate } from '#shared/words/translate.ts';
import { granjerosService } from './service';

const crops = 'Ajo,1,1,9,0,1\nApio,2,2,9,1,1';

async function folderWith(files: Record<string, string>): Promise<(name: string) => string> {
  const folder = temporaryFolder();
  await Promise.all(Object.entries(files).map(([name, text]) => fs.writeFile(join(folder, name), text)));
  return (name) => join(folder, name);
}

const viewOf = (app: TestApp) => app.snapshot().view as GranjerosView;
const usersFiles = () => folderWith({ 'Cultivos.TXT': crops, 'destinos.txt': 'Azul, 300, Ajo' });

function startOwn(app: TestApp) {
  const choices = { options: defaultOptions('normal', 'own'), seats: [{ kind: 'person' as const }] };
  return app.ask('match:start', { game: 'granjeros', choices });
}

test('one click starts Mercado on our own files, against the computer, which answers a turn', async () => {
  const app = await openTestApp();
  await app.ask('match:start', { game: 'granjeros' });
  await app.connection.match.settled();
  await app.act({ type: 'end' });
  const { setup, turn, toMove, farms } = viewOf(app);
  expect([setup.mercado, turn, toMove, app.notices(), app.errors]).toEqual([true, 2, 0, [], []]);
  expect(farms[1].coinsByTurn[1]).toBeLessThan(farms[1].coinsByTurn[0]);
});

test('“recreo --game granjeros” keeps the assignment’s rules unless it has --market, and so do choices stored before', () => {
  const { options } = granjerosService.quickStart({});
  const { rules: _rules, ...stored } = options;
  expect([options.rules, granjerosService.options.parse(stored).rules]).toEqual(['classic', 'classic']);
  expect(granjerosService.quickStart({ market: true, level: 'mercader' })).toMatchObject({
    options: { rules: 'mercado', turns: 12 },
    seats: [{ kind: 'person' }, { level: 'merchant' }],
  });
});

test('Mercado’s results are counted apart from those of the assignment’s rules', () => {
  const { category, categoryName } = granjerosService.game.statistics;
  const kinds = [['classic'], ['mercado'], ['mercado', { turns: 20 }]].map(([rules, changes]) =>
    category(setUp({ ...defaultOptions('hard', 'ours', rules), ...changes }, { crops: [], destinations: [] })),
  );
  expect(kinds).toEqual(['hard', 'mercado-hard', 'mercado-hard-custom']);
  expect(kinds.map((kind) => translate(categoryName(kind), 'en'))).toEqual([
    'Hard',
    'Mercado · Hard',
    'Mercado · Hard, custom',
  ]);
});

test('a quick start takes a size, and a level of the computer or of the game', () => {
  expect(granjerosService.quickStart({ size: '5x2', level: 'Difícil' }).options).toMatchObject({
    columns: 5,
    rows: 2,
    difficulty: 'hard',
  });
  expect(granjerosService.quickStart({ level: 'capataz' }).seats[1]).toEqual({ kind: 'computer', level: 'expert' });
  expect(() => granjerosService.quickStart({ size: '21x2' })).toThrow('badSize');
});

test('a resumed game knows the field that each farmer last worked, by its number after any sale', async () => {
  const app = await openTestApp();
  const options = defaultOptions();
  const seats = [{ kind: 'person' as const }, { kind: 'person' as const }];
  await app.ask('match:start', { game: 'granjeros', choices: { options, seats } });
  await app.act({ type: 'end' });
  const { matchId } = app.snapshot();
  const { setup } = viewOf(app);
  const cheapLand = { ...setup, prices: { ...setup.prices, land: 1 } };
  await app.context().start(granjerosService.game, cheapLand, seats);
  const buy = { type: 'buy', good: 'field' };
  const sow = { type: 'sow', crop: 0, plots: [{ field: 2, row: 0, column: 0 }] };
  await app.act(buy, buy, buy, sow, { type: 'sell', field: 0 }, { type: 'end' }, buy, buy);
  const played = { matchId: app.snapshot().matchId };
  await app.ask('match:resume', { matchId });
  expect(await app.ask('granjeros:lastFields', { matchId })).toEqual([0, 0]);
  await app.ask('match:resume', played);
  expect(await app.ask('granjeros:lastFields', played)).toEqual([1, 2]);
});

test('undo goes back to the turn’s roll and no further, and is no help', async () => {
  const app = await openTestApp();
  const options = { ...defaultOptions(), turns: 2 };
  await app.ask('match:start', { game: 'granjeros', choices: { options, seats: [{ kind: 'person' }] } });
  await app.act({ type: 'end' });
  const rolled = viewOf(app);
  const plots = [{ field: 0, row: 0, column: 0 }];
  await app.act({ type: 'sow', crop: 0, plots }, { type: 'water', plots });
  await app.ask('match:undo', app.position());
  await app.ask('match:undo', app.position());
  expect(viewOf(app)).toEqual(rolled);
  await expect(app.ask('match:undo', app.position())).rejects.toThrow('this turn’s roll');
  await app.act({ type: 'end' });
  expect(app.snapshot().results).toEqual([{ outcome: 'won', score: 24, assisted: false }]);
});

test.each([true, false])('each of our crops has an English name, with limited demand %s', async (limitedDemand) => {
  const app = await openTestApp();
  const options = { ...defaultOptions(), limitedDemand };
  await app.ask('match:start', { game: 'granjeros', choices: { options, seats: [{ kind: 'person' }] } });
  const names = cropNames(viewOf(app).setup);
  expect(translate(names, 'en')).toBe('Lettuce, Potato, Wheat, Corn, Tomato, and Grape');
  expect(translate(names, 'es')).toBe('Lechuga, Papa, Trigo, Maíz, Tomate y Uva');
});

describe('the user’s files', () => {
  test.each(['Cultivos.TXT', 'destinos.txt'])(
    'opening %s finds the other, plays both and remembers them',
    async (name) => {
      const [app, path] = [await openTestApp(), await usersFiles()];
      app.picked.push(path(name));
      await app.ask('app:open', {});
      expect(viewOf(app).setup).toMatchObject({ demand: null, destinations: [{ place: 'Azul' }, { place: null }] });
      expect(app.notices()).toEqual([expect.stringContaining('Apio has no destination')]);
      expect((await app.ask('granjeros:files', {})).own?.names).toEqual(['Cultivos.TXT', 'destinos.txt']);
    },
  );

  test('edits are followed, a mistake is told, and files that have gone still play', async () => {
    const [app, path] = [await openTestApp(), await usersFiles()];
    app.picked.push(path('destinos.txt'), path('Cultivos.TXT'));
    await app.ask('granjeros:pickFiles', {});
    await fs.writeFile(path('Cultivos.TXT'), 'Ajo,-1,1,9,0,1');
    await expect(startOwn(app)).rejects.toThrow('Cultivos.TXT, line 1');
    await fs.writeFile(path('Cultivos.TXT'), 'Ajo,7,1,9,0,1');
    await app.ask('granjeros:files', {});
    await fs.rm(path('Cultivos.TXT'));
    await startOwn(app);
    expect(viewOf(app).setup.crops).toMatchObject([{ cost: 7 }]);
    expect(app.notices()).toEqual([expect.stringContaining('no longer where they were')]);
  });

  test('a bad pick changes nothing, and forgetting leaves only ours', async () => {
    const [app, path, bad] = [await openTestApp(), await usersFiles(), await folderWith({ 'a.txt': 'A,1,0,9,0,1' })];
    app.picked.push(path('destinos.txt'));
    const picked = await app.ask('granjeros:pickFiles', {});
    app.picked.push(bad('a.txt'));
    await expect(app.ask('granjeros:pickFiles', {})).rejects.toThrow('a.txt, line 1');
    expect(await app.ask('granjeros:files', {})).toEqual(picked);
    expect((await app.ask('granjeros:forgetFiles', {})).own).toBeNull();
    await expect(startOwn(app)).rejects.toThrow('First choose');
  });

  test('destinations with no crops beside them are refused, unless they are for ours', async () => {
    const app = await openTestApp();
    const path = await folderWith({ 'otros.txt': 'Azul, 300, Ajo', 'nuestros.txt': 'Azul, 300, Trigo' });
    app.picked.push(path('otros.txt'));
    await expect(app.ask('app:open', {})).rejects.toThrow('There is no cultivos.txt beside otros.txt');
    app.picked.push(path('nuestros.txt'));
    await app.ask('app:open', {});
    expect(viewOf(app).setup.destinations[0]).toMatchObject({ place: 'Azul', cost: 3 });
  });

  test('a copy of ours reads as ours, and never lands on an earlier copy', async () => {
    const [app, path] = [await openTestApp(), await folderWith({})];
    app.picked.push(path(''));
    const preview = await app.ask('granjeros:editCopy', {});
    expect(preview?.own).toMatchObject({ market: preview?.ours, warnings: [] });
    await fs.writeFile(path('Granjeros/cultivos.txt'), crops);
    app.picked.push(path(''));
    await app.ask('granjeros:editCopy', {});
    expect(await fs.readFile(path('Granjeros/cultivos.txt'), 'utf8')).toBe(crops);
  });

  test('the frozen record of a player’s files still reads', async () => {
    const home = temporaryFolder();
    await fs.cp(join(import.meta.dirname, 'fixtures/files-1.json'), join(home, 'players/guest/granjeros-files.json'));
    const { own } = await (await openTestApp(home)).ask('granjeros:files', {});
    expect(own).toMatchObject({ names: ['cultivos.txt', 'destinos.txt'], market: { crops: [{ name: 'Ajo' }] } });
  });
});

test('a check gives one file’s own data, or both files’ with each crop’s profit', async () => {
  const path = await usersFiles();
  const check = (...names: string[]) => checkFiles(services, names.map(path));
  expect(await check('Cultivos.TXT')).toMatchObject({ kind: 'crops', data: { crops: [{ name: 'Ajo' }, { cost: 2 }] } });
  const alone = await check('destinos.txt');
  expect(alone.data).toEqual({ destinations: [{ place: 'Azul', crop: 'Ajo', km: 300, cost: 3 }] });
  expect(alone.warnings.map((warning) => translate(warning, 'en'))).toEqual([expect.stringContaining('Apio')]);
  expect(await check('Cultivos.TXT', 'destinos.txt')).toMatchObject({
    kind: 'granjeros',
    data: { crops: [{ profit: 5 }, { profit: 2 }] },
  });
});
