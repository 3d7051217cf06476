import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openTestApp, temporaryFolder } from '#main/app/app.testing.ts';
import { computer, drop, person, savePath, totals } from '#main/app/connect4.testing.ts';
import { openFiles } from '#main/app/open-files.ts';
import { nextAction } from '#shared/games/oca/games.testing.ts';
import { range } from '#shared/lists.ts';
import { translate } from '#shared/words/translate.ts';
import {
  connectPhone,
  device,
  joinPhone,
  restartApp,
  secretOf,
  startOca,
  startWithPhones,
  until,
} from './room.testing';

const buy = { action: { type: 'buy', good: 'store' } };

/** The keyboard and a phone have each played a column. */
async function afterTwoMoves() {
  const [app, phone] = await startWithPhones();
  await drop(app, '4');
  await phone.caughtUp();
  await phone.drop(3);
  return [app, phone];
}

/** Plays La Oca up to its first verdict. */
function answerWrongly(match) {
  for (const _ of range(200)) {
    if (match.state.phase.kind !== 'verdict') {
      match.play({ seat: match.state.turn }, nextAction({ ...match.state, setup: match.setup }, false));
    }
  }
}

test('a seat is kept while its device is away, and everyone sees that it is', async () => {
  const [app, phone] = await startWithPhones();
  await phone.hangUp();
  await drop(app, '4');
  expect(app.snapshot()).toMatchObject({ awaiting: 'others', seats: [{ device: null }, { device: 'away' }] });
  await expect(drop(app, '4')).rejects.toThrow('not your turn');
  const back = await connectPhone(app, 'A', { auth: { code: undefined } });
  expect([back.snapshot.view.notation, await back.drop(3), app.snapshot().seats[1].device]).toEqual([
    '4',
    'ok',
    'here',
  ]);
});

test('resuming a save opens its room again, with its code, its lock and its seats', async () => {
  const [app] = await afterTwoMoves();
  await joinPhone(app, 'B');
  await app.ask('room:set', { locked: true });
  const { code, port } = app.host.view;
  const again = await restartApp(app);
  expect(again.host.view).toMatchObject({
    code,
    port,
    locked: true,
    guests: [
      { name: 'A', seat: 1 },
      { name: 'B', seat: null },
    ],
  });
  expect(again.pushes.find(({ type }) => type === 'opened').snapshot.held).toEqual([0]);
  await drop(again, '4');
  expect(await (await connectPhone(again, 'A', { auth: { code: undefined } })).drop(3)).toBe('ok');
});

test('a request is carried out once, whether the app quit before it or after', async () => {
  const [app, phone] = await startWithPhones('granjeros', [device, person], { rules: 'classic' });
  const { matchId, round } = phone.snapshot;
  await phone.play('act', buy, 'played');
  const { coins } = phone.snapshot.view.farms[0];
  await phone.play('act', buy, 'also played');
  await phone.play('undo', {}, 'undone');
  const unsent = { matchId, round: phone.snapshot.round, ...buy };
  const again = await restartApp(app);
  const back = await connectPhone(again, 'A');
  expect([
    await back.ask('match:act', { matchId, round, ...buy }, 'played'),
    await back.play('undo', {}, 'undone'),
  ]).toEqual(['ok', 'ok']);
  expect(back.snapshot.view.farms[0].coins).toBe(coins);
  expect([await back.ask('match:act', unsent, 'unsent'), await back.ask('match:act', unsent, 'unsent')]).toEqual([
    'ok',
    'ok',
  ]);
  expect(back.snapshot.step).toBe(2);
});

test('no device hears of a move before it is on disk', async () => {
  const [app, phone] = await startWithPhones('connect4', [device, person]);
  const { log } = app.connection.match.save;
  const sync = log.sync.bind(log);
  let finish;
  const slowDisk = new Promise((resolve) => (finish = resolve));
  vi.spyOn(log, 'sync').mockImplementation(() => slowDisk.then(sync));
  const before = phone.received.length;
  const played = phone.drop(4);
  await until(() => expect(app.snapshot().step).toBe(1));
  // Turning a device away waits for no disk, and takes longer than a message to one that is connected.
  await expect(connectPhone(app, 'B', { auth: { code: 'wrong' } })).rejects.toThrow('wrongCode');
  expect(phone.received).toHaveLength(before);
  finish();
  expect([await played, await readFile(log.path, 'utf8')]).toEqual(['ok', expect.stringContaining('"drop"')]);
});

