import { randomInt } from 'node:crypto';
import type { App } from '#main/app/app.ts';
import type { Match } from '#main/match/match.ts';
import { codeLength, type Standing } from '#shared/protocol/guest.ts';
import type { RoomView } from '#shared/protocol/room.ts';
import { Refused } from '#shared/result.ts';
import { languages } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';
import { Door } from './door';
import { Feeds } from './feeds';
import { Guests, type Guest } from './guests';
import { say } from './messages';
import type { RoomFiles, StoredRoom } from './room-files';
import { deviceSeats, seatNewcomers, settleSeats, tableView } from './seating-plan';
import type { GuestSocket, RoomServer } from './server';
import { MatchTable, PlannedTable, type Table } from './tables';

const addressCheckMs = 3000;

export interface RoomDeps {
  readonly app: App;
  readonly server: RoomServer;
  readonly files: RoomFiles;
  /** Its `view` may be another now. */
  changed(): void;
}

/** An open room: its guests, and the game that they are about to play or are playing. `refresh` follows every change. */
export class Room {
  readonly code: string;
  readonly guests: Guests;
  readonly settings: Pick<StoredRoom, 'address' | 'locked' | 'friendlyNames'>;
  table: Table | null = null;
  private readonly feeds: Feeds;
  private readonly door: Door;
  /** What each socket was last told, as JSON. */
  private readonly told = new WeakMap<GuestSocket, string>();
  private readonly addressCheck: NodeJS.Timeout;
  private closed = false;

  /** A room that opens again for a stored one takes its code and settings, so that its guests find it as it was. */
  constructor(
    private readonly deps: RoomDeps,
    stored: StoredRoom | null,
  ) {
    const { app, server } = deps;
    const { address = null, locked = false, friendlyNames = false } = stored ?? {};
    this.settings = { address, locked, friendlyNames };
    this.code = stored?.code ?? String(randomInt(10 ** codeLength)).padStart(codeLength, '0');
    this.guests = new Guests({ isConnected: (guest) => this.isConnected(guest), otherNames: () => this.otherNames() });
    this.feeds = new Feeds(app, server.sockets);
    this.door = new Door(server.sockets, {
      code: this.code,
      knows: (key) => this.guests.find(key) !== undefined,
      changed: (key) => this.withGuest(key, (guest) => this.isConnected(guest) && this.guests.dropClaimsOn(guest)),
      join: (key, name) => this.join(key, name),
      leave: (key) => this.withGuest(key, (guest) => this.guests.remove(guest)),
      connectionOf: (socket) => this.feeds.connectionOf(socket),
      send: (emit) => this.feeds.send(emit),
      logError: app.deps.logError,
    });
    this.addressCheck = setInterval(() => server.lookAgain() && deps.changed(), addressCheckMs).unref();
  }

  get view(): RoomView {
    const { code, guests, table, settings } = this;
    const { port, addresses } = this.deps.server;
    const shown = addresses.find(({ address }) => address === settings.address) ?? addresses[0];
    return {
      ...settings,
      code,
      port,
      addresses,
      address: shown?.address ?? null,
      guests: guests.all.map((guest) => ({
        id: guest.id,
        name: guest.name,
        connected: this.isConnected(guest),
        seat: table ? guest.seat : null,
        claims: guest.claims?.name ?? null,
      })),
      table: table && tableView(table, guests),
    };
  }

  /**
   * Lays out a game in the lobby. Guests keep their seats where it has them. The others fill it: first those who had
   * one, even if their phone sleeps, and then whoever is connected.
   */
  plan(table: PlannedTable): void {
    const { guests } = this;
    const seated = guests.all.filter(({ seat }) => seat !== null);
    this.table = table;
    settleSeats(table, guests);
    const waiting = new Set([...seated, ...guests.all.filter((guest) => this.isConnected(guest) && !guest.claims)]);
    seatNewcomers(
      table,
      guests,
      [...waiting].filter(({ seat }) => seat === null),
    );
    this.refresh();
  }

