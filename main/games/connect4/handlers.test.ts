import { expect, test } from 'vitest';
import { begin, drop, person, totals, win } from '../../desk/connect4.testing';
import { openTestDesk, type TestDesk } from '../../desk/desk.testing';

async function playing(columns: string): Promise<TestDesk> {
  const app = await openTestDesk();
  await begin(app, [person, person], { columns: 5, rows: 4 });
  await drop(app, columns);
  return app;
}

const assisted = (app: TestDesk) => app.snapshot().results?.map((result) => result.assisted);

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

test('playing on starts an assisted match from that move, and keeps the finished one', async () => {
  const app = await playing('1212121');
  const finished = app.position();
  await expect(app.ask('connect4:playOn', { ...finished, step: 7 })).rejects.toThrow('nothing to play');
  await app.ask('connect4:playOn', { ...finished, step: 5 });
  expect(app.snapshot()).toMatchObject({ view: { notation: '12121' }, toMove: 1, step: 0 });
  expect(app.snapshot().matchId).not.toBe(finished.matchId);
  await drop(app, '21');
  expect(assisted(app)).toEqual([true, true]);
});

test('playing on gives no result to a player who is no longer signed in for their seat', async () => {
  const app = await openTestDesk();
  await app.ask('players:register', { name: 'visitor', password: '' });
  const visitor = { player: app.desk.owner, password: '' };
  await app.ask('players:register', { name: 'starter', password: '' });
  const matchId = await win(app, [person, { ...person, ...(await app.ask('players:sit', visitor)) }]);
  await app.desk.close();

  const later = await openTestDesk(app.home);
  await later.ask('match:resume', { matchId });
  await later.ask('connect4:playOn', { ...later.position(), step: 6 });
  await drop(later, '1');
  expect((await totals(later)).played).toBe(2);
  await later.ask('players:signIn', visitor);
  expect((await totals(later)).played).toBe(1);
});