test('going home pauses the game for the guests, and closing the room gives their seats to the keyboard', async () => {
  const [app, phone] = await afterTwoMoves();
  const { matchId } = app.snapshot();
  await app.ask('match:leave', { matchId });
  await phone.caughtUp();
  expect(phone.snapshot).toBeNull();
  await app.ask('match:resume', { matchId });
  await phone.caughtUp();
  expect(phone.snapshot.held).toEqual([1]);

  await app.ask('room:close', {});
  await drop(app, '12');
  await app.ask('room:open', {});
  expect([app.snapshot().held, (await connectPhone(app, 'A')).snapshot.held]).toEqual([[0], [1]]);
});

test('someone back on another device gets their seat from the host alone', async () => {
  const [app, old] = await afterTwoMoves();
  await old.hangUp();
  const other = await connectPhone(app, 'other');
  await other.join('a');
  expect([other.standing, other.snapshot.held]).toMatchObject([{ name: 'a 2', claims: 'A', seat: null }, []]);
  await app.ask('room:giveBack', { guest: other.id });
  await drop(app, '4');
  await other.caughtUp();
  expect([other.standing.name, await other.drop(3), app.host.view.guests.length]).toEqual(['A', 'ok', 1]);
  await expect(connectPhone(app, 'A', { auth: { code: undefined } })).rejects.toThrow('needsCode');
});

test('a seat can be given back in a game that was paused when its player changed device', async () => {
  const [app, old] = await afterTwoMoves();
  const { matchId } = app.snapshot();
  await app.ask('match:leave', { matchId });
  await old.hangUp();
  const other = await connectPhone(app, 'other');
  await other.join('A');
  await app.ask('match:resume', { matchId });
  expect(app.host.view.guests).toMatchObject([{ name: 'A', seat: null, claims: 'A' }]);
  await app.ask('room:giveBack', { guest: other.id });
  expect((await connectPhone(await restartApp(app), 'other')).snapshot.held).toEqual([1]);
});

test('someone who leaves and joins again asks for their seat back, and still does after a restart', async () => {
  const [app, first, second] = await startWithPhones('connect4', [device, device]);
  await first.drop(4);
  second.socket.emit('leave');
  await second.join('B');
  expect(second.standing).toMatchObject({ seat: null, claims: 'B' });
  const again = await restartApp(app);
  const back = await connectPhone(again, 'B');
  await again.ask('room:giveBack', { guest: back.id });
  await back.caughtUp();
  expect(await back.drop(3)).toBe('ok');
});

test('a game from an earlier room lets its own devices in, and nobody else from that room', async () => {
  const [app] = await afterTwoMoves();
  await joinPhone(app, 'Watcher');
  const { matchId } = app.snapshot();
  await app.ask('match:leave', { matchId });
  await app.ask('room:close', {});
  await app.ask('room:open', {});
  const noCode = { auth: { code: undefined } };
  await expect(connectPhone(app, 'A', noCode)).rejects.toThrow('needsCode');
  await (await connectPhone(app, 'namesake')).join('A');
  await app.ask('match:resume', { matchId });
  expect((await connectPhone(app, 'A', noCode)).standing).toMatchObject({ name: 'A', seat: 1 });
  await expect(connectPhone(app, 'Watcher', noCode)).rejects.toThrow('needsCode');
  expect(app.host.view.guests.map(({ name }) => name)).toEqual(['A 2', 'A']);
});

test('a named save, and a rematch made with the room closed, keep their guests', async () => {
  const [app] = await afterTwoMoves();
  await app.ask('match:save', { matchId: app.snapshot().matchId, name: 'Kept' });
  await drop(app, '1');
  await app.ask('room:close', {});
  const { items } = await app.ask('library:list', { offset: 0, limit: 9 });
  await app.ask('match:resume', { matchId: items.find(({ name }) => name === 'Kept').id });
  expect((await connectPhone(app, 'A')).snapshot).toMatchObject({ kind: 'practice', step: 2, held: [1] });
  await app.ask('room:close', {});
  await app.ask('match:restart', { matchId: app.snapshot().matchId });
  await app.ask('room:open', {});
  expect((await connectPhone(app, 'A')).snapshot).toMatchObject({ step: 0, held: [1] });
});

test('whoever stood in gives the seat back for the rematch, and the host gets no result from it', async () => {
  const app = await openTestApp();
  await app.ask('players:register', { name: 'Profe', password: '' });
  await startWithPhones('connect4', [device, device], {}, app);
  const { seats } = app.connection.match.record.header;
  await app.ask('room:seat', { seat: 0, occupant: { kind: 'keyboard' } });
  await app.ask('room:seat', { seat: 1, occupant: { kind: 'computer', level: 'iniciado' } });
  await app.ask('match:restart', { matchId: app.snapshot().matchId });
  expect(app.connection.match.record.header.seats).toEqual(seats);
});

