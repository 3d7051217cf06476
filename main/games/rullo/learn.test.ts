import { expect, onTestFinished, test, vi } from 'vitest';
import { openTestApp } from '#main/app/app.testing.ts';
import type { Wanted } from '#shared/games/rullo/channels.ts';
import { switches } from '#shared/games/rullo/puzzles.testing.ts';
import { optionsFor } from './flags';

async function learner(home?: string) {
  const app = await openTestApp(home);
  const toSwitch = () => {
    const { guide, on } = app.connection.match.state;
    return switches(...guide.flatMap((stays, cell) => (on[cell] && !stays ? [cell] : [])));
  };
  return {
    ...app,
    /** Resolves to the game to resume, if there is one. */
    async learn(wanted: Wanted) {
      const { items } = await app.ask('library:list', { offset: 0, limit: 100 });
      return (await app.ask('rullo:learn', { wanted, unfinished: items.map(({ id }) => id) })).resume;
    },
    move: () => app.act(toSwitch()[0]),
    win: () => app.act(...toSwitch()),
    progress: () => app.ask('progress:get', { game: 'rullo' }),
  };
}

function setDate(time: string): void {
  vi.setSystemTime(new Date(time));
  onTestFinished(() => void vi.useRealTimers());
}

test('a lesson or a rung that is won is done, for that player alone, and sets no best time', async () => {
  const app = await learner();
  for (const stage of ['tooBig-lesson', 'excess-3']) {
    await app.learn({ stage });
    await app.win();
  }
  await app.main.close();

  const later = await learner(app.home);
  expect((await later.progress()).done).toEqual(['tooBig-lesson', 'excess-3']);
  const { categories } = (await later.ask('statistics:get', {})).find(({ game }) => game === 'rullo');
  expect(categories).toMatchObject([
    { id: 'lesson', bests: [] },
    { id: 'ladder', bests: [] },
  ]);
  await later.ask('players:register', { name: 'another', password: '' });
  expect((await later.progress()).done).toEqual([]);
});

test.each(['tooBig-lesson', 'tooBig-1'])(
  '%s can still be completed once its solution has been shown',
  async (stage) => {
    const app = await learner();
    await app.learn({ stage });
    const { matchId } = app.snapshot();
    await app.ask('match:resign', app.position());
    await app.ask('rullo:solution', { matchId });
    expect((await app.progress()).done).toEqual([]);
    await app.ask('match:restart', { matchId });
    await app.win();
    expect([app.snapshot().kind, (await app.progress()).done]).toEqual(['normal', [stage]]);
  },
);

test('today’s puzzle can still be completed once its solution has been shown, as an assisted win', async () => {
  const app = await learner();
  await app.learn({ day: null });
  await app.ask('match:resign', app.position());
  await app.ask('rullo:solution', { matchId: app.snapshot().matchId });
  await app.learn({ day: null });
  await app.win();
  expect(app.snapshot().results).toMatchObject([{ outcome: 'won', assisted: true }]);
  expect((await app.progress()).streak).toBe(1);
});

test('today’s puzzle adds to the streak, a past day is solved late, and a day to come is refused', async () => {
  setDate('2027-01-06T10:00');
  const app = await learner();
  await expect(app.learn({ day: '2027-01-07' })).rejects.toThrow('cannot be played yet');
  for (const day of [null, '2027-01-05']) {
    await app.learn({ day });
    await app.win();
  }
  expect(await app.progress()).toMatchObject({ days: { '2027-01-06': 'onTime', '2027-01-05': 'late' }, streak: 1 });
});

test('a day or a rung under way is resumed, and no other game is taken for it', async () => {
  setDate('2027-01-06T10:00');
  const app = await learner();
  const begun = [];
  const all = [{ day: null }, { day: '2027-01-05' }, { stage: 'noRoom-1' }, { stage: 'noRoom-2' }];
  for (const wanted of all) {
    expect(await app.learn(wanted)).toBeNull();
    await app.move();
    begun.push(app.snapshot().matchId);
  }
  expect(await Promise.all(all.map(app.learn))).toEqual(begun);

  await app.win();
  expect(await app.learn({ stage: 'noRoom-2' })).toBeNull();
  setDate('2027-01-07T00:01');
  expect(await app.learn({ day: null })).toBeNull();
});

test('a rung or a past day leaves what the box starts as it was, and an unknown rung is refused', async () => {
  const app = await learner();
  const choices = { options: optionsFor({ level: 'hard' }), seats: [{ kind: 'person' as const }] };
  await app.ask('match:start', { game: 'rullo', choices });
  await app.learn({ stage: 'tooBig-1' });
  await app.learn({ day: '2020-02-29' });
  await expect(app.learn({ stage: 'tooBig-9' })).rejects.toThrow('no lesson or rung “tooBig-9”');
  await app.ask('match:start', { game: 'rullo' });
  expect(app.snapshot().view).toMatchObject({ source: 'hard' });
});
