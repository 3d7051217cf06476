import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTestApp, temporaryFolder } from '#main/app/app.testing.ts';
import { begin, drop, person, totals, win } from '#main/app/connect4.testing.ts';

const register = (app, name) => app.ask('players:register', { name, password: '' }).then(() => app.main.owner);

async function rematch(app) {
  await app.ask('match:restart', { matchId: app.snapshot().matchId });
  await drop(app, '1212121');
}

test('a guest’s finished game stays the guest’s, and the rematch after registering is the player’s', async () => {
  const app = await openTestApp();
  await win(app);
  await register(app, 'someone');
  await rematch(app);
  expect((await totals(app)).played).toBe(1);
  await app.ask('players:signOut', {});
  expect((await totals(app)).played).toBe(1);
});

async function resumedAfterRestart(password) {
  const app = await openTestApp();
  await app.ask('players:register', { name: 'visitor', password });
  const visitor = { player: app.main.owner, password };
  await register(app, 'starter');
  const matchId = await win(app, [person, { ...person, ...(await app.ask('players:sit', visitor)) }]);
  expect(await app.ask('match:lockedOut', { matchId })).toEqual([]);
  await app.main.close();
  const again = await openTestApp(app.home);
  await again.ask('match:resume', { matchId });
  const visitorsGames = () => again.ask('players:signIn', visitor).then(async () => (await totals(again)).played);
  return { again, visitor, visitorsGames, lockedOut: await again.ask('match:lockedOut', { matchId }) };
}

test('after the app restarts, a rematch counts for a seated player who has no password', async () => {
  const { again, visitorsGames, lockedOut } = await resumedAfterRestart('');
  await rematch(again);
  expect([lockedOut, await visitorsGames()]).toEqual([[], 2]);
});

test('after the app restarts, a rematch counts for a player with a password who gives it again', async () => {
  const { again, visitor, visitorsGames, lockedOut } = await resumedAfterRestart('secret');
  expect(lockedOut).toMatchObject([{ name: 'visitor' }]);
  await again.ask('players:sit', visitor);
  await rematch(again);
  expect(await visitorsGames()).toBe(2);
});

test('a rematch says that it does not count for a player who did not give their password', async () => {
  const { again, visitorsGames } = await resumedAfterRestart('secret');
  await rematch(again);
  expect(again.snapshot().seats).toMatchObject([{ counts: true }, { name: 'visitor', counts: false }]);
  expect(await again.ask('match:lockedOut', { matchId: again.snapshot().matchId })).toMatchObject([
    { name: 'visitor' },
  ]);
  expect(await visitorsGames()).toBe(1);
});

test.each(['', 'secret'])('the box seats the last registered rival again (password: “%s”)', async (password) => {
  const { again, visitor, visitorsGames } = await resumedAfterRestart(password);
  const [box] = await again.ask('match:boxes', {});
  expect(box.lockedOut.map(({ name }) => name)).toEqual(password ? ['visitor'] : []);
  await (password && again.ask('players:sit', visitor));
  await again.ask('match:start', { game: 'connect4' });
  await drop(again, '1212121');
  expect(await visitorsGames()).toBe(2);
});

test.each(['', 'secret'])(
  'the box does not set the last rival against themselves (password: “%s”)',
  async (password) => {
    const { again, visitor } = await resumedAfterRestart(password);
    await again.ask('players:signIn', visitor);
    const [box] = await again.ask('match:boxes', {});
    expect(box.lockedOut).toEqual([]);
    await again.ask('match:start', { game: 'connect4' });
    expect(again.snapshot().seats).toMatchObject([{ name: 'visitor', counts: true }, { counts: false }]);
  },
);

test('the rematch of someone else’s exported game is one’s own', async () => {
  const app = await openTestApp();
  const file = join(temporaryFolder(), 'given.recreo');
  app.picked.push(file, file);
  await app.ask('library:export', { matchId: await win(app) });
  await app.main.matches.closeAll();
  await register(app, 'receiver');
  await app.ask('app:open', {});
  await rematch(app);
  expect((await totals(app)).played).toBe(1);
});

test('a player’s own name in any case is their seat, and the last player’s names are not offered', async () => {
  const app = await openTestApp();
  await begin(app, [
    { ...person, name: 'left' },
    { ...person, name: 'right' },
  ]);
  await app.main.matches.closeAll();
  await register(app, 'Ñandú');
  expect((await app.ask('match:choices', { game: 'connect4' })).seats).toEqual([person, person]);
  await win(app, [
    { ...person, name: 'left' },
    { ...person, name: 'ñANDÚ' },
  ]);
  expect((await totals(app)).outcomes.lost).toBe(1);
});
