import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { assets, openTestApp, type TestApp } from '#main/app/app.testing.ts';
import { begin, drop, listed } from '#main/app/connect4.testing.ts';
import { openColumns } from '#shared/games/connect4/board.ts';
import type { AttemptView, Source } from '#shared/games/connect4/puzzles/channels.ts';
import { positionOf } from '#shared/games/connect4/puzzles/puzzle.ts';
import { puzzlesIn } from './list';

const near: Source = { from: 'rating' };
const twoMoves: Source = { from: 'theme', theme: 'double-threat' };
const noGames: Source = { from: 'mistakes', games: [] };

const open = (app: TestApp, source: Source) => app.ask('connect4:puzzle', { source });
const at = ({ id, played }: AttemptView) => ({ id, step: played.length });
const move = (app: TestApp, view: AttemptView, column: number) =>
  app.ask('connect4:puzzleMove', { ...at(view), column });
const lineOf = ({ id }: AttemptView) => puzzlesIn(assets).find((puzzle) => puzzle.id === id).line;
const progress = (app: TestApp) => app.ask('progress:get', { game: 'connect4' });
const marks = async (app: TestApp) => (await app.context().progress()).marks;

function fail(app: TestApp, view: AttemptView): Promise<AttemptView> {
  const [wrong] = openColumns(positionOf(view.id)).filter((column) => column !== lineOf(view)[0]);
  return move(app, view, wrong);
}

async function finish(app: TestApp, view: AttemptView, line = lineOf(view)): Promise<AttemptView> {
  return view.ending ? view : finish(app, await move(app, view, line[view.played.length]), line);
}

function setClock(time: string): void {
  vi.setSystemTime(new Date(time));
  onTestFinished(() => void vi.useRealTimers());
}

