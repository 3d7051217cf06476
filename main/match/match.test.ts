import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inlineJobs, openTestApp } from '#main/app/app.testing.ts';
import { begin, computer, drop, listed, person, totals, win } from '#main/app/connect4.testing.ts';

test('a request for an earlier round is refused, and changes nothing', async () => {
  const app = await openTestApp();
  await begin(app);
  const old = app.position();
  await drop(app, '4');
  await expect(app.ask('match:act', { ...old, action: { type: 'drop', column: 0 } })).rejects.toThrow('moved on');
  await expect(app.ask('match:undo', old)).rejects.toThrow('moved on');
  expect(app.snapshot().view.notation).toBe('4');
});

test('nobody can move for the computer, and its reply to a position that is gone is dropped', async () => {
  const replies = [];
  const app = await openTestApp(undefined, { jobs: { run: () => new Promise((resolve) => replies.push(resolve)) } });
  await begin(app, [person, computer()]);
  const act = (column) => app.ask('match:act', { ...app.position(), action: { type: 'drop', column } });
  await act(0);
  await expect(act(1)).rejects.toThrow('the computer’s turn');
  await app.ask('match:undo', app.position());
  await act(6);
  replies[0]([{ type: 'drop', column: 0 }]);
  replies[1]([{ type: 'drop', column: 3 }]);
  await app.connection.match.settled();
  expect(app.snapshot().view.notation).toBe('74');
  expect(app.errors).toEqual([]);
});

test('a computer that fails is reported, and plays on when the game is resumed', async () => {
  let failing = true;
  const jobs = { run: (...asked) => (failing ? Promise.reject(new Error('broken')) : inlineJobs.run(...asked)) };
  const app = await openTestApp(undefined, { jobs });
  const matchId = await begin(app, [person, computer()]);
  await drop(app, '4');
  expect(app.notices()).toEqual([expect.stringContaining('The computer could not move')]);
  failing = false;
  await app.ask('match:resume', { matchId });
  await app.connection.match.settled();
  expect(app.snapshot()).toMatchObject({ step: 2, awaiting: 'person' });
});

test('a finished game shows the very time that its result has', async () => {
  const app = await openTestApp();
  await win(app);
  expect(app.snapshot().elapsedMs).toBe(app.connection.match.record.ending.ms);
});

test('a new move after undo replaces what could be redone', async () => {
  const app = await openTestApp();
  await begin(app);
  await drop(app, '123');
  await app.ask('match:undo', app.position());
  await app.ask('match:undo', app.position());
  await app.ask('match:redo', app.position());
  await drop(app, '7');
  expect(app.snapshot().view.notation).toBe('127');
  await expect(app.ask('match:redo', app.position())).rejects.toThrow('nothing to redo');
});

test('saving and loading is the identity, whatever was played, undone and redone', async () => {
  const side = fc.integer({ min: 4, max: 12 });
  const steps = fc.array(
    fc.oneof(
      { arbitrary: fc.nat(11), weight: 6 },
      fc.constantFrom('match:undo', 'match:redo'),
      fc.constantFrom('match:undo', 'match:resign'),
    ),
    { maxLength: 250, size: 'max' },
  );
  await fc.assert(
    fc.asyncProperty(side, side, steps, async (columns, rows, script) => {
      const app = await openTestApp();
      await begin(app, [person, person], { columns, rows });
      await drop(app, '1');
      for (const step of script) {
        const request = { ...app.position(), ...(step === 'match:resign' && { seat: 0 }) };
        const asked = typeof step === 'string' ? app.ask(step, request) : app.act({ type: 'drop', column: step });
        await asked.catch(() => undefined);
      }
      // Named, so that it is kept even if it is a practice copy with no move of its own.
      const { matchId } = app.position();
      await app.ask('library:name', { matchId, name: 'kept' });
      const facts = ({ connection, snapshot }) => {
        const { state, record } = connection.match;
        return {
          ...snapshot(),
          revision: 0,
          round: '',
          elapsedMs: 0,
          state,
          line: record.timeline.all,
          ending: record.ending,
        };
      };
      const before = facts(app);
      await app.main.close();

      const again = await openTestApp(app.home);
      await again.ask('match:resume', { matchId });
      expect(facts(again)).toEqual(before);
      expect([...app.errors, ...again.notices()]).toEqual([]);
    }),
    { seed: 2, numRuns: 25 },
  );
});

