import fs from 'node:fs/promises';
import { expect, test } from 'vitest';
import { openTestApp } from './app.testing';
import { begin, drop, listed, savePath, totals } from './connect4.testing';

/** The data folder as a crash leaves it once the new player has the game, and before the guest's copy goes. */
async function interrupted() {
  const app = await openTestApp();
  const matchId = await begin(app);
  await drop(app, '121212');
  app.main.library.remove = (save) => app.main.library.release(save);
  await app.ask('players:register', { name: 'someone', password: '' });
  await app.main.close();
  await fs.access(savePath(app, matchId, 'guest'));
  return { home: app.home, matchId, guests: savePath(app, matchId, 'guest') };
}

test('a take-over that a crash cut short is finished at the next start, and the game counts once', async () => {
  const { home, matchId } = await interrupted();
  const app = await openTestApp(home);
  await app.ask('match:resume', { matchId });
  await drop(app, '1');
  expect((await totals(app)).outcomes.won).toBe(1);
  await app.ask('players:signOut', {});
  expect([await listed(app), (await totals(app)).played, app.notices()]).toEqual([[], 0, []]);
});

test('a guest’s copy with something that the player’s lacks is kept', async () => {
  const { home, guests } = await interrupted();
  await fs.appendFile(guests, '{"type":"named","name":"went on","at":1,"ms":1}\n');
  const app = await openTestApp(home);
  expect(await listed(app)).toHaveLength(1);
  await app.ask('players:signOut', {});
  expect(await listed(app)).toMatchObject([{ name: 'went on' }]);
});
