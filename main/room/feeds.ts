import type { App } from '#main/app/app.ts';
import { connect } from '#main/app/connect.ts';
import type { Connection } from '#main/app/connection.ts';
import type { Match } from '#main/match/match.ts';
import type { Push } from '#shared/protocol/session.ts';
import type { GuestSocket, Sockets } from './server';

interface Feed {
  /** Its group in socket.io. No two feeds ever share a name, so a socket never hears a later one by mistake. */
  readonly name: string;
  readonly connection: Connection;
}

/**
 * A room's connections to the app: one for each seat on a device, and one for everyone who watches. A connection
 * outlives any socket, which is what keeps a seat, and each change is worked out and encoded once for all who get it.
 */
export class Feeds {
  /** By seat; the watchers' is under null. */
  private readonly feeds = new Map<number | null, Feed>();
  private readonly tuned = new Map<GuestSocket, Feed | null>();
  private made = 0;
  private sent: Promise<unknown> = Promise.resolve();
  private batch: (() => void)[] | null = null;

  constructor(
    private readonly app: App,
    private readonly sockets: Sockets,
  ) {}

  /** A rematch takes the feeds along, as it does all of a match's clients. */
  get match(): Match | null {
    return this.feeds.get(null)?.connection.match ?? null;
  }

  /** Null for a socket that has not joined. */
  connectionOf(socket: GuestSocket): Connection | null {
    return this.tuned.get(socket)?.connection ?? null;
  }

  /**
   * Brings the feeds in line with the match and its seats on devices, and gives each socket its own: a seat's, the
   * watchers' for null, or none for undefined. A socket whose feed changes is sent the whole match.
   */
  arrange(
    match: Match | null,
    seats: readonly number[],
    places: ReadonlyMap<GuestSocket, number | null | undefined>,
  ): void {
    const wanted = [null, ...(match ? seats : [])];
    const moved = match !== this.match;
    [...this.feeds.keys()].filter((seat) => moved || !wanted.includes(seat)).forEach((seat) => this.drop(seat));
    const placeOf = (seat: number | null | undefined) => (seat === undefined || wanted.includes(seat) ? seat : null);
    const attended = new Set([...places.values()].map(placeOf));
    for (const seat of wanted) {
      const { connection } = this.feeds.get(seat) ?? this.add(seat);
      connection.away = !attended.has(seat);
      if (connection.match !== match) {
        connection.follow(match);
      }
    }
    [...this.tuned.keys()].filter((socket) => !places.has(socket)).forEach((socket) => this.tuned.delete(socket));
    for (const [socket, seat] of places) {
      const place = placeOf(seat);
      this.tune(socket, place === undefined ? null : (this.feeds.get(place) ?? null));
    }
  }

  /**
   * Sends once the match is on disk as it stands, and in order. A device is thus never shown a move, nor told that
   * its own was taken, that a power cut could still undo.
   */
  send(emit: () => void): void {
    if (!this.batch) {
      const batch: (() => void)[] = (this.batch = []);
      // After the present change, which may have more to send and more to write.
      const synced = Promise.resolve().then(() => {
        this.batch = null;
        return this.match?.save.log.sync();
      });
      this.sent = Promise.all([this.sent, synced])
        .then(() => batch.forEach((each) => each()))
        .catch(this.app.deps.logError);
    }
    this.batch.push(emit);
  }

  /** Resolves once all that was to be sent has been. */
  async close(): Promise<void> {
    [...this.feeds.keys()].forEach((seat) => this.drop(seat));
    await this.sent;
  }

  private add(seat: number | null): Feed {
    const name = `feed ${++this.made}`;
    const send = (push: Push) => {
      if (push.type === 'opened') {
        this.send(() => this.sockets.to(name).emit('match', push.snapshot));
      } else if (push.type === 'changed') {
        this.send(() => this.sockets.to(name).emit('changed', push.patch, push.events));
      }
    };
    const feed = { name, connection: connect(this.app, { role: 'guest', seats: seat === null ? [] : [seat], send }) };
    this.feeds.set(seat, feed);
    return feed;
  }

  private drop(seat: number | null): void {
    const feed = this.feeds.get(seat);
    this.feeds.delete(seat);
    if (feed) {
      this.app.disconnect(feed.connection);
    }
  }

  private tune(socket: GuestSocket, feed: Feed | null): void {
    const before = this.tuned.get(socket);
    if (before === feed) {
      return;
    }
    this.tuned.set(socket, feed);
    const snapshot = feed?.connection.snapshot ?? null;
    this.send(() => {
      void (before && socket.leave(before.name));
      void (feed && socket.connected && socket.join(feed.name));
      socket.emit('match', snapshot);
    });
  }
}
