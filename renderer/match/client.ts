import { signal, type Signal } from '@preact/signals';
import { ask, attempt } from '#renderer/kit/bridge.ts';
import { gestureMs } from '#renderer/kit/gestures.ts';
import { notify } from '#renderer/kit/notices.ts';
import { play, sounds, type Sound } from '#renderer/kit/sound.ts';
import type { Reply } from '#shared/bridge.ts';
import type { Outcome } from '#shared/contract/game.ts';
import { say as sayGame } from '#shared/contract/messages.ts';
import { patchBetween, patched, type Patch } from '#shared/contract/patch.ts';
import type { Snapshot, Update } from '#shared/contract/snapshot.ts';
import { itemAt } from '#shared/lists.ts';
import { ok, type Result } from '#shared/result.ts';
import type { Message, Value } from '#shared/words/message.ts';
import { say } from './messages';
import { TurnGate } from './turn-gate';

/** An entry in the status region. A `long` one opens over the board, as a list. */
export interface Told {
  readonly id: number;
  readonly lines: readonly Value[];
  readonly tone: 'event' | 'refusal' | 'long';
}

/** The part of a `GameUi` that `MatchClient` uses. */
export interface MatchHooks<View = unknown> {
  /** A value that changes with each turn. Input made in one turn is never played in another. */
  turnOf(snapshot: Snapshot<View>): number | string;
  /** For games in which people change places between turns: how long a card covers the board to say who is next. */
  readonly handOverMs?: number;
  /** The sound for each event, by its key. Endings, refusals and undo have their sounds already. */
  readonly sounds: Readonly<Record<string, Sound>>;
  /**
   * Called before a command typed in a person's turn is sent, so that the game may ask to confirm it. False drops it.
   */
  allowCommand?(line: string, snapshot: Snapshot<View>): Promise<boolean>;
}

/** The screens that a match leads to. */
export type Exit = 'home' | 'newGame' | 'replay' | 'learn';

type Position = { matchId: string; round: string };

const commonSounds: Readonly<Record<string, Sound>> = { undone: sounds.undone, redone: sounds.redone };

/** How a game ended for this page's people: those at its seats, or with none of its own, every person. */
export function ownOutcomes({ results, seats, held }: Snapshot): Outcome[] {
  const isOwn = (seat: number) => (held.length > 0 ? held.includes(seat) : seats[seat]?.level === null);
  return (results ?? []).filter((_, seat) => isOwn(seat)).map(({ outcome }) => outcome);
}

/**
 * The page's side of the match in play. Requests are sent one at a time, each with the latest round, so that quick
 * input within a turn is not refused as stale. Input made in one turn is never played in another.
 */
export class MatchClient<Action = unknown> {
  readonly update: Signal<Update>;
  /** The last two status entries, so that the computer's reply does not wipe out the move that it answers. */
  readonly told = signal<readonly Told[]>([]);
  /** When the present snapshot came, by `performance.now()`: a timer adds what has passed since to its `elapsedMs`. */
  receivedAt = performance.now();
  /** The game's hooks. These defaults stand until its `GameUi` has loaded. */
  ui: MatchHooks = { sounds: {}, turnOf: () => 0 };
  readonly gate = new TurnGate();
  /** The seat of the person who has just been handed the turn by another. */
  readonly handedTo = signal<number | null>(null);
  private queue: Promise<unknown> = Promise.resolve();
  private lastPerson: number | null;
  private toldToWait = false;

  constructor(
    snapshot: Snapshot,
    readonly exitTo: (screen: Exit) => void,
  ) {
    this.update = signal({ snapshot, events: [] });
    this.lastPerson = snapshot.awaiting === 'person' ? snapshot.toMove : null;
  }

  get snapshot(): Snapshot {
    return this.update.peek().snapshot;
  }

  receive(patch: Patch, events: readonly Message[]): void {
    const snapshot = patched(this.snapshot, patch);
    const ends = snapshot.results && !this.snapshot.results;
    if (this.snapshot.awaiting === 'others' && snapshot.awaiting === 'person') {
      play(sounds.yourTurn);
    }
    this.receivedAt = performance.now();
    this.followTurn(this.snapshot, snapshot);
    this.update.value = { snapshot, events };
    this.tell(events);
    new Set(events.map(({ key }) => key)).forEach((key) => play(this.ui.sounds[key] ?? commonSounds[key] ?? []));
    if (ends) {
      const outcomes = ownOutcomes(snapshot);
      play(outcomes.includes('won') ? sounds.won : outcomes.includes('lost') ? sounds.lost : sounds.draw);
    }
  }

  /** Takes a whole snapshot, after a lost connection. What is as it was stays the same object, and is not redrawn. */
  catchUp(snapshot: Snapshot): void {
    this.receive(patchBetween(this.snapshot, snapshot), []);
  }

  /** Says something in the status region. */
  tell(lines: readonly Value[], tone: Told['tone'] = 'event'): void {
    const last = this.told.peek().at(-1);
    if (lines.length > 0) {
      const kept = last?.tone === 'event' && tone === 'event' ? [last] : [];
      this.told.value = [...kept, { id: (last?.id ?? 0) + 1, lines, tone }];
    }
  }