test('a host who has changed sides with a guest stays there for the rematch', async () => {
  const [app, phone] = await afterTwoMoves();
  await app.ask('room:seat', { seat: 1, occupant: { kind: 'keyboard' } });
  await app.ask('room:seat', { seat: 0, occupant: { kind: 'device', guest: phone.id } });
  await app.ask('match:restart', { matchId: app.snapshot().matchId });
  await phone.caughtUp();
  expect([phone.snapshot.held, app.snapshot().held]).toEqual([[0], [1]]);
});

test('a claim lapses when the seat’s own device comes back', async () => {
  const [app, own] = await afterTwoMoves();
  await own.hangUp();
  const other = await connectPhone(app, 'other');
  await other.join('A');
  await connectPhone(app, 'A');
  await other.caughtUp();
  await expect(app.ask('room:giveBack', { guest: other.id })).rejects.toThrow('no place to give back');
});

test('the computer or the keyboard takes over a seat, it stays so after a restart, and a guest can have it back', async () => {
  const [app, phone] = await afterTwoMoves();
  await drop(app, '4');
  await app.ask('room:seat', { seat: 1, occupant: { kind: 'computer', level: 'iniciado' } });
  await app.connection.match.settled();
  await phone.caughtUp();
  expect([app.snapshot().step, phone.snapshot.held]).toEqual([4, []]);
  await app.ask('room:seat', { seat: 1, occupant: { kind: 'device', guest: phone.id } });
  await app.ask('room:rename', { guest: phone.id, name: 'Z' });
  await phone.caughtUp();
  expect(phone.snapshot).toMatchObject({ held: [1], seats: [{}, { name: 'Z', level: null }] });
  await app.ask('room:seat', { seat: 1, occupant: { kind: 'keyboard' } });
  const again = await restartApp(app);
  expect([again.host.view, again.snapshot()]).toMatchObject([null, { held: [0, 1], seats: [{}, { level: null }] }]);
});

test('a computer that takes over in La Oca answers the geese', async () => {
  const [app] = await startWithPhones('oca', [device], { board: 'diminuto' });
  await app.ask('room:seat', { seat: 0, occupant: { kind: 'computer', level: 'sabelotodo' } });
  await app.connection.match.settled();
  expect([app.snapshot().results, app.errors]).toMatchObject([[{ outcome: 'won', assisted: true }], []]);
  const guess = { type: 'guess', level: 'sabelotodo' };
  const { game, setup } = app.connection.match;
  const asking = { ...game.start(setup, [person], 1), phase: { kind: 'answer', number: 1, options: null } };
  expect(game.bot(game.view(setup, asking, { seat: 0 }), { level: 'sabelotodo', seed: 1 })).toEqual([guess]);
  expect(game.apply(setup, asking, guess, { seat: 0 }).state.phase.kind).toBe('verdict');
});

test('nobody takes over from a computer that began the game, and handing a seat on escapes no result', async () => {
  const [app, phone] = await startWithPhones('connect4', [device, computer()]);
  const occupant = { kind: 'device', guest: phone.id };
  await expect(app.ask('room:seat', { seat: 1, occupant })).rejects.toThrow('keeps it to the end');
  await app.ask('match:start', {
    game: 'connect4',
    choices: { options: { columns: 7, rows: 6, first: 0 }, seats: [person, computer()] },
  });
  await app.ask('room:seat', { seat: 0, occupant });
  await phone.caughtUp();
  await phone.play('resign');
  expect(await totals(app)).toMatchObject({ played: 1, outcomes: { lost: 1 } });
});

test('a rematch keeps each guest in their seat, lets the other start, and counts for nobody who did not play', async () => {
  const app = await openTestApp();
  await app.ask('players:register', { name: 'Profe', password: '' });
  const [, first, second] = await startWithPhones('connect4', [device, device], {}, app);
  await first.play('resign');
  await app.ask('match:restart', { matchId: app.snapshot().matchId });
  await Promise.all([first.caughtUp(), second.caughtUp()]);
  expect(app.snapshot()).toMatchObject({
    held: [],
    seats: [
      { name: 'A', counts: false },
      { name: 'B', counts: false },
    ],
  });
  expect([await second.drop(1), await first.caughtUp(), await first.drop(2)]).toEqual(['ok', expect.anything(), 'ok']);
  expect((await connectPhone(await restartApp(app), 'B')).snapshot).toMatchObject({ held: [1], step: 2 });
});

test('a game that a new player takes over keeps its guests', async () => {
  const [app, phone] = await afterTwoMoves();
  await app.ask('players:register', { name: 'Profe', password: '' });
  await drop(app, '4');
  await phone.caughtUp();
  expect([await phone.drop(3), app.snapshot().seats[0].name]).toEqual(['ok', 'Profe']);
});

