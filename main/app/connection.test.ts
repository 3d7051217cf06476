import { afterEach, expect, test, vi } from 'vitest';
import { services } from '#main/games/registry.ts';
import { patched } from '#shared/contract/patch.ts';
import { channels } from '#shared/games/registry.ts';
import { range } from '#shared/lists.ts';
import { translate } from '#shared/words/translate.ts';
import { openTestApp } from './app.testing';
import { connect } from './connect';
import { begin, computer, drop, listed, person } from './connect4.testing';
import { poll, pollMs, pollService } from './poll.testing';

afterEach(() => vi.useRealTimers());

/** A guest in the owner's match. It knows the match only by what is pushed to it, as JSON. */
function join(app, ...seats) {
  const guest = { snapshot: null, heard: [], pushes: [] };
  const send = (sent) => {
    const push = JSON.parse(JSON.stringify(sent));
    guest.pushes.push(push.type);
    guest.snapshot = push.type === 'changed' ? patched(guest.snapshot, push.patch) : (push.snapshot ?? null);
    guest.heard.push(...(push.events ?? []).map((event) => translate(event, 'en')));
  };
  const connection = connect(app.main, { role: 'guest', seats, language: 'en', send });
  connection.follow(app.connection.match);
  const position = () => ({ matchId: guest.snapshot.matchId, round: guest.snapshot.round });
  /** Resolves to the refusal's code, or to `ok`. */
  const play = async (name, request = {}, id = undefined) =>
    (await connection.ask(`match:${name}`, { ...position(), ...request }, id)).code ?? 'ok';
  return Object.assign(guest, { connection, position, play });
}

async function openPoll(seats, home = undefined) {
  const app = await openTestApp(home, { services: [...services, pollService] });
  await (seats && app.context().start(poll, {}, seats));
  return app;
}

const people = (count) => range(count).map(() => person);

test('30 actions sent together are all accepted, and each sent twice counts once', async () => {
  const app = await openPoll(people(30));
  const guests = range(30).map((seat) => join(app, seat));
  const { round } = app.position();
  const vote = (guest, seat) => guest.play('act', { round, by: { seat }, action: { vote: seat } }, 'first');
  expect(await Promise.all([...guests.map(vote), ...guests.map(vote)])).toEqual(range(60).map(() => 'ok'));
  expect(await Promise.all(guests.map(vote))).toEqual(range(30).map(() => 'ok'));
  expect(app.snapshot()).toMatchObject({ step: 30, awaited: range(30), view: { round: 1, counted: 30 } });
  expect(await guests[0].play('act', { round, action: { vote: 1 } }, 'second')).toBe('stale');

  const { matchId } = app.snapshot();
  await app.main.close();
  const again = await openPoll(null, app.home);
  await again.ask('match:resume', { matchId });
  expect(again.connection.match.record.timeline.played.map(({ by, action }) => [by.seat, action.vote])).toEqual(
    range(30).map((seat) => [seat, seat]),
  );
});

test('one connection that holds every seat can send 30 actions together, twice over', async () => {
  const app = await openPoll(people(30));
  const request = (seat) => ({ ...app.position(), by: { seat }, action: { vote: 1 } });
  const sent = range(30).map(request);
  const replies = await Promise.all(
    [...sent, ...sent].map((one) => app.connection.ask('match:act', one, `${one.by.seat}`)),
  );
  expect([replies.every(({ ok }) => ok), app.snapshot().step]).toEqual([true, 30]);
});

test('any request that changes something is carried out once for its id', async () => {
  const app = await openTestApp();
  const register = (id) => app.connection.ask('players:register', { name: 'someone', password: '' }, id);
  expect((await Promise.all([register('a'), register('a'), register('b')])).map(({ ok }) => ok)).toEqual([
    true,
    true,
    false,
  ]);
});

test('each connection gets its own view and events, and its patches add up to its snapshot', async () => {
  const app = await openPoll(people(3));
  const [first, second, spectator] = [join(app, 0), join(app, 1), join(app)];
  await first.play('command', { line: '7' });
  expect([first, second, spectator].map(({ snapshot }) => [snapshot.view.own, snapshot.awaiting])).toEqual([
    [7, 'others'],
    [null, 'person'],
    [null, 'others'],
  ]);
  expect([first.heard, second.heard, spectator.heard]).toEqual([
    ['Player 1 voted.', 'You voted 7.'],
    ['Player 1 voted.'],
    ['Player 1 voted.'],
  ]);
  expect(JSON.stringify(app.pushes)).not.toContain('yourVote');
  expect(app.snapshot()).toMatchObject({ toMove: 2, view: { own: null } });
  for (const { snapshot, connection } of [first, second, spectator]) {
    expect({ ...snapshot, elapsedMs: 0 }).toEqual({ ...connection.snapshot, elapsedMs: 0 });
  }
});

