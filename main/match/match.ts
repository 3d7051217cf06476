import { setTimeout as wait } from 'node:timers/promises';
import type { GameRecord } from '#main/saves/game-record.ts';
import type { Save } from '#main/saves/save.ts';
import type { BotInput } from '#main/worker/job.ts';
import { mixSeed } from '#shared/chance.ts';
import type { Command, Game, Undo } from '#shared/contract/game.ts';
import { say } from '#shared/contract/messages.ts';
import type { Snapshot, Update } from '#shared/contract/snapshot.ts';
import { itemAt } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import * as z from '#shared/zod.ts';
import { snapshotAt } from './snapshot';

export interface MatchDeps<Action, View> {
  think(input: BotInput<View>, signal: AbortSignal): Promise<readonly Action[]>;
  /** Whether the computer gives people time to follow its moves. A terminal or a test has no need. */
  readonly paced: boolean;
  /** A steady clock, in milliseconds. */
  clock(): number;
  /** Called once in a game's life, at its first ending. */
  ended(): void;
  /** Puts a copy of this finished game in play, at an earlier step. Without it, an ending cannot be undone. */
  practise?(step: number): void;
  failed(error: unknown): void;
}

/** What is left for a client to do about a typed line, once the match has done its part. */
export type CommandReply = { readonly kind: 'done' | 'save' | 'leave' } | Extract<Command<never>, { kind: 'tell' }>;

const done = ok(undefined);

/** A game in play: its state, turns, clock, computer players and saving. The window and the terminal are its clients. */
export class Match<Setup = unknown, State = unknown, Action = unknown, View = unknown> {
  private readonly listeners = new Set<{ hear(update: Update<View>): void }>();
  private current = 0;
  private change = new AbortController();
  private computers: Promise<void> = Promise.resolve();
  private banked: number;
  private runningSince: number | null = null;
  private paused = false;
  private closed = false;