describe('a rated puzzle', () => {
  test('keeps its answer from the page, plays the rival’s reply, and raises the rating once solved', async () => {
    const app = await openTestApp();
    const view = await open(app, twoMoves);
    expect(view).toMatchObject({ goal: 2, answer: null, rating: { value: 1000, change: null } });
    const half = await move(app, view, lineOf(view)[0]);
    expect(half).toMatchObject({ played: lineOf(view).slice(0, 2), ending: null, answer: null });
    const { ending, answer, rating } = await finish(app, half);
    expect([ending, answer.theme, rating.value]).toEqual(['solved', 'double-threat', 1000 + rating.change]);
    expect(rating.change).toBeGreaterThan(0);
    expect(Math.round((await progress(app)).rating.value)).toBe(rating.value);
    expect((await app.ask('connect4:puzzleRecord', {})).themes['double-threat'].solved).toBe(1);
  });

  test('is failed once, at the first wrong move, however it goes on', async () => {
    const app = await openTestApp();
    const failed = await fail(app, await open(app, twoMoves));
    expect(failed.wrong.refutation.outcome).toMatch(/loss|draw/);
    expect(failed.rating.change).toBeLessThan(0);
    expect(await finish(app, await fail(app, failed))).toMatchObject({ ending: 'finished', rating: failed.rating });
    expect(await marks(app)).toMatchObject([{ type: 'try', id: failed.id, solved: false }]);
  });

  test('stays failed after a restart, and is not served again', async () => {
    const first = await openTestApp();
    const failed = await fail(first, await open(first, near));
    await first.main.close();
    const next = await open(await openTestApp(first.home), near);
    expect(next.id).not.toBe(failed.id);
    expect(next.rating).toEqual({ value: failed.rating.value, change: null });
  });

  test('cannot be skipped by leaving it', async () => {
    const app = await openTestApp();
    expect(await open(app, near)).toEqual(await open(app, near));
  });

  test.each(['hint', 'solution'] as const)('counts as not solved after a %s', async (help) => {
    const app = await openTestApp();
    const view = await open(app, twoMoves);
    const helped = await app.ask('connect4:puzzleHelp', { ...at(view), help });
    expect(helped).toMatchObject(help === 'hint' ? { hint: lineOf(view)[0] } : { played: lineOf(view) });
    expect((await finish(app, helped)).rating.change).toBeLessThan(0);
    expect(await marks(app)).toMatchObject([{ solved: false }]);
  });

  test('is not failed by a column that does not exist, or by a move sent twice', async () => {
    const app = await openTestApp();
    const view = await open(app, twoMoves);
    await expect(move(app, view, 7)).rejects.toThrow('There is no column 8');
    const twice = await Promise.allSettled([0, 0].map(() => move(app, view, lineOf(view)[0])));
    expect(twice.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
    expect(await marks(app)).toEqual([]);
  });

  test('cannot be finished by someone who signs in meanwhile', async () => {
    const app = await openTestApp();
    await app.ask('players:register', { name: 'Ana', password: '' });
    const view = await open(app, near);
    await app.ask('players:signOut', {});
    await expect(finish(app, view)).rejects.toThrow('no longer on the board');
  });
});

describe('the daily puzzle', () => {
  const today: Source = { from: 'day', day: '2027-03-10' };

  test('is the same for players of any rating, and tomorrow’s is refused', async () => {
    setClock('2027-03-10T12:00');
    const [app, another] = [await openTestApp(), await openTestApp()];
    await finish(app, await open(app, near));
    expect((await open(app, today)).id).toBe((await open(another, today)).id);
    await expect(open(app, { from: 'day', day: '2027-03-11' })).rejects.toThrow('cannot be played yet');
  });

  test('is not done by showing its solution, but is by a later try, which is not rated', async () => {
    setClock('2027-03-10T12:00');
    const app = await openTestApp();
    await app.ask('connect4:puzzleHelp', { ...at(await open(app, today)), help: 'solution' });
    const { days, rating } = await progress(app);
    expect(days).toEqual({});
    expect((await finish(app, await fail(app, await open(app, today)))).rating).toBeNull();
    expect(await progress(app)).toMatchObject({ days: { '2027-03-10': 'onTime' }, streak: 1, rating });
  });

  test('of a past day is done late, and starts no streak', async () => {
    setClock('2027-03-12T12:00');
    const app = await openTestApp();
    await finish(app, await open(app, today));
    expect(await progress(app)).toMatchObject({ days: { '2027-03-10': 'late' }, streak: 0 });
  });
});

describe('the player’s mistakes', () => {
  async function afterGame(columns: string): Promise<{ app: TestApp; source: Source }> {
    const app = await openTestApp();
    await begin(app);
    await drop(app, columns);
    return { app, source: { from: 'mistakes', games: (await listed(app)).map(({ id }) => id) } };
  }

  test('bring back a failed puzzle, unrated, until it is solved with no slip', async () => {
    const app = await openTestApp();
    expect(await open(app, noGames)).toBeNull();
    const { id } = await fail(app, await open(app, near));
    const { rating } = await progress(app);
    await finish(app, await fail(app, await open(app, noGames)));
    expect(await finish(app, await open(app, noGames))).toMatchObject({ id, ending: 'solved', rating: null });
    expect(await open(app, noGames)).toBeNull();
    expect((await progress(app)).rating).toEqual(rating);
  });

  test('include a block missed in a game, which comes back if it is missed again', async () => {
    const { app, source } = await afterGame('14147464');
    const view = await open(app, source);
    expect(view).toMatchObject({ id: '141474', goal: 'defend', rating: null });
    expect((await move(app, view, 0)).wrong.refutation).toEqual({ outcome: 'loss', replies: [3] });
    const again = await open(app, noGames);
    expect(await finish(app, again, [3])).toMatchObject({ id: view.id, ending: 'solved', answer: { theme: 'block' } });
    expect((await open(app, source))?.id).not.toBe(view.id);
  });

  test('are found behind any number of games that are not the player’s to search', async () => {
    const { app, source } = await afterGame('14147464');
    await app.ask('match:undo', app.position());
    const practice = app.snapshot().matchId;
    const games = [...Array(20).fill(practice), ...source.games];
    expect(await open(app, { from: 'mistakes', games })).toMatchObject({ id: '141474' });
  });

  test.each([
    ['the rival’s', '4141414'],
    ['those of a game still in play', '1414746'],
  ])('leave out %s', async (_, columns) => {
    const { app, source } = await afterGame(columns);
    expect(await open(app, source)).toBeNull();
  });
});

test('a lesson stores no try, and has no step past its last', async () => {
  const app = await openTestApp();
  const view = await open(app, { from: 'lesson', theme: 'block', step: 0 });
  await app.ask('connect4:puzzleHelp', { ...at(view), help: 'hint' });
  expect(await finish(app, view, view.answer.line)).toMatchObject({ ending: 'finished', rating: null });
  expect(await marks(app)).toEqual([]);
  await expect(open(app, { from: 'lesson', theme: 'block', step: 3 })).rejects.toThrow('no step 4');
});