test('a connection cannot act, undo, redo or resign for another seat', async () => {
  const app = await openTestApp();
  await begin(app);
  const [guest, spectator] = [join(app, 1), join(app)];
  const action = { type: 'drop', column: 0 };
  const owner = async (name, request) =>
    (await app.connection.ask(`match:${name}`, { ...app.position(), ...request })).code;
  for (const by of [{ seat: 0 }, { seat: 9 }, 'host', 'clock']) {
    expect([await guest.play('act', { by, action }), await guest.play('command', { by, line: '1' })]).toEqual([
      'forbidden',
      'forbidden',
    ]);
  }
  expect([await guest.play('act', { action }), await spectator.play('act', { action })]).toEqual([
    'notAwaited',
    'notAwaited',
  ]);
  expect([await owner('act', { by: 'host', action }), await owner('act', { by: 'clock', action })]).toEqual([
    'forbidden',
    'forbidden',
  ]);

  await drop(app, '4');
  expect([await owner('act', { by: { seat: 1 }, action }), await owner('resign', { seat: 1 })]).toEqual([
    'forbidden',
    'forbidden',
  ]);
  expect(guest.snapshot.can).toEqual({ undo: false, redo: false, resign: [1] });
  expect([
    await guest.play('undo'),
    await guest.play('command', { line: 'undo' }),
    await guest.play('resign', { seat: 0 }),
  ]).toEqual(['forbidden', 'forbidden', 'forbidden']);
  expect(await spectator.play('resign')).not.toBe('ok');

  expect([await guest.play('act', { action }), await owner('undo'), app.snapshot().step]).toEqual(['ok', undefined, 2]);
  await owner('consent', { agree: false });
  expect([await guest.play('undo'), await owner('consent', { agree: true }), await owner('redo')]).toEqual([
    'ok',
    undefined,
    'forbidden',
  ]);
  expect([await guest.play('resign'), await guest.play('undo')]).toEqual(['ok', 'invalid']);
  expect(app.snapshot()).toMatchObject({ step: 1, resigned: 1 });
});

test('a guest may call only the channels for playing, and hears nothing but its match', async () => {
  const app = await openTestApp();
  await begin(app);
  const guest = join(app, 1);
  const allowed = [];
  for (const name of [...Object.keys(channels), 'constructor', 'drop']) {
    allowed.push(...((await guest.connection.ask(name, {})).code === 'forbidden' ? [] : [name]));
  }
  const playing = ['act', 'command', 'undo', 'redo', 'resign', 'consent'].map((name) => `match:${name}`);
  expect(allowed).toEqual(['app:attachment', ...playing, 'granjeros:lastFields']);
  await app.ask('app:settings', { changes: { muted: true } });
  app.main.outbox.notify(poll.title, 'info');
  expect([guest.pushes, app.errors]).toEqual([['opened'], []]);
});

test('a connection cannot play in a match that it does not follow', async () => {
  const app = await openTestApp();
  await begin(app);
  const guest = join(app, 0);
  await begin(app);
  expect(await guest.play('act', { ...app.position(), action: { type: 'drop', column: 0 } })).toBe('missing');
});

test('a match goes on while anyone follows it, and is put away when the last has left', async () => {
  const app = await openTestApp();
  const matchId = await begin(app, [person, computer('iniciado')]);
  const guest = join(app, 0);
  const { match } = guest.connection;
  await app.ask('match:leave', { matchId });
  await guest.play('command', { line: '4' });
  await match.settled();
  expect((await listed(app))[0].progress.values.discs).toBe(2);

  await app.ask('match:resume', { matchId });
  expect([app.connection.match === match, app.snapshot().awaiting]).toEqual([true, 'others']);
  app.main.disconnect(guest.connection);
  expect([app.snapshot().awaiting, match.signal.aborted]).toEqual(['person', false]);
  await app.ask('match:leave', { matchId });
  expect(match.signal.aborted).toBe(true);
});

test('a restart takes every client to the new match, and signing out sends them away', async () => {
  const app = await openTestApp();
  const matchId = await begin(app);
  const guest = join(app, 1);
  await app.ask('match:restart', { matchId });
  expect([guest.snapshot.matchId, app.snapshot().can.resign]).toEqual([app.snapshot().matchId, [0]]);
  expect(guest.snapshot.matchId).not.toBe(matchId);
  await app.ask('players:signOut', {});
  expect([guest.pushes.at(-1), guest.connection.match]).toEqual(['closed', null]);
});

test('the timer runs from the start of its round, stands while nobody can see, and acts as the clock', async () => {
  const app = await openPoll(null);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  await app.context().start(poll, {}, people(3));
  const guest = join(app, 0);
  vi.advanceTimersByTime(pollMs - 1000);
  await guest.play('act', { action: { vote: 1 } });
  app.connection.away = guest.connection.away = true;
  vi.advanceTimersByTime(10 * pollMs);
  expect(guest.snapshot).toMatchObject({ deadlineMs: pollMs, view: { round: 0 } });

  guest.connection.away = false;
  vi.advanceTimersByTime(1000);
  expect(guest.snapshot).toMatchObject({ deadlineMs: 2 * pollMs, view: { round: 1, counted: 1 } });
  expect([
    await guest.play('act', { action: 'close' }),
    await guest.play('act', { by: 'host', action: 'close' }),
  ]).toEqual(['invalid', 'forbidden']);
  expect(await guest.play('undo')).toBe('forbidden');
  await app.ask('match:act', { ...app.position(), by: 'host', action: 'close' });
  vi.advanceTimersByTime(10 * pollMs);
  expect(app.connection.match.record.timeline.played.map(({ by }) => by)).toEqual([{ seat: 0 }, 'clock', 'host']);
  expect([guest.snapshot.deadlineMs, app.errors]).toEqual([null, []]);
});

test('a request from before an undo is stale, although its round has come back', async () => {
  const app = await openPoll(people(2));
  const early = app.position();
  await app.act({ vote: 1 });
  await app.ask('match:undo', early);
  expect(await app.connection.ask('match:act', { ...early, action: { vote: 2 } })).toMatchObject({ code: 'stale' });
});

test('computers that are awaited together each play once, with a seed of their own', async () => {
  const app = await openPoll([person, computer('any'), computer('any'), computer('any')]);
  await app.connection.match.settled();
  expect(app.snapshot()).toMatchObject({ step: 3, awaited: [0] });
  expect(new Set(app.connection.match.state.votes).size).toBe(4);
  await app.act({ vote: 1 }, { vote: 2 });
  expect([app.snapshot().view.counted, app.snapshot().awaiting, app.errors]).toEqual([8, 'nobody', []]);
});
