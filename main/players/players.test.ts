import fs from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openTestApp, temporaryFolder } from '#main/app/app.testing.ts';
import { begin, drop, listed, person, savePath, totals, win } from '#main/app/connect4.testing.ts';
import { Disk } from '#main/storage/disk.ts';
import { PlayerStore } from './player-store';

async function register(app, name, password = '') {
  const { recoveryCode } = await app.ask('players:register', { name, password });
  return { id: app.main.owner, recoveryCode };
}

async function filesUnder(folder) {
  const entries = await fs.readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

test('names are unique whatever their case or width, and an empty or invisible one is refused', async () => {
  const app = await openTestApp();
  await register(app, 'Ñandú');
  for (const name of ['ñANDÚ', ' Ñandú ', 'N\u0303andu\u0301']) {
    await expect(register(app, name)).rejects.toThrow('already a player called “Ñandú”');
  }
  for (const name of ['', '  ', '\u200B', 'a\nb', 'x'.repeat(41)]) {
    await expect(register(app, name)).rejects.toThrow('1 to 40 visible characters');
  }
  await register(app, 'Nandu');
  await expect(app.ask('players:rename', { name: 'ÑANDÚ' })).rejects.toThrow('already');
  await app.ask('players:rename', { name: 'NANDU' });
  expect(app.main.player.name).toBe('NANDU');
});

test('a password opens its own name alone, is asked again after a restart, and is in no file', async () => {
  const app = await openTestApp();
  const first = await register(app, 'first', 'sésamo-1');
  await win(app);
  const second = await register(app, 'second', 'sésamo-2');
  await app.main.close();

  const again = await openTestApp(app.home);
  expect(again.main.session).toMatchObject({ player: null, returning: { name: 'second' } });
  await expect(again.ask('players:signIn', { player: first.id, password: 'sésamo-2' })).rejects.toThrow(
    'not first’s password',
  );
  await again.ask('players:signIn', { player: first.id, password: 'sésamo-1'.normalize('NFD') });
  expect((await totals(again)).played).toBe(1);
  await again.main.close();
  const stored = (await Promise.all((await filesUnder(app.home)).map((path) => fs.readFile(path, 'utf8')))).join();
  for (const secret of ['samo-', first.recoveryCode, second.recoveryCode.replaceAll('-', '')]) {
    expect(stored + JSON.stringify([app.pushes, again.pushes])).not.toContain(secret);
  }
});

test('setting the clock back does not lock out someone who mistyped their password', async () => {
  const playerStore = await PlayerStore.open(new Disk(temporaryFolder(), {}));
  const { player } = await playerStore.register('someone', 'secret');
  await expect(playerStore.verify(player.id, 'secrte')).rejects.toThrow('wrongPassword');
  vi.setSystemTime(Date.now() - 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
  expect(await playerStore.verify(player.id, 'secret')).toEqual(player);
});

test('repeated failures slow down, even when they come all at once', async () => {
  let now = 0;
  const playerStore = await PlayerStore.open(new Disk(temporaryFolder(), {}), () => now);
  const { player } = await playerStore.register('someone', 'right');
  const attempt = (password) =>
    playerStore.verify(player.id, password).then(
      () => 'in',
      ({ reason }) => reason.values.seconds ?? reason.key,
    );
  expect(await Promise.all(['a', 'b', 'c', 'right'].map(attempt))).toEqual([
    'wrongPassword',
    'wrongPassword',
    'wrongPassword',
    2,
  ]);
  now += 2000;
  expect([await attempt('d'), await attempt('right')]).toEqual(['wrongPassword', 4]);
  now += 4000;
  expect(await attempt('right')).toBe('in');
});

test('a forgotten password is replaced by its code, or cleared by the edit in the manual, and no game is lost', async () => {
  const app = await openTestApp();
  const { id: player, recoveryCode: old } = await register(app, 'someone', 'one');
  await win(app);
  await expect(app.ask('players:password', { current: 'wrong', next: 'two' })).rejects.toThrow('password');
  const { recoveryCode } = await app.ask('players:password', { current: 'one', next: 'two' });
  await app.ask('players:signOut', {});
  const code = recoveryCode.toLowerCase().replaceAll('-', ' ');
  await expect(app.ask('players:recover', { player, code: old, next: 'three' })).rejects.toThrow('recovery code');
  await expect(app.ask('players:recover', { player, code, next: '' })).rejects.toThrow('Type the new password');
  const recovered = await app.ask('players:recover', { player, code, next: 'three' });
  expect([app.main.owner, recovered.recoveryCode === recoveryCode]).toEqual([player, false]);
  await app.ask('players:signIn', { player, password: 'three' });
  await app.main.close();
  const path = join(app.home, 'players.json');
  await fs.writeFile(
    path,
    `\uFEFF${(await fs.readFile(path, 'utf8')).replace(/"password": \{[^}]*\}/, '"password": null')}`,
  );
  const again = await openTestApp(app.home);
  await again.ask('players:signIn', { player, password: '' });
  expect(await listed(again)).toHaveLength(1);
});

test('a guest who registers keeps the game in hand with its named saves, and gets its result', async () => {
  const app = await openTestApp();
  const matchId = await begin(app);
  await drop(app, '121212');
  await app.ask('match:save', { matchId, name: 'kept' });
  await register(app, 'someone');
  expect((await listed(app)).map(({ status }) => status).toSorted()).toEqual(['kept', 'playing']);
  expect(app.snapshot().seats[0].name).toBe('someone');
  await drop(app, '1');
  expect((await totals(app)).outcomes.won).toBe(1);
  await app.ask('players:signOut', {});
  expect([await listed(app), (await totals(app)).played]).toEqual([[], 0]);
});

test('a player who signs in for a seat gets its result, and finds the game, which only its starter may change', async () => {
  const app = await openTestApp();
  const visitor = await register(app, 'visitor', 'secret');
  await register(app, 'starter');
  await expect(app.ask('players:sit', { player: visitor.id, password: '' })).rejects.toThrow('password');
  await expect(begin(app, [person, { ...person, ticket: visitor.id }])).rejects.toThrow('sign in again');
  await expect(begin(app, [person, { ...person, player: visitor.id }])).rejects.toThrow('malformed');
  await win(app, [person, { ...person, name: 'visitor' }]);
  const { ticket } = await app.ask('players:sit', { player: visitor.id, password: 'secret' });
  await expect(
    begin(app, [
      { ...person, ticket },
      { ...person, ticket },
    ]),
  ).rejects.toThrow('two seats');
  await win(app, [person, { ...person, ticket }]);
  expect((await totals(app)).outcomes.won).toBe(2);

  await app.ask('players:signIn', { player: visitor.id, password: 'secret' });
  expect(await totals(app)).toMatchObject({ played: 1, outcomes: { lost: 1 } });
  const [seated, ...others] = await listed(app);
  expect([seated, others]).toMatchObject([{ status: 'lost', own: false }, []]);
  const matchId = seated.id;
  expect((await app.ask('library:replay', { matchId, step: 7 })).steps).toBe(7);
  await expect(app.ask('library:name', { matchId, name: 'mine' })).rejects.toThrow('not in your library');
  await expect(app.ask('library:delete', { matchId, pictures: true })).rejects.toThrow('not in your library');
});

test('an empty new password is refused, and only removing it, with the current one, leaves none', async () => {
  const app = await openTestApp();
  await register(app, 'someone', 'one');
  await expect(app.ask('players:password', { current: 'one', next: '' })).rejects.toThrow('Type the new password');
  await expect(app.ask('players:removePassword', { current: 'two' })).rejects.toThrow('not someone’s password');
  expect(app.main.player.hasPassword).toBe(true);
  await app.ask('players:removePassword', { current: 'one' });
  expect(app.main.player.hasPassword).toBe(false);
});

test('another player’s save is refused even as a file; exported, it opens for anyone and counts for nobody', async () => {
  const app = await openTestApp();
  await register(app, 'owner');
  const matchId = await begin(app);
  await drop(app, '121212');
  const [own, given] = [savePath(app, matchId), join(temporaryFolder(), 'given.recreo')];
  app.picked.push(given);
  await app.ask('library:export', { matchId });
  await register(app, 'receiver');
  app.picked.push(own);
  await expect(app.ask('app:open', {})).rejects.toThrow('another player’s game');

  app.picked.push(given);
  await app.ask('app:open', {});
  await drop(app, '1');
  expect((await listed(app)).map(({ kind, status }) => [kind, status])).toEqual([['imported', 'finished']]);
  await app.main.close();
  const again = await openTestApp(app.home);
  for (const { id } of [...again.main.playerStore.players, { id: 'guest' }]) {
    expect((await again.main.results.ledgerOf(id)).tallies).toEqual([]);
  }
});

test('a reset holds after a restart, though the saves still hold their results', async () => {
  const app = await openTestApp();
  await win(app);
  await app.ask('statistics:reset', { game: 'connect4' });
  await win(app);
  await app.main.close();
  const again = await openTestApp(app.home);
  expect((await totals(again)).played).toBe(1);
  await again.ask('statistics:reset', { game: null });
  expect([(await totals(again)).played, (await listed(again)).length]).toEqual([0, 2]);
});

test('a setting keeps guests out, and a guest cannot change it', async () => {
  const app = await openTestApp();
  const matchId = await win(app);
  await app.ask('match:leave', { matchId });
  await register(app, 'teacher');
  await app.ask('app:settings', { changes: { requireSignIn: true } });
  await app.ask('players:signOut', {});
  await expect(begin(app)).rejects.toThrow('must sign in');
  await expect(app.ask('match:resume', { matchId })).rejects.toThrow('must sign in');
  await expect(app.ask('app:settings', { changes: { requireSignIn: false } })).rejects.toThrow('Sign in');
});

test.each(['../x', 'CON', '<b>', '=1+1', 'Ñandú', '李', '{name}'])(
  '%s is a safe name, to export under and to delete',
  async (name) => {
    const app = await openTestApp();
    const { id } = await register(app, name);
    await app.ask('library:name', { matchId: await win(app), name });
    expect((await listed(app))[0]).toMatchObject({ name, seats: [name, expect.anything()] });

    const outside = temporaryFolder();
    await fs.mkdir(join(outside, 'chosen'));
    app.picked.push(join(outside, 'chosen'));
    await app.ask('players:export', {});
    const files = (await filesUnder(outside)).toSorted();
    expect(files.map((path) => /chosen.Recreo[^/\\]*.(1 [^/\\]+\.recreo|results\.csv)$/.test(path))).toEqual([
      true,
      true,
    ]);
    const [, row] = (await fs.readFile(files[1], 'utf8')).split(/\r?\n/);
    expect(row).toContain(name);
    expect(row).toMatch(/^"?[^="].*connect4.*won/);

    await app.ask('players:delete', { password: '' });
    await app.main.close();
    expect(app.main.playerStore.players).toEqual([]);
    expect((await filesUnder(app.home)).filter((path) => path.includes(id))).toEqual([]);
  },
);
