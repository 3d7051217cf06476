import { expect, test } from 'vitest';
import { openTestApp, type TestApp } from '#main/app/app.testing.ts';
import { begin, computer, drop, listed, person, totals } from '#main/app/connect4.testing.ts';

async function playing(columns: string): Promise<TestApp> {
  const app = await openTestApp();
  await begin(app, [person, person], { columns: 5, rows: 4 });
  await drop(app, columns);
  return app;
}

const assisted = (app: TestApp) => app.snapshot().results?.map((result) => result.assisted);

test('a hint marks the seat that asked for it as assisted', async () => {
  const app = await playing('121212');
  expect(await app.ask('connect4:hint', app.position())).toEqual({ column: 0, score: 7 });
  await drop(app, '1');
  expect(assisted(app)).toEqual([true, false]);
  await expect(app.ask('connect4:hint', app.position())).rejects.toThrow('over');
});

test('the evaluation marks a game in play as assisted, and a finished one not', async () => {
  const app = await playing('12121');
  await app.ask('connect4:weigh', { ...app.position(), step: 5 });
  await drop(app, '21');
  await app.ask('connect4:weigh', { ...app.position(), step: 0 });
  await app.ask('connect4:review', app.position());
  expect(assisted(app)).toEqual([false, true]);
});

test('a game in play cannot be reviewed', async () => {
  const app = await playing('12');
  await expect(app.ask('connect4:review', app.position())).rejects.toThrow('still on');
});

test('another move at a step of a finished game is graded, and leaves the game as it was', async () => {
  const app = await playing('1212121');
  const retry = (step: number, column: number) => app.ask('connect4:retry', { ...app.position(), step, column });
  expect(await retry(5, 2)).toMatchObject({ side: 1, grade: 'blunder', fault: { idea: 'missed-block' }, better: 0 });
  expect(await retry(5, 0)).toMatchObject({ grade: 'best', fault: null });
  await expect(retry(5, 5)).rejects.toThrow('no column 6');
  await expect(retry(7, 0)).rejects.toThrow('nothing to play');
  expect(app.snapshot()).toMatchObject({ step: 7, kind: 'normal' });
});

test('the analysis board rates a position that is in no game, and refuses one that cannot be', async () => {
  const app = await openTestApp();
  const analyse = (stacks, turn) => app.ask('connect4:analyse', { position: { columns: 4, rows: 4, stacks, turn } });
  expect((await analyse([[0, 0, 0], [1, 1, 1], [], []], 0)).verdicts[0]).toMatchObject({ least: 5, most: 5 });
  await expect(analyse([[0, 0, 0], [], [], []], 1)).rejects.toThrow();
  await expect(analyse([[0, 0, 0, 0], [1, 1, 1], [], []], 1)).rejects.toThrow();
  expect(await listed(app)).toEqual([]);
});

test('a rematch swaps who starts and keeps the score, also of a resigned game, and a restart does neither', async () => {
  const app = await playing('1212121');
  const again = async () => {
    await app.ask('match:restart', { matchId: app.snapshot().matchId });
    return [app.snapshot().toMove, app.snapshot().view.series];
  };
  expect(await again()).toEqual([1, { wins: [1, 0], draws: 0 }]);
  await drop(app, '12');
  expect(await again()).toEqual([1, { wins: [1, 0], draws: 0 }]);
  await drop(app, '1');
  await app.ask('match:resign', { ...app.position(), seat: 0 });
  expect(await again()).toEqual([0, { wins: [1, 1], draws: 0 }]);

  await drop(app, '3');
  const { matchId } = app.snapshot();
  await app.main.close();
  const next = await openTestApp(app.home);
  await next.ask('match:resume', { matchId });
  expect(next.snapshot().view.series).toEqual({ wins: [1, 1], draws: 0 });
});

test('a practice game adds nothing to the score of a series', async () => {
  const app = await playing('1212121');
  await app.ask('match:undo', app.position());
  await drop(app, '32');
  expect(app.snapshot()).toMatchObject({ kind: 'practice', results: [{ outcome: 'lost' }, { outcome: 'won' }] });
  await app.ask('match:restart', { matchId: app.snapshot().matchId });
  expect([app.snapshot().toMove, app.snapshot().view.series]).toEqual([0, undefined]);
});

test('analysis ends with its position, or when it is told to rest', async () => {
  const app = await playing('12');
  const rested = expect(app.ask('connect4:weigh', { ...app.position(), step: 2 })).rejects.toThrow(/cancel/i);
  await Promise.all([app.ask('connect4:rest', {}), rested]);
  const outdated = expect(app.ask('connect4:weigh', { ...app.position(), step: 2 })).rejects.toThrow(/cancel/i);
  await Promise.all([drop(app, '3'), outdated]);
  expect(app.errors).toEqual([]);
});

test('playing on starts a practice game from that move, and keeps the finished one', async () => {
  const app = await playing('1212121');
  const finished = app.position();
  await expect(app.ask('connect4:playOn', { ...finished, step: 7 })).rejects.toThrow('nothing to play');
  await app.ask('connect4:playOn', { ...finished, step: 5 });
  expect(app.snapshot()).toMatchObject({ view: { notation: '12121' }, toMove: 1, step: 0, kind: 'practice' });
  expect(app.snapshot().matchId).not.toBe(finished.matchId);
  await drop(app, '21');
  expect([app.snapshot().results[0].outcome, (await totals(app)).played]).toEqual(['won', 1]);
});

test('a position that is played on from, restarted or pasted adds no loss when the computer wins at once', async () => {
  const app = await openTestApp();
  const start = (position) =>
    app.ask('match:start', {
      game: 'connect4',
      choices: { options: { columns: 7, rows: 6, first: 1, position }, seats: [person, computer()] },
    });
  const ways = [
    () => start('121212'),
    () => app.ask('connect4:playOn', { ...app.position(), step: 0 }),
    () => app.ask('match:restart', { matchId: app.snapshot().matchId }),
  ];
  for (const way of ways) {
    await way();
    await app.connection.match.settled();
    expect(app.snapshot()).toMatchObject({ kind: 'practice', results: [{ outcome: 'lost' }, { outcome: 'won' }] });
  }
  expect((await totals(app)).played).toBe(0);
});
