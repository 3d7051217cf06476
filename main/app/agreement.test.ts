import fc from 'fast-check';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openTestApp, temporaryFolder } from './app.testing';
import { begin, computer, drop, listed, person, totals } from './connect4.testing';
import { openFiles } from './open-files';

// Hashing is slow on purpose, and these players sign in hundreds of times.
vi.mock('node:crypto', async (original) => {
  const crypto = await original();
  const scrypt = (secret, salt, length, _cost, done) => crypto.scrypt(secret, salt, length, { N: 2 }, done);
  return { ...crypto, scrypt };
});

const names = ['north', 'south', 'east'];
const passwordOf = (name) => (name === 'south' ? 'secret' : '');

/** Three players at one computer, and a record of what its screens have told them, kept apart from the app's own. */
async function household() {
  const folder = temporaryFolder();
  const ids = {};
  /** By match: whom it said that it counts for, and their ending cards, or `abandoned` as the dialog promised. */
  const told = new Map();
  const files = [];
  let app = await openTestApp();
  for (const name of names) {
    await app.ask('players:register', { name, password: passwordOf(name) });
    ids[name] = app.main.owner;
  }
  const credentials = (name) => ({ player: ids[name], password: passwordOf(name) });
  const matchId = () => app.snapshot().matchId;
  const pick = (items, index) => items[index % items.length];

  /** `kind` is what a game that has just come to the table for the first time must be. */
  async function watch(kind) {
    await app.connection.match?.settled();
    if (!app.connection.match) {
      return;
    }
    const { seats, results, ...shown } = app.snapshot();
    const counted = seats.flatMap(({ name, counts }, seat) => (counts ? [[name, results?.[seat].outcome]] : []));
    const before = told.get(shown.matchId);
    expect(shown.kind).toBe(before?.kind ?? kind);
    expect(shown.kind === 'normal' || counted.length === 0, 'only a normal game counts').toBe(true);
    if (before?.over) {
      expect([Boolean(results), Object.fromEntries(counted)], 'a finished game stays').toEqual([true, before.outcomes]);
    }
    told.set(shown.matchId, { kind: shown.kind, over: Boolean(results), outcomes: Object.fromEntries(counted) });
  }

  const anywhere = {
    async start(index) {
      const rival = pick([...names.filter((name) => name !== app.main.player.name), 'computer', 'nobody'], index);
      const ticket = ids[rival] && (await app.ask('players:sit', credentials(rival)));
      const seats = [person, rival === 'computer' ? computer('iniciado') : { ...person, ...ticket }];
      await begin(app, index % 3 === 0 ? seats.toReversed() : seats, { columns: 4, rows: 4 });
      return 'normal';
    },
    async resume(index) {
      const item = pick(await listed(app), index);
      await (item && app.ask('match:resume', { matchId: item.id }));
      return 'practice';
    },
    async import(index) {
      if (files.length > 0) {
        await openFiles(app.main, app.connection, [pick(files, index)]);
        await watch(app.snapshot().kind === 'practice' ? 'practice' : 'imported');
        const { length } = await listed(app);
        await openFiles(app.main, app.connection, [pick(files, index)]);
        expect(await listed(app)).toHaveLength(length);
      }
      return 'practice';
    },
    async switchPlayer(index) {
      await app.ask('players:signIn', credentials(pick(names, index)));
    },
    async restartApp() {
      const { name } = app.main.player;
      await app.main.close();
      app = await openTestApp(app.home);
      await app.ask('players:signIn', credentials(name));
    },
  };

  // Each of these may rightly be refused: a full column, nothing to undo, a game that is over.
  const attempt = (asking) => asking.catch((error) => expect(error.message).not.toContain('went wrong'));
  const atTheTable = {
    move: (index) => attempt(drop(app, String((index % 4) + 1))),
    async finish(index) {
      for (let move = 0; move < 64 && !app.snapshot().results; move++) {
        await atTheTable.move(index + (move % 2) + Math.floor(move / 8));
      }
    },
    undo: () => attempt(app.ask('match:undo', app.position())).then(() => 'practice'),
    redo: () => attempt(app.ask('match:redo', app.position())),
    resign: (index) => attempt(app.ask('match:resign', { ...app.position(), seat: index % 2 })),
    playOn: () => attempt(app.ask('connect4:playOn', { ...app.position(), step: 2 })).then(() => 'practice'),
    save: (index) => app.ask('match:save', { matchId: matchId(), name: `save ${index % 3}` }),
    async export() {
      files.push(join(folder, `${files.length}.recreo`));
      app.picked.push(files.at(-1));
      await app.ask('library:export', { matchId: matchId() });
    },
    /** A restart in mid-play, and a rematch after the end. */
    async again(index) {
      const { abandons, seats } = app.snapshot();
      const left = told.get(matchId());
      const lockedOut = await app.ask('match:lockedOut', { matchId: matchId() });
      const declines = index % 2 === 0 ? lockedOut.map(({ name }) => name) : [];
      for (const { name } of lockedOut.filter((player) => !declines.includes(player.name))) {
        await app.ask('players:sit', credentials(name));
      }
      const fromPosition = app.connection.match.record.header.setup.notation !== '';
      await app.ask('match:restart', { matchId: matchId() });
      for (const name of abandons ? Object.keys(left.outcomes) : []) {
        left.outcomes[name] = 'abandoned';
      }
      const counted = (all) => all.filter(({ counts }) => counts).map(({ name }) => name);
      const owed = counted(seats).filter((name) => !declines.includes(name));
      expect(counted(app.snapshot().seats)).toEqual(expect.arrayContaining(owed));
      return fromPosition ? 'practice' : 'normal';
    },
  };

  return {
    async does(name, index) {
      if (name in atTheTable && !app.connection.match) {
        await watch(await anywhere.start(index));
      }
      await watch(await { ...anywhere, ...atTheTable }[name](index));
    },
    /** Gives the outcomes that were compared. */
    async compare() {
      const seen = [];
      for (const name of names) {
        await app.ask('players:signIn', credentials(name));
        const summaries = [...told].flatMap(([id, { outcomes }]) => (outcomes[name] ? [[id, outcomes[name]]] : []));
        const inLibrary = (await listed(app)).filter(({ stake }) => stake === 'result');
        expect(Object.fromEntries(inLibrary.map(({ id, status }) => [id, status]))).toEqual(
          Object.fromEntries(summaries),
        );
        const { outcomes } = await totals(app);
        for (const outcome of Object.keys(outcomes)) {
          expect(outcomes[outcome], `${name}: ${outcome}`).toBe(summaries.filter(([, own]) => own === outcome).length);
        }
        seen.push(...summaries.map(([, outcome]) => outcome));
      }
      expect(app.errors).toEqual([]);
      return [...seen, ...[...told.values()].map(({ kind }) => kind)];
    },
  };
}

const doings = fc.constantFrom(
  ...'start move move move finish finish undo undo redo resign again again again playOn save export import'.split(' '),
  ...'resume resume resume switchPlayer restartApp'.split(' '),
);

test('statistics, library and ending card agree for every seated player, whatever is done', async () => {
  const met = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(doings, fc.nat(11)), { minLength: 30, maxLength: 60 }), async (script) => {
      const home = await household();
      for (const [name, index] of script) {
        await home.does(name, index);
      }
      (await home.compare()).forEach((thing) => met.add(thing));
    }),
    { seed: 14, numRuns: 20, endOnFailure: true },
  );
  expect([...met]).toEqual(expect.arrayContaining(['won', 'lost', 'abandoned', 'practice', 'imported']));
}, 120_000);
