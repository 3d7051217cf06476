import fs from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { openTestApp, temporaryFolder } from '#main/app/app.testing.ts';
import { range } from '#shared/lists.ts';
import { dayNumber } from '#shared/players/days.ts';
import { dayAt, msToMidnight } from './days';
import { markFor, progressOf } from './progress';

const local = (time: string) => new Date(time).getTime();
const daily = (date: string, solvedAt = `${date}T12:00`) => markFor('rullo', { daily: date }, local(solvedAt));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('days are numbered as the calendar has them', () => {
  const numbers = range(2000).map((index) => 29 * index - 400);
  expect(numbers.map((number) => dayNumber(new Date(number * 86_400_000).toISOString().slice(0, 10)))).toEqual(numbers);
});

test('the day changes at the local midnight, also when the clocks change', () => {
  vi.stubEnv('TZ', 'Europe/Madrid');
  expect([dayAt(Date.parse('2026-12-31T22:59Z')), dayAt(Date.parse('2026-12-31T23:00Z'))]).toEqual([
    '2026-12-31',
    '2027-01-01',
  ]);
  expect(msToMidnight(local('2026-10-25T00:00')) / 3_600_000).toBe(25);
});

test.each([
  ['2027-01-01T23:59', 3],
  ['2027-01-02T23:59', 3],
  ['2027-01-03T00:00', 0],
])('a streak to 1 January, seen at %s, is %i', (now, streak) => {
  const marks = ['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01'].map((date) => daily(date));
  expect(progressOf(marks, local(now))).toMatchObject({ streak, longestStreak: 3 });
});

test('a past day is marked and mends no streak, but one finished just after midnight does', () => {
  const around = [daily('2026-12-29'), daily('2026-12-31')];
  const with30th = (at: string) => progressOf([...around, daily('2026-12-30', at)], local('2026-12-31T13:00'));
  expect(with30th('2026-12-31T01:00')).toMatchObject({ streak: 1, days: { '2026-12-30': 'late' } });
  expect(with30th('2026-12-31T00:59')).toMatchObject({ streak: 3, days: { '2026-12-30': 'onTime' } });
});

async function winTheDaily(app): Promise<void> {
  const { options, seats } = await app.ask('match:choices', { game: 'rullo' });
  await app.ask('match:start', { game: 'rullo', choices: { options: { ...options, source: 'daily' }, seats } });
  const off = app.connection.match.setup.solution.flatMap((on, cell) => (on ? [] : [cell]));
  await app.act(...off.map((cell) => ({ type: 'switch', cell })));
}

test('a daily puzzle is recorded for its player alone, is found again in its save, and outlives that', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: local('2026-12-30T10:00') });
  const app = await openTestApp();
  await winTheDaily(app);
  const { matchId } = app.snapshot();
  const solved = { days: { '2026-12-30': 'onTime' }, streak: 1 };
  expect(await app.ask('progress:get', { game: 'rullo' })).toMatchObject(solved);
  expect(await app.ask('progress:get', { game: 'connect4' })).toMatchObject({ streak: 0 });
  await app.main.close();
  const path = join(app.home, 'players', 'guest', 'progress.jsonl');
  await Promise.all([fs.rm(path), fs.rm(`${path}.bak`)]);

  const again = await openTestApp(app.home);
  expect(await again.ask('progress:get', { game: 'rullo' })).toMatchObject(solved);
  await again.ask('library:delete', { matchId, pictures: false });
  await again.ask('statistics:reset', { game: null });
  expect(await again.ask('progress:get', { game: 'rullo' })).toMatchObject(solved);
  await again.ask('players:register', { name: 'someone', password: '' });
  expect(await again.ask('progress:get', { game: 'rullo' })).toMatchObject({ streak: 0 });
});

test('a lesson is written once, and is exported with the player’s data', async () => {
  const app = await openTestApp();
  await app.ask('players:register', { name: 'someone', password: '' });
  await Promise.all(range(3).map(() => app.ask('progress:done', { game: 'rullo', id: '=lesson' })));
  const folder = temporaryFolder();
  app.picked.push(folder);
  await app.ask('players:export', {});
  const lines = (await fs.readFile(join(folder, 'Recreo_someone', 'progress.csv'), 'utf8')).trim().split(/\r?\n/);
  expect(lines.slice(1)).toEqual([expect.stringMatching(/"rullo","done","'=lesson","solved",""$/)]);
});

// The file is what a release wrote. It is never edited: a change of format adds another beside it.
async function homeWith(change = (text: string) => text) {
  const home = temporaryFolder();
  const path = join(home, 'players', 'guest', 'progress.jsonl');
  await fs.mkdir(join(path, '..'), { recursive: true });
  await fs.writeFile(
    path,
    change(await fs.readFile(join(import.meta.dirname, 'fixtures', 'progress-1.jsonl'), 'utf8')),
  );
  return { app: await openTestApp(home), path };
}

test('progress of format 1 opens whole', async () => {
  const { app } = await homeWith();
  expect(await app.ask('progress:get', { game: 'connect4' })).toMatchObject({
    done: ['block'],
    days: { '2026-12-27': 'late', '2026-12-28': 'onTime', '2026-12-29': 'onTime' },
    longestStreak: 2,
    rating: { value: 912.5, deviation: 240.25, volatility: 0.06 },
  });
  expect(app.notices()).toEqual([]);
});

test('progress from a newer release is refused, and left as it is', async () => {
  const { app, path } = await homeWith((text) => text.replace('"version":1', '"version":2'));
  const before = await fs.readFile(path, 'utf8');
  await expect(app.ask('progress:done', { game: 'rullo', id: 'lesson' })).rejects.toThrow(/progress\.jsonl.*newer/);
  expect(await fs.readFile(path, 'utf8')).toBe(before);
});