  constructor(
    readonly save: Save<Setup, State, Action, View>,
    private readonly deps: MatchDeps<Action, View>,
  ) {
    this.banked = save.record.elapsedMs;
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

  get state(): State {
    return this.save.state;
  }

  get revision(): number {
    return this.current;
  }

  /** Aborted at the next change, and on closing: work about this position should stop then. */
  get signal(): AbortSignal {
    return this.change.signal;
  }

  /** Starts the clock and the computer. Subscribe first, so as to miss nothing. */
  begin(events: readonly Message[] = []): void {
    this.publish(events);
    this.playComputers();
  }

  /** The listener runs at once after each action, while `state` is still the state that it led to. */
  subscribe(hear: (update: Update<View>) => void): void {
    this.listeners.add({ hear });
  }

  snapshot(): Snapshot<View> {
    const toMove = this.toMove();
    return {
      ...snapshotAt(this.record, this.state, this.record.timeline.step),
      revision: this.current,
      awaiting: toMove === null ? 'nobody' : itemAt(this.record.header.seats, toMove).kind,
      elapsedMs: this.elapsedMs(),
      can: { undo: this.planUndo().ok, redo: this.canRedo(), resign: this.resigners() },
    };
  }

  /** Plays a person's action, which may be anything at all until the game's schema has passed it. */
  act(revision: number, action: unknown): Result<void> {
    const parsed = this.game.schemas.action.safeParse(action);
    if (!parsed.success) {
      return refuse(say('badAction', { game: this.game.title, detail: z.prettifyError(parsed.error) }));
    }
    return this.attempt(revision, () => this.playPerson(parsed.data));
  }

  command(revision: number, line: string): Result<CommandReply> {
    const parsed = this.game.parseCommand(line, this.game.view(this.state));
    if (!parsed.ok) {
      return refuse(this.record.named(parsed.reason));
    }
    const finish = (result: Result<void>) => (result.ok ? ok({ kind: 'done' } as const) : result);
    const command = parsed.value;
    switch (command.kind) {
      case 'act':
        return finish(this.attempt(revision, () => this.playPerson(...command.actions)));
      case 'undo':
        return finish(this.undo(revision));
      case 'redo':
        return finish(this.redo(revision));
      case 'tell':
        return ok({ kind: 'tell', lines: command.lines.map((told) => this.record.named(told)) });
      default:
        return ok({ kind: command.kind });
    }
  }

  undo(revision: number): Result<void> {
    return this.attempt(revision, () => {
      const plan = this.planUndo();
      if (!plan.ok) {
        return plan;
      }
      const { played } = this.record.timeline;
      if ('compensate' in plan.value) {
        const seat = this.toMove();
        const step = this.game.apply(this.state, plan.value.compensate);
        if (step.ok && seat !== null && !plan.value.fair) {
          this.markAssisted(seat);
        }
        return this.playPerson(plan.value.compensate);
      }
      if (this.toMove() === null) {
        this.deps.practise?.(plan.value.rewindTo);
        return done;
      }
      const helped = plan.value.fair ? [] : played.slice(plan.value.rewindTo);
      for (const { seat } of helped.filter(({ byComputer }) => !byComputer)) {
        this.markAssisted(seat);
      }
      return this.rewind(plan.value.rewindTo, say('undone'));
    });
  }

  /** Plays again the next undone action, and the computer's answers to it. */
  redo(revision: number): Result<void> {
    return this.attempt(revision, () => {
      const { all, step } = this.record.timeline;
      if (!this.canRedo()) {
        return refuse(say('nothingToRedo'));
      }
      const nextByPerson = all.findIndex(({ byComputer }, index) => index > step && !byComputer);
      return this.rewind(nextByPerson === -1 ? all.length : nextByPerson, say('redone'));
    });
  }

  /** Of two people, it must be said which. */
  resign(revision: number, who?: number): Result<void> {
    return this.attempt(revision, () => {
      const able = this.resigners();
      const seat = able.find((one) => one === who || (who === undefined && able.length === 1));
      if (seat === undefined) {
        return refuse(say(this.toMove() === null ? 'over' : able.length === 0 ? 'cannotResign' : 'whoResigns'));
      }
      this.save.note({ type: 'resigned', seat }, this.elapsedMs());
      this.publish([say('resigned', { player: { seat } })]);
      return done;
    });
  }

  /** For help that the rules do not see, such as a hint from the worker. */
  markAssisted(seat: number): void {
    if (!this.record.assisted.has(seat) && !this.record.ending && !this.closed) {
      this.save.note({ type: 'assisted', seat }, this.elapsedMs());
    }
  }

  /** Stops or starts the clock, for a window that is out of sight. */
  pause(paused: boolean): void {
    this.paused = paused;
    this.setClock();
  }

  private setClock(): void {
    this.banked = this.elapsedMs();
    this.runningSince = !this.paused && !this.closed && this.toMove() !== null ? this.deps.clock() : null;
  }

  /** Resolves once the computers have played, and it is a person's turn or the game is over. */
  async settled(): Promise<void> {
    for (let awaited = null; awaited !== this.computers;) {
      awaited = this.computers;
      await awaited;
    }
  }

  /** Stops the computer and the clock. The game can be resumed from its save. */
  close(): void {
    this.closed = true;
    this.setClock();
    this.change.abort();
    if (Math.round(this.banked) !== this.record.elapsedMs || this.toMove() !== null) {
      this.save.checkpoint(this.banked);
    }
  }

  private elapsedMs(): number {
    return this.banked + (this.runningSince === null ? 0 : this.deps.clock() - this.runningSince);
  }

  private toMove(): number | null {
    return this.record.resigned === null ? this.game.toMove(this.state) : null;
  }

  private canRedo(): boolean {
    const { all, step } = this.record.timeline;
    return step < all.length && this.toMove() !== null;
  }

  private planUndo(): Result<Undo<Action>> {
    const { played } = this.record.timeline;
    const plan = this.game.undo({ state: this.state, played });
    if (!plan.ok) {
      return plan;
    }
    if (this.toMove() === null && !this.deps.practise) {
      return refuse(say('over'));
    }
    return this.record.resigned === null ? plan : ok({ rewindTo: played.length });
  }

  /** The only person at the table, or either of two who play each other. Among more, one cannot end it for the rest. */
  private resigners(): number[] {
    const { seats } = this.record.header;
    const people = seats.flatMap(({ kind }, seat) => (kind === 'person' ? [seat] : []));
    return this.toMove() !== null && (people.length === 1 || seats.length === 2) ? people : [];
  }

  /** Runs a client's request, if it is about the present position, and lets the computer answer any change. */
  private attempt(revision: number, request: () => Result<void>): Result<void> {
    if (revision !== this.current || this.closed) {
      return refuse(say('stale'), 'stale');
    }
    const result = request();
    if (revision !== this.current) {
      this.playComputers();
    }
    return result.ok ? result : refuse(this.record.named(result.reason), result.code);
  }

  private playPerson(...actions: readonly Action[]): Result<void> {
    for (const action of actions) {
      const seat = this.toMove();
      if (seat === null) {
        return refuse(say('over'));
      }
      if (itemAt(this.record.header.seats, seat).kind === 'computer') {
        return refuse(say('computersTurn'), 'notAwaited');
      }
      const result = this.play(seat, action);
      if (!result.ok) {
        return result;
      }
    }
    return done;
  }

  private play(seat: number, action: Action): Result<void> {
    const step = this.game.apply(this.state, action);
    if (!step.ok) {
      return step;
    }
    this.save.play(seat, action, step.state, this.elapsedMs());
    this.publish(step.events);
    return done;
  }

  private rewind(step: number, event: Message): Result<void> {
    this.save.rewind(step, this.elapsedMs());
    this.publish([event]);
    return done;
  }

  private publish(events: readonly Message[]): void {
    this.current++;
    this.change.abort();
    this.change = new AbortController();
    this.setClock();
    if (this.save.noteEnding()) {
      this.deps.ended();
    }
    const update = { snapshot: this.snapshot(), events: events.map((event) => this.record.named(event)) };
    for (const listener of this.listeners) {
      listener.hear(update);
    }
  }

  private playComputers(): void {
    this.computers = this.computerTurns().catch((error: unknown) => {
      if (!(error instanceof Error && error.name === 'AbortError')) {
        this.deps.failed(error);
      }
    });
  }

  /** Any change from outside aborts the signal, which ends this run: a reply to an old position is never played. */
  private async computerTurns(): Promise<void> {
    let planned: Action[] = [];
    for (let seat = this.toMove(); seat !== null; seat = this.toMove()) {
      const player = itemAt(this.record.header.seats, seat);
      if (player.kind === 'person') {
        return;
      }
      const { signal } = this;
      const view = this.game.view(this.state);
      const seed = mixSeed(this.record.header.seed, this.record.timeline.step);
      const [actions] = await Promise.all([
        planned.length > 0 ? planned : this.deps.think({ view, level: player.level, seed }, signal),
        this.deps.paced && wait(this.game.pace?.(view) ?? 0, undefined, { signal }),
      ]);
      signal.throwIfAborted();
      const result = this.play(seat, itemAt(actions, 0));
      if (!result.ok) {
        throw new Error(`The computer's action was refused: ${result.reason.key}`);
      }
      planned = this.toMove() === seat ? actions.slice(1) : [];
    }
  }
}