  /** Whether a move can be taken now: not in another's turn, nor during a hand-over. If not, the player is told why. */
  admits(): boolean {
    const { awaiting, seats, toMove } = this.snapshot;
    if (awaiting === 'computer' || awaiting === 'others') {
      this.refuse(sayGame(awaiting === 'computer' ? 'computersTurn' : 'notYourTurn'));
    } else if (toMove === null || this.gate.isOpen) {
      return true;
    } else if (!this.toldToWait) {
      this.toldToWait = true;
      this.tell([say('tooSoon', { player: itemAt(seats, toMove).name })]);
    }
    this.gate.turnAway();
    return false;
  }

  /** Plays an action, after any sent before it; resolves to whether it was played. A refusal shows in the status region. */
  async act(action: Action): Promise<boolean> {
    const meant = this.snapshot;
    const request = async (position: Position): Promise<Result<boolean>> => {
      if (!this.sameTurn(meant)) {
        this.gate.turnAway();
        return ok(false);
      }
      const result = await ask('match:act', { ...position, by: this.actor, action });
      return result.ok ? ok(true) : result;
    };
    const sent = this.admits() && (await this.send(request));
    return sent !== false && sent.ok && sent.value;
  }

  /** Plays the host's action in the round on show, and never in a later one, so that a second press skips nothing. */
  async direct(action: Action): Promise<void> {
    const { matchId, round } = this.snapshot;
    await this.send(async () => {
      const result = await ask('match:act', { matchId, round, by: 'host', action });
      return !result.ok && result.code === 'stale' ? ok(undefined) : result;
    });
  }

  /** Sends a typed command. Unlike `act`, it is not held back by a hand-over: nobody types a line by accident. */
  async command(line: string): Promise<void> {
    const reply = await this.send<Reply<'match:command'>>(
      async (position) => {
        const allowed = this.snapshot.awaiting !== 'person' || (await this.ui.allowCommand?.(line, this.snapshot));
        return allowed === false
          ? ok({ kind: 'done' } as const)
          : ask('match:command', { ...position, by: this.actor, line });
      },
      (asked) => this.sameTurn(asked),
    );
    if (reply.ok && reply.value.kind === 'tell') {
      this.tell(reply.value.lines, reply.value.lines.length > 1 ? 'long' : 'event');
    } else if (reply.ok && reply.value.kind === 'save' && this.snapshot.untouched) {
      this.tell([say('nothingToSave')]);
    } else if (reply.ok && reply.value.kind === 'save' && this.snapshot.role === 'guest') {
      this.tell([say('saved')]);
    } else if (reply.ok && reply.value.kind === 'save') {
      const synced = await attempt('match:sync', { matchId: this.snapshot.matchId });
      this.tell([say(synced.ok && synced.value.saved ? 'saved' : 'notSavedYet')]);
    } else if (reply.ok && reply.value.kind === 'leave') {
      this.leave();
    }
  }

  async request(channel: 'match:undo' | 'match:redo'): Promise<void> {
    await this.send((position) => ask(channel, position));
  }

  /** Answers the proposal on show, and never a later one. */
  async consent(agree: boolean): Promise<void> {
    await this.send(
      (position) => ask('match:consent', { ...position, agree }),
      () => false,
    );
  }

  async resign(seat?: number): Promise<void> {
    await this.send((position) => ask('match:resign', { ...position, seat }));
  }

  /** Goes home and shows a notice, once all input so far is played. A game with a move in it can still be resumed. */
  leave(): void {
    void this.queue.then(() => {
      this.exitTo('home');
      notify(say(this.snapshot.untouched ? 'leftUntouched' : 'left'), 'info');
    });
  }

  /** The seat that this page's input is played for; undefined unless a person here is to move. */
  private get actor(): { seat: number } | undefined {
    const { awaiting, toMove } = this.snapshot;
    return awaiting === 'person' && toMove !== null ? { seat: toMove } : undefined;
  }

  private sameTurn(earlier: Snapshot): boolean {
    return this.ui.turnOf(earlier) === this.ui.turnOf(this.snapshot);
  }

  /**
   * Shuts the gate for a moment as a new turn begins, and for a whole hand-over if the turn is another person's. A turn
   * reached by undo needs neither, nor does one that the computer gives back to the same person.
   */
  private followTurn(before: Snapshot, now: Snapshot): void {
    if (this.ui.turnOf(before) !== this.ui.turnOf(now)) {
      const forward = now.awaiting === 'person' && now.step > before.step;
      const newPerson = forward && this.lastPerson !== null && this.lastPerson !== now.toMove;
      const pause = forward && before.awaiting === 'person' ? gestureMs : 0;
      this.gate.begin(newPerson ? (this.ui.handOverMs ?? gestureMs) : pause);
      this.handedTo.value = newPerson ? now.toMove : null;
      this.toldToWait = false;
    }
    this.lastPerson = now.awaiting === 'person' ? now.toMove : this.lastPerson;
  }

  private refuse(reason: Message): void {
    this.tell([reason], 'refusal');
    play(sounds.refused);
  }

  private send<T>(
    request: (position: Position) => Promise<Result<T>>,
    mayRepeat: (asked: Snapshot) => boolean = () => true,
  ): Promise<Result<T>> {
    const sent = this.queue.then(async () => {
      let result: Result<T>;
      let asked: Snapshot;
      // The computer may move while a request is on its way, making it stale. The update arrives before the refusal, so
      // the request is sent again with the new round.
      do {
        asked = this.snapshot;
        result = await request({ matchId: asked.matchId, round: asked.round });
      } while (!result.ok && result.code === 'stale' && this.snapshot !== asked && mayRepeat(asked));

      if (!result.ok) {
        this.refuse(result.reason);
      }
      return result;
    });
    this.queue = sent.catch(() => undefined);
    return sent;
  }
}
