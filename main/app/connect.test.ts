import fc from 'fast-check';
import { expect, test } from 'vitest';
import { channels } from '#shared/games/registry.ts';
import { openTestApp } from './app.testing';
import { begin, drop } from './connect4.testing';

test('every channel has a handler, and refuses what its schema does not pass, changing nothing', async () => {
  const app = await openTestApp();
  await begin(app);
  await drop(app, '4');
  const before = app.snapshot();
  const junk = fc.sample(fc.oneof(fc.string(), fc.integer(), fc.constant(null), fc.record({ stray: fc.jsonValue() })), {
    seed: 3,
    numRuns: 12,
  });
  for (const name of Object.keys(channels)) {
    for (const request of junk) {
      expect(await app.connection.ask(name, request)).toMatchObject({
        ok: false,
        reason: { key: 'malformed', values: { channel: name } },
      });
    }
  }
  expect({ ...app.snapshot(), elapsedMs: 0 }).toEqual({ ...before, elapsedMs: 0 });
  expect(app.errors).toEqual([]);
});

test('options that a game does not know start nothing', async () => {
  const app = await openTestApp();
  const choices = { options: { columns: 99, rows: 6, first: 0 }, seats: [{ kind: 'person' }, { kind: 'person' }] };
  await expect(app.ask('match:start', { game: 'connect4', choices })).rejects.toThrow(/malformed[^]*columns/);
  expect(app.connection.match).toBeNull();
});

test('settings and the last choices for a game outlive the app', async () => {
  const app = await openTestApp();
  await app.ask('app:settings', { changes: { language: 'es', volume: 0.2 } });
  await begin(app, undefined, { columns: 9, rows: 5 });
  await app.main.close();

  const again = await openTestApp(app.home);
  expect(again.main.session).toMatchObject({ language: 'es', settings: { volume: 0.2, theme: 'system' } });
  expect((await again.ask('match:choices', { game: 'connect4' })).options).toMatchObject({ columns: 9, rows: 5 });
});

test('the language is the first of the system’s that we speak, else Spanish', async () => {
  expect((await openTestApp(undefined, { locales: ['fr-FR', 'en-GB'] })).main.language).toBe('en');
  expect((await openTestApp(undefined, { locales: ['de'] })).main.language).toBe('es');
});
