import type { App } from '#main/app/app.ts';
import { boxOf } from '#main/app/boxes.ts';
import { connect } from '#main/app/connect.ts';
import type { Connection, ConnectionOptions } from '#main/app/connection.ts';
import { prepareGame } from '#main/app/match-handlers.ts';
import type { Plan, RoomHost } from '#main/app/room-host.ts';
import type { GameService } from '#main/games/service.ts';
import type { GameRecord } from '#main/saves/game-record.ts';
import { say as sayGame, seatingProblem } from '#shared/contract/messages.ts';
import { isOnDevice } from '#shared/contract/seat.ts';
import type { RoomView } from '#shared/protocol/room.ts';
import { Refused } from '#shared/result.ts';
import { roomHandlers } from './handlers';
import { say } from './messages';
import { Room } from './room';
import { RoomFiles, type StoredRoom } from './room-files';
import { seatsForNext } from './seating-plan';
import { openServer, type ServerOptions } from './server';
import { PlannedTable } from './tables';

export interface HostDeps extends Pick<ServerOptions, 'pageFolder' | 'env'>, Pick<ConnectionOptions, 'send'> {
  /** Keeps the computer and its screen awake, until the function that it returns is called. */
  keepAwake(): () => void;
}

/** The owner's connection, and the one room that it can open. The room shows whichever match that connection follows. */
export class Host implements RoomHost {
  readonly connection: Connection;
  private readonly files: RoomFiles;
  private current: { readonly room: Room; letSleep(): void } | null = null;
  /** Opening and closing take turns. */
  private turn: Promise<unknown> = Promise.resolve();
  private announcing = false;

  constructor(
    readonly app: App,
    private readonly deps: HostDeps,
  ) {
    this.files = new RoomFiles(app.disk);
    this.connection = connect(
      app,
      { role: 'owner', seats: null, send: deps.send, moving: (match) => this.current?.room.follow(match) },
      roomHandlers(this),
    );
    app.room = this;
  }

  /** Throws `Refused` while none is open. */
  get room(): Room {
    if (!this.current) {
      throw new Refused(say('noRoom'), 'missing');
    }
    return this.current.room;
  }

  get view(): RoomView | null {
    return this.current?.room.view ?? null;
  }

  get plan(): Plan | null {
    const table = this.current?.room.table;
    return table instanceof PlannedTable ? table.plan : null;
  }

  /** Opens the room on the game in play, or else on the lobby of the first game that suits a group. */
  async open(): Promise<void> {
    const { app, connection } = this;
    app.checkMayPlay();
    const room = await this.ensureOpen(connection.match && (await this.files.load(connection.match.id)));
    const forGroups = app.deps.services.find(({ game }) => game.seats.most > 2);
    if (room.table instanceof PlannedTable) {
      this.showLobby();
    } else if (!room.table && forGroups) {
      await this.choose(forGroups);
    }
  }

  /** Plans a game, with its last options, for whoever is at the table. */
  async choose(service: GameService): Promise<void> {
    const { app } = this;
    const seats = seatsForNext(this.room.table, this.room.guests, service);
    const { options } = await boxOf(app, service);
    const { data: plan, warnings } = await prepareGame(app, service, { options, seats });
    await this.gather(plan, { grows: true });
    warnings.forEach(app.context.notice);
  }

  async gather(plan: Plan, { grows = false } = {}): Promise<void> {
    const { app } = this;
    const { game } = plan.service;
    const problem =
      game.seats.most === 1 ? sayGame('playedAlone', { game: game.title }) : seatingProblem(game, plan.seats);
    if (problem) {
      throw new Refused(problem);
    }
    const { says } = await plan.service.forBox(plan.options, app.context);
    const room = await this.ensureOpen(null);
    this.connection.follow(null);
    room.plan(new PlannedTable(plan, says, grows, () => app.player?.name));
    this.showLobby();
  }

  /** If the room cannot be opened, the host is told why, and the game goes on at the keyboard. */
  async recall({ header, seats, ending }: GameRecord): Promise<void> {
    const stored = seats.some(isOnDevice) ? await this.files.load(header.id) : null;
    if (stored && !ending?.results) {
      await this.ensureOpen(stored).catch((error: unknown) => {
        if (!(error instanceof Refused)) {
          throw error;
        }
        this.app.outbox.notify(error.reason, 'warning');
      });
    }
  }

  close(options: { forGood: boolean }): Promise<void> {
    return this.inTurn(async () => {
      const { current } = this;
      this.current = null;
      current?.letSleep();
      this.announce();
      await current?.room.close(options);
    });
  }

  private ensureOpen(stored: StoredRoom | null): Promise<Room> {
    return this.inTurn(async () => {
      if (!this.current) {
        const { app, files } = this;
        const server = await openServer({ ...this.deps, lastPort: stored?.port, logError: app.deps.logError });
        const room = new Room({ app, server, files, changed: () => this.announce() }, stored);
        this.current = { room, letSleep: this.deps.keepAwake() };
        room.follow(this.connection.match);
      }
      return this.room;
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => undefined);
    return done;
  }

  private showLobby(): void {
    this.app.outbox.push({ type: 'room', room: this.view });
    this.app.outbox.push({ type: 'lobby' });
  }

  /** Once for all that changes together. */
  private announce(): void {
    if (!this.announcing) {
      this.announcing = true;
      queueMicrotask(() => {
        this.announcing = false;
        this.app.outbox.push({ type: 'room', room: this.view });
      });
    }
  }
}
