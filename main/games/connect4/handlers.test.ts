import { expect, test } from 'vitest';
import { openTestApp, type TestApp } from '#main/app/app.testing.ts';
import { begin, computer, drop, person, totals } from '#main/app/connect4.testing.ts';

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

test('analysis ends with its position, or when it is told to rest', async () => {
  const app = await playing('12');
  const rested = expect(app.ask('connect4:weigh', { ...app.position(), step: 2 })).rejects.toThrow(/cancel/i);
  await Promise.all([app.ask('connect4:rest', { from: 'weigh' }), rested]);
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
