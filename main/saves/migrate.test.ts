import fs from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { openTestApp, temporaryFolder } from '#main/app/app.testing.ts';
import { listed, savePath, totals } from '#main/app/connect4.testing.ts';
import { connect4 } from '#shared/games/connect4/game.ts';
import { readJournal } from './read-journal';

afterEach(() => vi.restoreAllMocks());

// Release 0.2.0 wrote `home-0.2.0`, and gave the views of every step of its games. `home-2` has them in save format 2.
const fixtures = join(import.meta.dirname, 'fixtures');
const views = JSON.parse(await fs.readFile(join(fixtures, 'views.json'), 'utf8'));
const ids = Object.keys(views);
const [, connect4Id, , , ocaId] = ids;

async function copyOf(fixture) {
  const home = temporaryFolder();
  await fs.cp(join(fixtures, fixture), home, { recursive: true });
  const saves = join(home, 'players', 'guest', 'saves');
  for (const name of await fs.readdir(saves)) {
    await fs.cp(join(saves, name), join(saves, `${name}.bak`));
  }
  return home;
}

async function expectReplays(app, matchId) {
  for (const [step, view] of views[matchId].entries()) {
    expect((await app.ask('library:replay', { matchId, step })).frame.snapshot).toMatchObject({ step, view });
  }
}

const nextLines = { connect4: '1', granjeros: 'end', oca: 'pass' };

test.each(['home-0.2.0', 'home-2'])(
  'every game of %s opens whole, replays step by step, and plays on',
  async (name) => {
    const app = await openTestApp(await copyOf(name));
    expect((await listed(app)).map(({ id }) => id).toSorted()).toEqual(ids.toSorted());
    expect((await totals(app)).outcomes.won).toBe(1);
    const steps = [];
    for (const matchId of ids.slice(1)) {
      await expectReplays(app, matchId);
      await app.ask('match:resume', { matchId });
      expect(app.snapshot()).toMatchObject({ step: views[matchId].length - 1, view: views[matchId].at(-1) });
      const { game } = app.snapshot();
      await (game === 'rullo'
        ? app.act({ type: 'lock', cell: 5 })
        : app.ask('match:command', { ...app.position(), line: nextLines[game] }));
      await app.connection.match.settled();
      steps.push(app.snapshot().step);
      expect(steps.at(-1)).toBeGreaterThan(views[matchId].length - 1);
    }
    await app.main.close();

    const again = await openTestApp(app.home);
    for (const [index, matchId] of ids.slice(1).entries()) {
      await expectReplays(again, matchId);
      expect((await again.ask('library:replay', { matchId, step: 0 })).steps).toBe(steps[index]);
      expect(await fs.readFile(savePath(again, matchId), 'utf8')).toMatch(/^\{"format":"recreo-save","version":2,/);
    }
    expect([app.errors, app.notices(), again.notices()]).toEqual([[], [], []]);
  },
);

test('listing, replaying and exporting leave an old save as it is', async () => {
  const app = await openTestApp(await copyOf('home-0.2.0'));
  const before = await fs.readFile(savePath(app, ocaId), 'utf8');
  await listed(app);
  await expectReplays(app, ocaId);
  app.picked.push(join(temporaryFolder(), 'given.recreo'));
  await app.ask('library:export', { matchId: ocaId });
  await app.main.close();
  expect(await fs.readFile(savePath(app, ocaId), 'utf8')).toBe(before);
});

test('a migration that stops before or after any of its writes loses nothing, and is not taken for damage', async () => {
  const app = await openTestApp(await copyOf('home-0.2.0'));
  const { rename } = fs;
  const stops = [];
  const stopHere = async () => {
    stops.push(temporaryFolder());
    await fs.cp(app.home, stops.at(-1), { recursive: true, filter: (path) => !path.endsWith('locks') });
  };
  vi.spyOn(fs, 'rename').mockImplementation(async (from, to) => {
    const migrating = /content|\.recreo/.test(to);
    await (migrating && stopHere());
    await rename(from, to);
    await (migrating && stopHere());
  });
  await app.main.library.use('guest', ocaId, () => undefined);
  vi.restoreAllMocks();

  // The content, the journal, and a spare of each.
  expect(stops).toHaveLength(2 * 4);
  for (const home of stops) {
    const after = await openTestApp(home);
    expect(await listed(after)).toHaveLength(ids.length);
    await expectReplays(after, ocaId);
    await after.ask('match:resume', { matchId: ocaId });
    await after.main.close();
    expect([after.notices(), (await fs.readdir(home)).includes('damaged')]).toEqual([[], false]);
  }
});

test('an old save that is damaged in its middle is read as far as that line, or from its spare', async () => {
  const app = await openTestApp(await copyOf('home-0.2.0'));
  const path = savePath(app, connect4Id);
  const text = (await fs.readFile(path, 'utf8')).split('\n').with(4, '{"type":"action","change":7}').join('\n');
  expect(readJournal(text, 'a', app.main.library)).toMatchObject({ whole: false, value: { timeline: { step: 2 } } });
  await fs.writeFile(path, text);
  await listed(app);
  await expectReplays(app, connect4Id);
  expect(app.notices()).toEqual([expect.stringContaining('was damaged')]);
});

test('a game’s hook converts the set-up, the actions and every state of its earlier rules', async () => {
  const parts = ['setup', 'state', 'action'];
  const marking = (stored, fromVersion) => ({ ...stored, fromVersion, twice: stored.notation?.repeat(2) ?? '' });
  const anything = { safeParse: (data) => ({ success: true, data }), parse: (data) => data };
  const later = {
    ...connect4,
    rulesVersion: 2,
    migrate: Object.fromEntries(parts.map((part) => [part, marking])),
    schemas: { setup: anything, state: () => anything, action: anything },
  };
  const text = await fs.readFile(join(fixtures, 'home-2', 'players', 'guest', 'saves', `${connect4Id}.recreo`), 'utf8');
  const { value: record, text: converted } = readJournal(text, 'a', { games: [later], homes: [] });
  expect(record.header).toMatchObject({ rules: 2, setup: { fromVersion: 1 } });
  expect(record.timeline.played.map(({ action }) => action.fromVersion)).toEqual(
    views[connect4Id].slice(1).map(() => 1),
  );
  expect(views[connect4Id].map((_, step) => record.stateAt(step).value.twice)).toEqual(
    views[connect4Id].map(({ notation }) => notation.repeat(2)),
  );
  expect(readJournal(converted, 'a', { games: [later], homes: [] }).text).toBe(converted);
});
