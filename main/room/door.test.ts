import { once } from 'node:events';
import { get } from 'node:http';
import { connect, createServer } from 'node:net';
import { gunzipSync } from 'node:zlib';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { openTestApp, roomPort } from '#main/app/app.testing.ts';
import { begin, drop } from '#main/app/connect4.testing.ts';
import { attachmentId, storeAttachment } from '#main/saves/attachments.ts';
import { dot, picturedQuestions } from '#shared/games/oca/games.testing.ts';
import { channels } from '#shared/games/registry.ts';
import { range } from '#shared/lists.ts';
import { mostMessageBytes } from '#shared/protocol/guest.ts';
import { limits } from './limits';
import { connectPhone, joinPhone, openLobby, startOca, startWithPhones, until } from './room.testing';
import { openServer } from './server';

afterEach(() => vi.restoreAllMocks());

async function fetchFrom(app, path, headers = {}) {
  const [response] = await once(
    get({ host: '127.0.0.1', port: app.host.view.port, path, headers, agent: false }),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: Buffer.concat(await response.toArray()) };
}

const listens = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy()))).on('error', () =>
      resolve(false),
    );
  });

/** Conecta 4 goes on: the keyboard moves, and then the phone. */
async function expectPlayable(app, phone) {
  await drop(app, '4');
  await phone.caughtUp();
  expect([await phone.drop(3), app.snapshot().view.notation, app.errors]).toEqual(['ok', '43', []]);
}

test('nothing listens, and the computer may sleep, until a room is opened and after it is closed', async () => {
  const app = await openTestApp();
  await begin(app);
  expect([await listens(roomPort), app.awake.size, app.host.view]).toEqual([false, 0, null]);
  await Promise.all([app.ask('room:open', {}), app.ask('room:open', {})]);
  expect([await listens(roomPort), await listens(roomPort + 1), app.awake.size]).toEqual([true, false, 1]);
  const phone = await joinPhone(app, 'A');
  await app.ask('room:close', {});
  expect([await listens(roomPort), app.awake.size, app.pushes.at(-1)]).toEqual([
    false,
    0,
    { type: 'room', room: null },
  ]);
  await until(() => expect(phone.received.at(-1)).toEqual(['closing']));
});

