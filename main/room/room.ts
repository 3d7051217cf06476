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
import type { RoomFile, StoredRoom } from './room-file';
import { SeatingPlan } from './seating-plan';
import type { GuestSocket, RoomServer } from './server';
import { MatchTable, PlannedTable, type Table } from './tables';

const addressCheckMs = 3000;

export interface RoomDeps {
  readonly app: App;
  readonly server: RoomServer;
  readonly file: RoomFile;
  /** Its `view` may be another now. */
  changed(): void;
}

/** An open room: its guests, and the game that they are about to play or are playing. `refresh` follows every change. */
export class Room {
  readonly code: string;
  readonly guests: Guests;
  readonly settings: Pick<StoredRoom, 'address' | 'locked' | 'friendlyNames'>;
  /** Null while the host is at no game for several players. */
  seating: SeatingPlan | null = null;
  /** The present table, or else the last one. A crowd's does not go on to another game. */
  lastTable: Table | null = null;
  private readonly feeds: Feeds;
  private readonly door: Door;
  /** What each socket was last told, as JSON. */
  private readonly told = new WeakMap<GuestSocket, string>();
  private readonly addressCheck: NodeJS.Timeout;
  private closed = false;

  /** A room that opens again for a stored one takes its code, settings and guests, who find it as it was. */
  constructor(
    private readonly deps: RoomDeps,
    stored: StoredRoom | null,
  ) {
    const { app, server } = deps;
    const { address = null, locked = false, friendlyNames = false, guests = [] } = stored ?? {};
    this.settings = { address, locked, friendlyNames };
    this.code = stored?.code ?? String(randomInt(10 ** codeLength)).padStart(codeLength, '0');
    this.guests = new Guests({
      isConnected: ({ key }) => this.isConnected(key),
      isSeated: ({ key }) => this.seatOf(key) !== null,
      otherNames: () => this.otherNames(),
    });
    guests.forEach(({ key, name, asked }) => this.guests.add(key, name, asked));
    this.feeds = new Feeds(app, server.sockets);
    this.door = new Door(server.sockets, {
      code: this.code,
      knows: (key) => this.guests.find(key) !== undefined || this.seatOf(key) !== null,
      changed: () => this.refresh(),
      join: (key, name) => this.join(key, name),
      leave: (key) => this.forget(key),
      connectionOf: (socket) => this.feeds.connectionOf(socket),
      send: (emit) => this.feeds.send(emit),
      logError: app.deps.logError,
    });
    this.addressCheck = setInterval(() => server.lookAgain() && deps.changed(), addressCheckMs).unref();
  }

  get table(): Table | null {
    return this.seating?.table ?? null;
  }

