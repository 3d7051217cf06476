import { setTimeout as wait } from 'node:timers/promises';
import type { GameRecord } from '#main/saves/game-record.ts';
import type { Save } from '#main/saves/save.ts';
import type { BotInput } from '#main/worker/job.ts';
import { mixSeed } from '#shared/chance.ts';
import { seatOf, type Actor, type Attendance, type Game, type GameEvent, type Viewer } from '#shared/contract/game.ts';
import { say } from '#shared/contract/messages.ts';
import type { Sitter } from '#shared/contract/seat.ts';
import type { Role } from '#shared/contract/snapshot.ts';
import { itemAt, range } from '#shared/lists.ts';
import { ok, refuse, unwrap, type Result } from '#shared/result.ts';
import { Audience } from './audience';
import { Clock } from './clock';
import { ComputerPlayers } from './computer-players';
import { Consent } from './consent';

/** What a match knows of a connection that follows it. */
export interface Client {
  readonly role: Role;
  /** Null for every person's seat that no other client lists. */
  readonly seats: readonly number[] | null;
  /** Nobody can see it. While that is so of every client, the match's clock stands still. */
  readonly away: boolean;
  /** Leaves its match, and follows this one if there is one. */
  follow(match: Match | null): void;
  /** The match has changed. The events are everyone's: the client picks its own. */
  hear(events: readonly GameEvent[]): void;
}

export interface MatchDeps<Action, View> {
  think(input: BotInput<View>, signal: AbortSignal): Promise<readonly Action[]>;
  /** Whether the computer gives people time to follow its moves. A terminal or a test has no need. */
  readonly paced: boolean;
  /** Called once in a game's life, at its first ending. */
  ended(): void;
  /** Puts a copy of this finished game in play, at an earlier step. */
  practise(step: number): void;
  /** Called when the last client has left. */
  deserted(): void;
  /** The computer or the timer could not play. */
  failed(error: unknown): void;
}

const done = ok(undefined);

/** A game in play: its state, who may do what to it, its clock, its computer players and its saving. */
export class Match<Setup = unknown, State = unknown, Action = unknown, View = unknown> {
  readonly clock: Clock;
  readonly consent = new Consent<Client>({
    mayDecide: (client) => this.mayDecide(client),
    changed: (events) => this.tell(events),
  });
  private readonly joined = new Set<Client>();
  private readonly listeners: (() => void)[] = [];
  private readonly computers: ComputerPlayers<Action>;
  /** Null unless the game is for a crowd. */
  private readonly audience: Audience | null;
  private changes = 0;
  private current: { round: string; beganMs: number };
  private change = new AbortController();
  private closed = false;
  private known: { state: State; over: boolean; awaited: readonly number[] } | null = null;

  constructor(
    readonly save: Save<Setup, State, Action, View>,
    private readonly deps: MatchDeps<Action, View>,
  ) {
    this.clock = new Clock(save.record.elapsedMs);
    this.current = { round: this.roundOfState(), beganMs: this.clock.elapsedMs };
    this.audience = this.game.crowd
      ? new Audience(this.joined, { sync: () => save.log.sync(), failed: deps.failed })
      : null;
    this.computers = new ComputerPlayers({
      think: (seat, signal) => deps.think(this.botInput(seat), signal),
      pace: async (seat, signal) =>
        deps.paced && wait(this.game.pace?.(this.view({ seat })) ?? 0, undefined, { signal }),
      play: (seat, action) => unwrap(this.play({ seat }, action)),
      failed: deps.failed,
    });
  }

  get id(): string {
    return this.record.header.id;
  }

  get game(): Game<Setup, State, Action, View> {
    return this.record.game;
  }

  get record(): GameRecord<Setup, State, Action, View> {
    return this.save.record;
  }

  get setup(): Setup {
    return this.record.header.setup;
  }

  get state(): State {
    return this.save.state;
  }

  get revision(): number {
    return this.changes;
  }

  /** A request that was made in another round is stale. */
  get round(): string {
    return this.current.round;
  }

  get over(): boolean {
    return this.record.resigned !== null || this.standing.over;
  }

  get awaited(): readonly number[] {
    return this.record.resigned === null ? this.standing.awaited : [];
  }

  get attendance(): Attendance {
    const known = new Map(
      this.clients.flatMap(({ seats, away }) => (seats ?? []).map((seat) => [seat, away ? 'away' : 'here'] as const)),
    );
    return this.record.seats.map((_, seat) => known.get(seat) ?? null);
  }