test('a room takes the next port if its own is taken, and names a setting that is wrong', async () => {
  const squatter = createServer().listen(roomPort, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  expect((await openLobby()).host.view.port).toBe(roomPort + 1);
  const opening = (env) => openServer({ pageFolder: '', env: { RECREO_ROOM_ADDRESS: '127.0.0.1', ...env } });
  await expect(opening({ RECREO_ROOM_ADDRESS: 'aula' })).rejects.toThrow('badAddress');
  await expect(opening({ RECREO_ROOM_PORT: '70000' })).rejects.toThrow('badPort');
});

test('a room serves its page, compressed, and no other file', async () => {
  const app = await openLobby();
  const [plain, packed] = [await fetchFrom(app, '/?code=1'), await fetchFrom(app, '/', { 'Accept-Encoding': 'gzip' })];
  expect(gunzipSync(packed.body)).toEqual(plain.body);
  expect(plain.headers['content-security-policy']).toMatch(
    /^default-src 'none';.*; connect-src ws:\/\/127\.0\.0\.1:\d+$/,
  );
  for (const path of [
    '/../main.cjs',
    '/%2e%2e/main.cjs',
    '/renderer/index.html',
    '/settings.json',
    '//',
    '/__proto__',
  ]) {
    expect((await fetchFrom(app, path)).status, path).toBe(404);
  }
});

test('a foreign Host or Origin gets neither the page nor a socket, and the game goes on', async () => {
  const [app, phone] = await startWithPhones();
  const { port } = app.host.view;
  for (const headers of [
    { Host: `other.example:${port}` },
    { Host: `other.test:${port}`, Origin: `http://other.test:${port}` },
    { Host: '127.0.0.1:1' },
    { Origin: 'http://other.example' },
    { Origin: `http://127.0.0.1:${port + 1}` },
    { Origin: 'null' },
  ]) {
    expect((await fetchFrom(app, '/', headers)).status).toBe(403);
    await expect(connectPhone(app, 'A', { headers })).rejects.toThrow('websocket error');
  }
  await connectPhone(app, 'B', { headers: { Origin: `http://127.0.0.1:${port}` } });
  await expectPlayable(app, phone);
});

test('a wrong code is refused, guessing is slowed, and those with a seat still get in', async () => {
  const [app] = await startWithPhones();
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  await expect(connectPhone(app, 'B', { auth: { code: undefined } })).rejects.toThrow('needsCode');
  await expect(connectPhone(app, 'B', { auth: { secret: 'short' } })).rejects.toThrow('needsCode');
  await expect(connectPhone(app, 'B', { auth: { secret: { toString: 1 } } })).rejects.toThrow('needsCode');
  for (const guess of range(limits.wrongCodes.burst)) {
    await expect(connectPhone(app, 'B', { auth: { code: `x${guess}` } })).rejects.toThrow('wrongCode');
  }
  await expect(connectPhone(app, 'B')).rejects.toThrow('tooManyTries');
  await expectPlayable(app, await connectPhone(app, 'A', { auth: { code: 'wrong' } }));
  now.mockReturnValue(performance.now() + 1001);
  await joinPhone(app, 'B');
});

test('a device that has the code but has not joined sees nothing of the game, and can ask for nothing', async () => {
  const [app] = await startWithPhones();
  const stranger = await connectPhone(app, 'B');
  await drop(app, '4');
  const request = { ...app.position(), action: { type: 'drop', column: 0 } };
  expect(await stranger.ask('match:act', request)).toBe('forbidden: Join the room first.');
  expect([stranger.snapshot, stranger.heard, stranger.standing.lobby]).toEqual([null, [], null]);
});

test('another seat’s action and every channel of the host’s are refused, and the game goes on', async () => {
  const [app, phone] = await startWithPhones();
  const watcher = await joinPhone(app, 'B');
  const action = { type: 'drop', column: 0 };
  for (const guest of [phone, watcher]) {
    expect(await guest.play('act', { action })).toMatch(/^notAwaited/);
    expect(await guest.play('act', { action, by: { seat: 0 } })).toMatch(/^forbidden/);
    expect(await guest.play('act', { action, by: 'host' })).toMatch(/^forbidden/);
    expect(await guest.play('resign', { seat: 0 })).not.toBe('ok');
  }
  const hosts = Object.keys(channels).filter((name) => !channels[name].roles.includes('guest'));
  expect(hosts).toEqual(expect.arrayContaining(['app:boot', 'library:list', 'oca:packs', 'match:leave', 'room:start']));
  for (const [index, name] of hosts.entries()) {
    expect(await [phone, watcher][index % 2].ask(name, {}), name).toMatch(/^forbidden/);
  }
  await expectPlayable(app, phone);
});

test('a malformed message is refused, with or without a way to answer it', async () => {
  const [app, phone] = await startWithPhones();
  for (const junk of [null, 7, [], { channel: 'match:act' }, { channel: 1, id: {} }, Buffer.from('x')]) {
    phone.socket.emit('ask', junk).emit('join', junk).emit('other', junk);
    expect([await phone.emit('ask', junk), await phone.emit('join', junk)]).toEqual([
      expect.stringMatching(/^malformed/),
      expect.stringMatching(/^malformed/),
    ]);
  }
  await expectPlayable(app, phone);
});

test('a message past the size limit ends its connection, and the seat is still there', async () => {
  const [app, phone] = await startWithPhones();
  await expect(phone.play('command', { line: 'x'.repeat(mostMessageBytes) })).rejects.toThrow('disconnected');
  await expectPlayable(app, await connectPhone(app, 'A'));
});

test('messages past the rate are refused, a flood is cut off, and nobody else is slowed', async () => {
  const [app, phone] = await startWithPhones();
  const noisy = await connectPhone(app, 'B');
  vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  const { burst } = limits.messages;
  const replies = await Promise.all(range(burst + 10).map(() => noisy.join()));
  expect(replies).toEqual(
    range(burst + 10).map((index) => (index < burst ? 'ok' : 'tooMany: Too fast. Wait a moment.')),
  );
  range(limits.flood).forEach(() => noisy.socket.emit('other'));
  await until(() => expect(noisy.socket.connected).toBe(false));
  await expectPlayable(app, phone);
});

test('one tab too many closes a device’s oldest', async () => {
  const [app, first] = await startWithPhones();
  const others = [];
  for (const _ of range(limits.tabs)) {
    others.push(await connectPhone(app, 'A'));
  }
  await until(() =>
    expect([first, ...others].map(({ socket }) => socket.connected)).toEqual([false, true, true, true]),
  );
  await expectPlayable(app, others[0]);
});

test('a guest gets the pictures of the game that it follows, and no other', async () => {
  const other = dot.replace('iVBOR', 'jVBOR');
  const [app, ...phones] = await startOca('ABC', { questions: picturedQuestions(attachmentId(dot)) });
  const [own, foreign] = [await storeAttachment(app.home, dot), await storeAttachment(app.home, other)];
  for (const phone of phones) {
    expect(await phone.ask('app:attachment', { id: own })).toBe('ok');
    expect(phone.received).toContainEqual(['reply', { ok: true, value: dot }]);
    expect(await phone.ask('app:attachment', { id: foreign })).toMatch(/^forbidden/);
  }
  const stranger = await connectPhone(app, 'D');
  expect(await stranger.ask('app:attachment', { id: own })).not.toBe('ok');
  await begin(app);
  await phones[0].caughtUp();
  expect(await phones[0].ask('app:attachment', { id: own })).not.toBe('ok');
  expect(await app.ask('app:attachment', { id: foreign })).toBe(other);
});

test.each(['typed', 'choice'])(
  'nothing that La Oca sends a guest holds an answer before its verdict (%s)',
  async (answering) => {
    const [app, ...phones] = await startOca('ABC', { answering, penalty: 2 });
    const [asked, judged] = [new Set(), new Set()];
    for (let moves = 0; !app.snapshot().results; moves++) {
      expect(moves).toBeLessThan(300);
      const { view, toMove } = app.snapshot();
      const number = view.card && /\d+/.exec(view.card.text)[0];
      void (number && (view.card.verdict ? judged : asked).add(number));
      // A new tab is sent the whole match, and gets a rate of its own.
      const again = await connectPhone(app, 'AB'[toMove]);
      await again.play('command', { line: 'help' });
      await again.play('act', { action: { type: 'guess', level: 'sabelotodo' } });
      await Promise.all(phones.map((phone) => until(() => expect(phone.snapshot?.step).toBe(app.snapshot().step))));
      const sent = JSON.stringify([...phones, again].map(({ received }) => received));
      const numbersOf = (word) =>
        new Set([...sent.matchAll(new RegExp(`${word} (\\d+)`, 'g'))].map(([, found]) => found));
      // Among options the key must be sent, and nothing may tell it from the others.
      expect([numbersOf('Pregunta'), numbersOf('clave'), numbersOf('apodo')]).toEqual([
        asked,
        answering === 'typed' ? judged : asked,
        new Set(),
      ]);
      expect(sent).not.toMatch(/"(answers|wrong|deal|dice|cards|seed|questions|seen)":/);
      if (view.phase === 'answer') {
        const { options } = view.card;
        expect(again.snapshot.view.card).toEqual({
          number: view.card.number,
          text: view.card.text,
          options,
          verdict: null,
        });
      }
      const action = {
        pick: { type: 'pick', number: view.used.length + 1 },
        answer: view.card?.options ? { type: 'choose', option: 0 } : { type: 'answer', text: 'no sé' },
        verdict: { type: 'accept' },
      }[view.phase];
      expect(await again.play('act', { action: action ?? { type: 'roll' } })).toBe('ok');
      again.socket.disconnect();
    }
    expect(judged.size).toBeGreaterThan(2);
  },
);