  get view(): RoomView {
    const { code, guests, seating, settings } = this;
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
        connected: this.isConnected(guest.key),
        ...this.placeOf(guest),
      })),
      table: seating?.view ?? null,
    };
  }

  /**
   * Lays out a game in the lobby. Its vacant seats go first to those who had one at the last table, even if their phone
   * sleeps, and then to whoever is connected.
   */
  plan(table: PlannedTable): void {
    const { guests, lastTable } = this;
    const before = lastTable ? this.seatingAt(lastTable).deviceSeats.flatMap(({ key }) => guests.find(key) ?? []) : [];
    const seating = this.sitAt(table);
    seating.settle();
    seating.seatNewcomers([...new Set([...before, ...guests.all.filter(({ key }) => this.isConnected(key))])]);
    this.refresh();
  }

  /** The host has gone to another match, or to none. A game for one player is not shown to the guests. */
  follow(match: Match | null): void {
    if (match && match.game.seats.most > 1) {
      this.sitAt(new MatchTable(match));
      // Once it is over, its seats are fixed.
      match.subscribe(() => match.over && this.refresh());
    } else if (match || this.table instanceof MatchTable) {
      this.seating = null;
    }
    this.refresh();
  }

  remove({ key }: Guest): void {
    const sockets = this.door.socketsOf(key);
    this.feeds.send(() => sockets.forEach((socket) => socket.emit('removed')));
    this.forget(key);
  }

  /** Tells the match, the devices, the disk and the host of whatever has changed. */
  refresh(): void {
    if (this.closed) {
      return;
    }
    const { seating, guests, deps } = this;
    guests.makeWayFor(this.otherNames());
    seating?.settle();
    // One at a time, since each is dealt to a team by who is there already.
    while (seating?.admitOne()) {
      this.arrange();
    }
    this.arrange();
    deps.file.store({
      code: this.code,
      port: deps.server.port,
      ...this.settings,
      guests: guests.all.map(({ key, name, asked }) => ({ key, name, asked })),
    });
    deps.changed();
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

  /** Tells each device where it stands, and tunes it to its seat's feed. */
  private arrange(): void {
    const { table, seating, guests } = this;
    const lobby = this.lobby();
    const tuning = new Map<GuestSocket, number | null | undefined>();
    for (const [key, socket] of this.door.connected) {
      const guest = guests.find(key);
      const place = guest && { name: guest.name, ...this.placeOf(guest), lobby };
      const stranger = { name: null, seat: null, claims: null, lobby: null };
      this.tell(socket, { ...(place ?? stranger), friendlyNames: this.settings.friendlyNames });
      tuning.set(socket, place?.seat);
    }
    this.feeds.arrange(table instanceof MatchTable ? table.match : null, seating?.keptSeats ?? [], tuning);
  }

  private join(key: string, name: string): void {
    const { guests, settings } = this;
    if (guests.find(key)) {
      return;
    }
    if (settings.locked) {
      throw new Refused(say('locked'), 'forbidden');
    }
    const guest = settings.friendlyNames ? guests.joinUnnamed(key, this.deps.app.language) : guests.join(key, name);
    this.seating?.seatNewcomers([guest]);
    this.refresh();
  }

  /** The device leaves the room, and its seats in every game. */
  private forget(key: string): void {
    const guest = this.guests.find(key);
    if (guest) {
      this.guests.remove(guest);
      this.deps.file.revoke(key);
      this.refresh();
    }
  }

  private seatingAt(table: Table): SeatingPlan {
    return new SeatingPlan(table, {
      guests: this.guests,
      file: this.deps.file,
      isConnected: (key) => this.isConnected(key),
    });
  }

  private sitAt(table: Table): SeatingPlan {
    this.lastTable = table.game.crowd ? null : table;
    return (this.seating = this.seatingAt(table));
  }

  private seatOf(key: string): number | null {
    return this.seating?.seatOf(key) ?? null;
  }

  private placeOf(guest: Guest): Pick<Standing, 'seat' | 'claims'> {
    const claim = this.isConnected(guest.key) ? this.seating?.claimOf(guest) : undefined;
    return { seat: this.seatOf(guest.key), claims: claim?.name ?? null };
  }

  private isConnected(key: string): boolean {
    return this.door.socketsOf(key).length > 0;
  }

  private otherNames(): string[] {
    const { table } = this;
    const names = table?.seats.flatMap(({ kind }, seat) => (kind === 'device' ? [] : [table.nameOf(seat)])) ?? [];
    return names.flatMap((name) => languages.map((language) => translate(name, language)));
  }

  private lobby(): Standing['lobby'] {
    const { table } = this;
    if (!(table instanceof PlannedTable)) {
      return null;
    }
    const seats = table.seats.map((seat, index) => (seat.kind === 'device' && !seat.name ? null : table.nameOf(index)));
    return { title: table.game.title, seats };
  }

  private tell(socket: GuestSocket, standing: Standing): void {
    const json = JSON.stringify(standing);
    if (json !== this.told.get(socket)) {
      this.told.set(socket, json);
      this.feeds.send(() => socket.emit('standing', standing));
    }
  }
}