  get clients(): Client[] {
    return [...this.joined];
  }

  /** Aborted at the next change, and on closing: work about this position should stop then. */
  get signal(): AbortSignal {
    return this.change.signal;
  }

  view(viewer: Viewer): View {
    return this.game.view(this.setup, this.state, viewer);
  }

  /** Starts the clock and the computer. Subscribe and join first, so as to miss nothing. */
  begin(events: readonly GameEvent[] = []): void {
    this.publish(events);
    this.admit();
  }

  /** The listener runs at once after each change, while `state` is still the state that it led to. */
  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }

  join(client: Client): void {
    this.joined.add(client);
    this.regroup(client);
  }

  part(client: Client): void {
    this.joined.delete(client);
    if (this.closed) {
      return;
    }
    if (client.seats?.length) {
      this.consent.forget();
    }
    this.regroup(client);
    if (this.joined.size === 0) {
      this.deps.deserted();
    }
  }

  /** Called when a client has come, gone, or changed its `away`. If it lists seats, the others see that in them. */
  regroup({ seats }: Client): void {
    this.runClock();
    if (seats?.length) {
      this.tellOfSeats();
    }
  }

  /** The people's seats that a client plays for. Nobody plays for one of a crowd. */
  seatsOf({ seats }: Client): readonly number[] {
    const isPerson = (seat: number) => this.record.seats[seat]?.kind === 'person';
    if (seats) {
      return seats.filter(isPerson);
    }
    if (this.audience) {
      return [];
    }
    const listed = new Set(this.clients.flatMap((other) => other.seats ?? []));
    return range(this.record.seats.length).filter((seat) => isPerson(seat) && !listed.has(seat));
  }

  /** Those of a client's seats that may act now. */
  awaitedOf(client: Client): number[] {
    const held = new Set(this.seatsOf(client));
    return this.awaited.filter((seat) => held.has(seat));
  }

  /** Plays a client's action. Without `by`, it is for the first awaited seat that it holds, or as a crowd's host. */
  act(client: Client, action: Action, by?: Actor): Result<void> {
    if (this.over) {
      return refuse(say('over'));
    }
    const ready = this.awaitedOf(client);
    const seatless = this.audience && client.role === 'owner' ? 'host' : undefined;
    const actor = by ?? (ready[0] === undefined ? seatless : { seat: ready[0] });
    const barred = this.game.isAutomatic?.(action) || (actor === 'host' && !this.game.hostMay?.(action));
    if (barred || (actor && !this.mayActAs(client, actor))) {
      return refuse(say('notYourSeat'), 'forbidden');
    }
    if (!actor || (typeof actor === 'object' && !ready.includes(actor.seat))) {
      return refuse(say(this.awaitedComputers().length > 0 ? 'computersTurn' : 'notYourTurn'), 'notAwaited');
    }
    const [seat, question] = [seatOf(actor), this.game.needsConsent?.(this.state, action)];
    const play = () => this.play(actor, action);
    const hasJudge = () => this.clients.some((other) => other !== client && this.mayDecide(other));
    return question && seat !== null && hasJudge()
      ? this.consent.ask({ client, seat, question, carryOut: play })
      : play();
  }

  /** Plays an action with no check of who sent it: for the computer, the timer and a game's own service. */
  play(by: Actor, asked: Action): Result<void> {
    const { crowd } = this.game;
    const action = crowd?.withAttendance(asked, () => this.attendance) ?? asked;
    const step = this.game.apply(this.setup, this.state, action, by);
    if (!step.ok) {
      return step;
    }
    this.save.play(by, action, step.state, this.clock.elapsedMs);
    this.publish(step.events, crowd?.isPrivate(action) ? by : undefined);
    return done;
  }

  /** Goes back, or forward again, to a step. Going back from an ending starts a practice copy instead. */
  rewind(step: number, event: GameEvent): Result<void> {
    if (this.over) {
      this.deps.practise(step);
    } else {
      this.save.rewind(step, this.clock.elapsedMs);
      this.publish([event]);
    }
    return done;
  }

  resign(seat: number): Result<void> {
    this.save.resign(seat, this.clock.elapsedMs);
    this.publish([say('resigned', { player: { seat } })]);
    return done;
  }

  /** Hands a seat over, or adds one to a crowd. What a computer does there counts as help. */
  reseat(seat: number, sitter: Sitter): void {
    this.save.note({ type: 'seated', seat, sitter }, this.clock.elapsedMs);
    if (sitter.kind === 'computer') {
      this.markAssisted(seat);
    }
    this.consent.forget();
    this.admit();
    this.tellOfSeats();
    this.computers.prompt(this.awaitedComputers(), false);
  }

  /** Has every client look at the match again, after a change that is no move. */
  tell(events: readonly GameEvent[] = []): void {
    if (this.audience) {
      this.audience.tellAll(events);
    } else {
      this.joined.forEach((client) => client.hear(events));
    }
  }

  mayActAs(client: Client, by: Actor): boolean {
    const seat = seatOf(by);
    return seat === null ? by === 'host' && client.role === 'owner' : this.seatsOf(client).includes(seat);
  }

  /** For help that the rules do not see, such as a hint from the worker. */
  markAssisted(seat: number): void {
    if (!this.record.assisted.has(seat) && !this.record.ending && !this.closed) {
      this.save.note({ type: 'assisted', seat }, this.clock.elapsedMs);
    }
  }

  /** Resolves once the computers have played, and only people are awaited or the game is over. */
  settled(): Promise<void> {
    return this.computers.settled();
  }

  /** Stops the computer and the clock, and sends every client away. The game can be resumed from its save. */
  close(): void {
    this.closed = true;
    this.runClock();
    this.change.abort();
    this.computers.prompt([], true);
    if (!this.over) {
      this.save.note({ type: 'paused' }, this.clock.elapsedMs);
    }
    this.clients.forEach((client) => client.follow(null));
  }

  /** What the rules say of the present state. They are asked once, since every client's snapshot needs it many times. */
  private get standing() {
    const { game, setup, state } = this;
    if (this.known?.state !== state) {
      this.known = { state, over: game.results(setup, state) !== null, awaited: game.awaited(state) };
    }
    return this.known;
  }

  private tellOfSeats(): void {
    if (this.audience) {
      this.audience.tellSeat(null, []);
    } else {
      this.tell();
    }
  }

  /** Has the rules take in a crowd's new seats. A crash can come between a seat and its admission. */
  private admit(): void {
    const next = () =>
      !this.over && this.game.crowd?.admit(this.setup, this.state, this.record.seats.length, () => this.attendance);
    for (let action = next(); action; action = next()) {
      unwrap(this.play('clock', action));
    }
  }

  private mayDecide(client: Client): boolean {
    return client.role === 'owner' || this.seatsOf(client).length > 0;
  }

  private runClock(): void {
    this.clock.run(!this.closed && !this.over && this.clients.some(({ away }) => !away));
  }

  private awaitedComputers(): number[] {
    return this.awaited.filter((seat) => itemAt(this.record.seats, seat).kind === 'computer');
  }

  private botInput(seat: number): BotInput<View> {
    const { header, timeline, seats } = this.record;
    const player = itemAt(seats, seat);
    // Seats that think at once must not all draw the same numbers.
    const seed = mixSeed(header.seed, timeline.step, ...(this.awaited.length > 1 ? [seat] : []));
    return { view: this.view({ seat }), level: player.kind === 'computer' ? player.level : '', seed };
  }

  /**
   * A round that comes back by undo is a new one, so that a late request for the first is still refused. Both counts
   * come from the journal, so a round is the same after a restart.
   */
  private roundOfState(): string {
    const { rewinds, changes } = this.record;
    return this.game.round ? `${rewinds} ${this.game.round(this.state)}` : String(changes);
  }

  /** With `privately`, the change concerns only that actor and the host. */
  private publish(events: readonly GameEvent[], privately?: Actor): void {
    this.changes++;
    this.change.abort();
    this.change = new AbortController();
    this.runClock();
    const round = this.roundOfState();
    const newRound = round !== this.round;
    this.current = newRound ? { round, beganMs: this.clock.elapsedMs } : this.current;
    this.setTimer();
    if (this.save.noteEnding()) {
      this.deps.ended();
    }
    this.consent.forget();
    if (privately) {
      this.audience?.tellSeat(seatOf(privately), events);
    } else {
      this.tell(events);
    }
    this.listeners.forEach((listener) => listener());
    this.computers.prompt(this.awaitedComputers(), newRound);
  }

  private setTimer(): void {
    const timer = this.over ? null : this.game.timer?.(this.setup, this.state);
    const ring = (action: Action) => {
      try {
        unwrap(this.play('clock', action));
      } catch (error) {
        this.deps.failed(error);
      }
    };
    this.clock.setAlarm(timer ? { atMs: this.current.beganMs + timer.ms, ring: () => ring(timer.action) } : null);
  }
}