  /**
   * The host has gone to another match, or to none. Guests keep their seats in the planned game and in a rematch, and
   * get them back in a game that is resumed. A game for one player is not shown to them.
   */
  follow(match: Match | null): void {
    const { table, guests } = this;
    if (!match || match.game.seats.most === 1) {
      this.table = table instanceof PlannedTable && !match ? table : null;
    } else {
      const planned = table instanceof PlannedTable && table.plan.seed === match.record.header.seed;
      this.table = new MatchTable(match);
      if (!planned && match !== this.feeds.match) {
        guests.restore(this.deps.files.known(match.id)?.guests ?? []);
      }
      // Once it is over, its seats are fixed.
      match.subscribe(() => match.over && this.deps.changed());
    }
    this.refresh();
  }

  remove(guest: Guest): void {
    const sockets = this.door.socketsOf(guest.key);
    this.guests.remove(guest);
    this.feeds.send(() => sockets.forEach((socket) => socket.emit('removed')));
  }

  /** Tells the match, the devices, the disk and the host of whatever has changed. */
  refresh(): void {
    if (this.closed) {
      return;
    }
    const { table, guests, feeds, door } = this;
    if (table) {
      settleSeats(table, guests);
    }
    const { connected } = door;
    const lobby = table instanceof PlannedTable ? this.lobbyOf(table) : null;
    connected.forEach(([key, socket]) => this.tell(socket, guests.find(key), lobby));
    const match = table instanceof MatchTable ? table.match : null;
    const seats = deviceSeats(table);
    feeds.arrange(match, seats, new Map(connected.map(([key, socket]) => [socket, guests.find(key)?.seat])));
    if (match && (seats.length > 0 || this.deps.files.known(match.id))) {
      this.store(match);
    }
    this.deps.changed();
  }

  /** Unless it is closed `forGood`, guests are told nothing, and wait at their boards for it to open again. */
  async close({ forGood }: { forGood: boolean }): Promise<void> {
    this.closed = true;
    clearInterval(this.addressCheck);
    await this.feeds.close();
    if (forGood) {
      this.deps.server.sockets.emit('closing');
    }
    await this.deps.server.close();
  }

  private join(key: string, name: string): void {
    const { guests, table, settings } = this;
    if (guests.find(key)) {
      return;
    }
    if (settings.locked) {
      throw new Refused(say('locked'), 'forbidden');
    }
    const guest = settings.friendlyNames ? guests.joinUnnamed(key, this.deps.app.language) : guests.join(key, name);
    if (table instanceof PlannedTable && !guest.claims) {
      seatNewcomers(table, guests, [guest]);
    }
    this.refresh();
  }

  private withGuest(key: string, change: (guest: Guest) => unknown): void {
    const guest = this.guests.find(key);
    if (guest) {
      change(guest);
    }
    this.refresh();
  }

  private isConnected({ key }: Guest): boolean {
    return this.door.socketsOf(key).length > 0;
  }

  private otherNames(): string[] {
    const { table } = this;
    const names = table?.seats.flatMap(({ kind }, seat) => (kind === 'device' ? [] : [table.nameOf(seat)])) ?? [];
    return names.flatMap((name) => languages.map((language) => translate(name, language)));
  }

  private lobbyOf(table: PlannedTable): Standing['lobby'] {
    const seats = table.seats.map((seat, index) => (seat.kind === 'device' && !seat.name ? null : table.nameOf(index)));
    return { title: table.game.title, seats };
  }

  private tell(socket: GuestSocket, guest: Guest | undefined, lobby: Standing['lobby']): void {
    const standing: Standing = {
      name: guest?.name ?? null,
      claims: guest?.claims?.name ?? null,
      seat: (this.table && guest?.seat) ?? null,
      friendlyNames: this.settings.friendlyNames,
      lobby: guest ? lobby : null,
    };
    const json = JSON.stringify(standing);
    if (json !== this.told.get(socket)) {
      this.told.set(socket, json);
      this.feeds.send(() => socket.emit('standing', standing));
    }
  }

  private store({ id, save }: Match): void {
    const { app, server, files } = this.deps;
    const guests = this.guests.all.map(({ key, name, seat }) => ({ key, name, seat }));
    const room = { code: this.code, port: server.port, ...this.settings, guests };
    files.store(id, room, () => !app.library.isDeleting(save)).catch(app.deps.logError);
  }
}