test('a game counts once, by its first ending, however often it is undone or reloaded', async () => {
  const app = await openTestApp();
  const matchId = await win(app);
  await app.ask('match:undo', app.position());
  await drop(app, '72');
  expect(app.snapshot().results[0].outcome).toBe('lost');
  await app.main.close();

  const again = await openTestApp(app.home);
  await again.ask('match:resume', { matchId });
  await again.ask('match:restart', { matchId });
  expect(await totals(again)).toMatchObject({
    played: 1,
    outcomes: { won: 1, lost: 0, abandoned: 0 },
    assistedWins: 0,
  });
});

test('a win after undo is assisted, and sets no record', async () => {
  const app = await openTestApp();
  await begin(app);
  await drop(app, '7');
  await app.ask('match:undo', app.position());
  await drop(app, '1212121');
  const [{ total, categories }] = await app.ask('statistics:get', {});
  expect(total.assistedWins).toBe(1);
  expect(categories[0].bests).toEqual([]);
});

test('resigning is a loss, also while the computer thinks', async () => {
  const app = await openTestApp(undefined, { jobs: { run: () => new Promise(() => undefined) } });
  await begin(app, [person, computer()]);
  await app.ask('match:act', { ...app.position(), action: { type: 'drop', column: 0 } });
  await app.ask('match:resign', app.position());
  expect(app.snapshot().results.map(({ outcome }) => outcome)).toEqual(['lost', 'won']);
  expect((await totals(app)).outcomes.lost).toBe(1);
});

test('a game restarted or deleted in mid-play is abandoned; an untouched one counts for nothing', async () => {
  const app = await openTestApp();
  await app.ask('match:restart', { matchId: await begin(app) });
  await drop(app, '1');
  await app.ask('match:restart', { matchId: app.snapshot().matchId });
  await drop(app, '2');
  await app.ask('library:delete', { matchId: app.snapshot().matchId, pictures: true });
  expect(await totals(app)).toMatchObject({ played: 0, outcomes: { abandoned: 2 } });
  expect((await listed(app)).map(({ status }) => status)).toEqual(['abandoned']);
});

test('a new game never replaces an unfinished one', async () => {
  const app = await openTestApp();
  const first = await begin(app);
  await drop(app, '45');
  await begin(app);
  await drop(app, '1');
  await app.ask('match:resume', { matchId: first });
  expect(app.snapshot().view.notation).toBe('45');
  expect(await listed(app)).toHaveLength(2);
});

test('a replay gives every position of the game, with its words', async () => {
  const app = await openTestApp();
  const matchId = await win(app);
  const frames = [];
  for (let step = 0; step <= 7; step++) {
    frames.push((await app.ask('library:replay', { matchId, step })).frame);
  }
  expect(frames.map(({ snapshot }) => snapshot.view.notation)).toEqual([
    '',
    '1',
    '12',
    '121',
    '1212',
    '12121',
    '121212',
    '1212121',
  ]);
  expect(frames.map(({ snapshot }) => snapshot.results?.[0].outcome).slice(-2)).toEqual([undefined, 'won']);
  expect(frames[0].snapshot.elapsedMs).toBe(0);
  expect(frames[7].events.map(({ key }) => key)).toEqual(['dropped', 'won']);
});

test('the wrong number of seats, an unknown level or an unknown game is refused', async () => {
  const app = await openTestApp();
  await expect(begin(app, [person])).rejects.toThrow('Conecta 4 cannot seat 1');
  await expect(begin(app, [person, computer('constructor')])).rejects.toThrow('no level “constructor”');
  await expect(app.ask('match:start', { game: 'chess' })).rejects.toThrow('There is no game “chess”');
  expect(await listed(app)).toEqual([]);
});

test('the clock stands while the window is out of sight, even when the computer moves', async () => {
  const app = await openTestApp();
  await begin(app, [person, computer()]);
  app.connection.away = true;
  const before = app.snapshot().elapsedMs;
  await drop(app, '44');
  expect(app.snapshot().elapsedMs).toBe(before);
});