test('no file holds a secret, and an exported game opens no room, even here', async () => {
  const [app, phone] = await afterTwoMoves();
  const { matchId } = app.snapshot();
  await app.ask('room:rename', { guest: phone.id, name: 'Z' });
  await app.main.disk.flush();
  for (const path of [savePath(app, matchId), join(app.home, 'room.json')]) {
    expect(await readFile(path, 'utf8')).not.toContain(secretOf('A'));
  }
  const file = join(temporaryFolder(), 'given.recreo');
  app.picked.push(file);
  await app.ask('library:export', { matchId });
  await app.ask('room:close', {});
  await app.ask('library:delete', { matchId, pictures: false });
  await openFiles(app.main, app.connection, [file]);
  expect([app.host.view, app.snapshot().held]).toEqual([null, [0, 1]]);
});

test('undo between people asks the other, who may allow it or turn it down', async () => {
  const [app, phone] = await afterTwoMoves();
  const watcher = await joinPhone(app, 'B');
  await phone.play('undo');
  await watcher.caughtUp();
  expect([phone.snapshot, app.snapshot(), watcher.snapshot].map(({ proposal }) => proposal.part)).toEqual([
    'asks',
    'decides',
    'watches',
  ]);
  expect(translate(app.snapshot().proposal.question, 'en')).toBe('A asks to take back their last move.');
  for (const guest of [phone, watcher]) {
    expect(await guest.play('consent', { agree: true })).toMatch(/^forbidden/);
  }
  await app.ask('match:consent', { ...app.position(), agree: false });
  expect([await phone.play('undo'), phone.heard.at(-1), app.snapshot().step]).toEqual([
    'invalid: That has already been turned down.',
    'What A asked for was turned down.',
    2,
  ]);

  // The keyboard's last move has been answered, so both go.
  await app.ask('match:undo', app.position());
  await phone.play('consent', { agree: true });
  expect([app.snapshot(), [...app.connection.match.record.assisted]]).toMatchObject([{ step: 0, proposal: null }, [0]]);
});

test('a request to undo can be withdrawn, and lapses at the next move or when the room closes', async () => {
  const [app, phone] = await afterTwoMoves();
  await phone.play('undo');
  await phone.play('consent', { agree: false });
  expect(app.snapshot().proposal).toBeNull();
  await phone.play('undo');
  await drop(app, '1');
  await expect(app.ask('match:consent', { ...app.position(), agree: true })).rejects.toThrow('no request');
  expect(app.snapshot()).toMatchObject({ step: 3, proposal: null });
  await app.ask('match:undo', app.position());
  await app.ask('room:close', {});
  expect(app.snapshot()).toMatchObject({ step: 3, proposal: null });
});

test('nobody is asked about an undo against the computer, or within one’s own turn on the farm', async () => {
  const [app, phone] = await startWithPhones('connect4', [device, computer()]);
  await phone.drop(4);
  await until(() => expect(phone.snapshot.step).toBe(2));
  expect([await phone.play('undo'), app.snapshot().step]).toEqual(['ok', 0]);
  await app.ask('room:close', {});
  const [, farmer] = await startWithPhones('granjeros', [device, person], { rules: 'classic' }, app);
  await farmer.play('act', buy);
  await expect(app.ask('match:undo', app.position())).rejects.toThrow('someone else');
  expect([await farmer.play('undo'), app.snapshot().step]).toEqual(['ok', 0]);
});

test('a wrong answer in La Oca counts as right only if someone else agrees', async () => {
  const [app, ...phones] = await startOca('AB');
  const { match } = app.connection;
  answerWrongly(match);
  await Promise.all(phones.map((phone) => phone.caughtUp()));
  const [asker, other] = [phones[match.state.turn], phones[1 - match.state.turn]];
  await asker.play('act', { action: { type: 'overrule' } });
  expect(match.state.phase.kind).toBe('verdict');
  await other.play('consent', { agree: true });
  expect(match.state.turns.at(-1).answer).toBe('overruled');
});

test('a phone that plays La Oca against computers needs the host’s yes to count a wrong answer', async () => {
  const [app, ...phones] = await startOca('AB');
  const { match } = app.connection;
  answerWrongly(match);
  const { turn } = match.state;
  await app.ask('room:seat', { seat: 1 - turn, occupant: { kind: 'computer', level: 'aplicado' } });
  await phones[turn].caughtUp();
  await phones[turn].play('act', { action: { type: 'overrule' } });
  expect([match.state.phase.kind, app.snapshot().proposal.part]).toEqual(['verdict', 'decides']);
});

test('the host gets no hint against a rival on another device', async () => {
  const [app] = await afterTwoMoves();
  await expect(app.ask('connect4:hint', app.position())).rejects.toThrow('no help');
  await expect(app.ask('connect4:weigh', { ...app.position(), step: 2 })).rejects.toThrow('no help');
});
