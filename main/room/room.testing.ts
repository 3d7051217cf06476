import { io } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';
import { openTestApp, type TestApp } from '#main/app/app.testing.ts';
import { patched } from '#shared/contract/patch.ts';
import { setupOf } from '#shared/games/oca/games.testing.ts';
import { translate } from '#shared/words/translate.ts';

export const device = { kind: 'device' } as const;

/** Waits until the check stops throwing. */
export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

/** An app whose room's lobby has this game, with its last options, some of them changed. */
export async function openLobby(game = 'connect4', seats = [{ kind: 'person' }, device], changes = {}, app = null) {
  app ??= await openTestApp();
  const { options } = await app.ask('match:choices', { game });
  await app.ask('match:start', { game, choices: { options: { ...options, ...changes }, seats } });
  return app;
}

export const secretOf = (phone: string) => phone.padEnd(32, '#');

let requests = 0;

/** A bare socket to the app's room, which knows only what it is sent. Rejects with why it was turned away. */
export async function connectPhone(app: TestApp, phone: string, { auth = {}, headers = {} } = {}) {
  const { port, code } = app.host.view;
  const socket = io(`http://127.0.0.1:${port}`, {
    auth: { secret: secretOf(phone), code, ...auth },
    extraHeaders: headers,
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  onTestFinished(() => void socket.disconnect());
  /** Resolves to `ok`, or to the refusal's code and its words. */
  const emit = async (event, value) => {
    const result = await socket.emitWithAck(event, value);
    self.received.push(['reply', result]);
    return result.ok ? 'ok' : `${result.code}: ${translate(result.reason, 'en')}`;
  };
  const self = {
    socket,
    standing: null,
    snapshot: null,
    heard: [],
    /** Every message, as it came. */
    received: [],
    emit,
    join: (name = phone) => emit('join', name),
    ask: (channel, request, id = `request ${++requests}`) => emit('ask', { channel, request, id }),
    play: (name, request = {}, id = undefined) =>
      self.ask(`match:${name}`, { matchId: self.snapshot.matchId, round: self.snapshot.round, ...request }, id),
    drop: (column) => self.play('act', { action: { type: 'drop', column: column - 1 } }),
    /** Resolves once it has been sent all that has happened so far. */
    caughtUp: () => self.ask('nothing', {}),
    get id() {
      return app.host.view.guests.find(({ name }) => name === self.standing.name).id;
    },
    /** Resolves once the room has noticed. */
    async hangUp() {
      const { id } = self;
      socket.disconnect();
      await until(() => {
        if (app.host.view.guests.some((guest) => guest.id === id && guest.connected)) {
          throw new Error('Still connected');
        }
      });
    },
  };
  socket.onAny((...message) => self.received.push(message));
  socket.on('standing', (standing) => (self.standing = standing));
  socket.on('match', (snapshot) => (self.snapshot = snapshot));
  socket.on('changed', (patch, events) => {
    self.snapshot = patched(self.snapshot, patch);
    self.heard.push(...events.map((event) => translate(event, 'en')));
  });
  await new Promise((resolve, reject) => socket.once('match', resolve).once('connect_error', reject));
  return self;
}

/** A phone that has joined under its own name. */
export async function joinPhone(app: TestApp, name: string) {
  const phone = await connectPhone(app, name);
  const joined = await phone.join();
  if (joined !== 'ok') {
    throw new Error(joined);
  }
  return phone;
}

/** Starts a game with a phone in each device's seat, called A, B and so on. */
export async function startWithPhones(
  game = 'connect4',
  seats = [{ kind: 'person' }, device],
  changes = {},
  app = null,
) {
  app = await openLobby(game, seats, changes, app);
  const phones = [];
  for (const _ of seats.filter(({ kind }) => kind === 'device')) {
    phones.push(await joinPhone(app, 'ABCDEF'[phones.length]));
  }
  await app.ask('room:start', {});
  await Promise.all(phones.map((phone) => phone.caughtUp()));
  return [app, ...phones];
}

/** Starts La Oca for two phones, with a fixed seed and made-up questions. Any further name watches. */
export async function startOca(names: string, changes = {}) {
  const app = await openTestApp();
  const service = app.main.matches.serviceOf('oca');
  const setup = setupOf(changes);
  await app.host.gather({ service, options: service.quickStart({}).options, setup, seed: 5, seats: [device, device] });
  const phones = [];
  for (const name of names) {
    phones.push(await joinPhone(app, name));
  }
  await app.ask('room:start', {});
  return [app, ...phones];
}

/** Quits the app, starts it again, and resumes its game. */
export async function restartApp(app: TestApp) {
  const { matchId } = app.snapshot();
  await app.host.close({ forGood: false });
  await app.main.close();
  const again = await openTestApp(app.home);
  await again.ask('match:resume', { matchId });
  return again;
}
