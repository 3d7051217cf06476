import { createHash } from 'node:crypto';
import { seatOf, type Game, type Played, type SeatResult } from '#shared/contract/game.ts';
import { seatName } from '#shared/contract/messages.ts';
import { patched, type Patch } from '#shared/contract/patch.ts';
import { noPass, passOf, type Seat } from '#shared/contract/seat.ts';
import type { MatchKind } from '#shared/contract/snapshot.ts';
import { itemAt } from '#shared/lists.ts';
import { refuse, ok, type Result } from '#shared/result.ts';
import { withNames, type Message } from '#shared/words/message.ts';
import type { Entry, Header } from './journal-format';
import { say } from './messages';
import { Timeline } from './timeline';

interface Recorded<Action> extends Played<Action> {
  readonly patch: Patch;
  /** Time spent playing until then. */
  readonly ms: number;
}

/** A game's first ending, which is the one that statistics count. Results are null if it was abandoned. */
export interface Ending {
  readonly at: number;
  readonly ms: number;
  readonly results: readonly SeatResult[] | null;
}

/** All that a journal says, in memory. Loading and playing both build it by `take`, so they cannot disagree. */
export class GameRecord<Setup = unknown, State = unknown, Action = unknown, View = unknown> {
  readonly timeline = new Timeline<Recorded<Action>>();
  readonly assisted = new Set<number>();
  /** The ids of the devices' requests that have been carried out. */
  readonly requests = new Set<string>();
  /** Who sits where now, a crowd's newcomers too. The header has who began, and results go by that. */
  seats: readonly Seat[];
  /** How many times the game has been played on, taken back or resigned, and how many of those were rewinds. */
  changes = 0;
  rewinds = 0;
  name: string | null = null;
  resigned: number | null = null;
  ending: Ending | null = null;
  elapsedMs = 0;
  /** When it was last played. */
  updated: number;
  /** How many actions people have played, undone ones included. Where no person sits, the computer's count. */
  moves = 0;
  /** Release 0.2.0 went on in the same journal after an ending was undone. That ending counts, and the rest is practice. */
  private reopened = false;
  private readonly lastOnDevice = new Map<number, Seat>();

  constructor(
    readonly game: Game<Setup, State, Action, View>,
    readonly header: Header & { readonly setup: Setup },
  ) {
    this.updated = header.created;
    this.seats = header.seats;
  }

  get kind(): MatchKind {
    if (this.header.imported !== undefined) {
      return 'imported';
    }
    return this.header.practice || this.reopened ? 'practice' : 'normal';
  }

  get abandoned(): boolean {
    return this.ending?.results === null;
  }

  /** Nobody has moved in it, named it, ended it or brought it from a file, so there is nothing to come back to. */
  get untouched(): boolean {
    const { movesBefore = 0, imported } = this.header;
    return this.moves === movesBefore && this.name === null && this.ending === null && imported === undefined;
  }

  /** Whether restarting or deleting it now would leave it unfinished after a move. */
  get inMidPlay(): boolean {
    return this.ending === null && this.moves > (this.header.movesBefore ?? 0) && this.header.keptFrom === undefined;
  }

  /** By seat, the player whose statistics get the result; null where it counts for nobody. */
  get countsFor(): (string | null)[] {
    const { seats, practice, imported, keptFrom } = this.header;
    const counts = !practice && imported === undefined && keptFrom === undefined;
    return seats.map((seat) => (counts && seat.kind === 'person' ? (seat.player ?? null) : null));
  }

  /**
   * The seats of a rematch. The keyboard and the computer only stand in, so a seat goes back to whoever began in it, or
   * to its last guest unless they now have another.
   */
  get regulars(): Seat[] {
    if (this.game.crowd) {
      return [...this.seats];
    }
    return this.header.seats.map((first, seat) => {
      const [now, last] = [itemAt(this.seats, seat), this.lastOnDevice.get(seat) ?? first];
      if (passOf(now) !== undefined) {
        return now;
      }
      if (passOf(first) === undefined) {
        return first;
      }
      const isFree = passOf(last) !== noPass && this.seats.every((other) => passOf(other) !== passOf(last));
      return isFree ? last : { kind: 'person' };
    });
  }

  /** Whether restarting or deleting it now would show as an abandoned game in someone's statistics. */
  get wouldCountAsAbandoned(): boolean {
    return this.inMidPlay && this.countsFor.some(Boolean);
  }

  /** The same for every copy of a game that stands at the same move, whatever its id, name and owner. */
  get position(): string {
    const { game, seed, created } = this.header;
    const actions = this.timeline.played.map(({ action }) => action);
    return createHash('sha256')
      .update(JSON.stringify([game, seed, created, actions, this.resigned]))
      .digest('hex');
  }

  /** A message with each seat that it refers to replaced by that seat's name. */
  named(message: Message): Message {
    return withNames(message, (seat) => seatName(this.seats, seat));
  }

  /** False, and nothing changes, for an entry that cannot follow the ones before it. */
  take(entry: Entry): boolean {
    const index = 'by' in entry ? seatOf(entry.by) : 'seat' in entry ? entry.seat : null;
    const isNewcomer = entry.type === 'seated' && this.game.crowd && index === this.seats.length;
    const seat = index === null || isNewcomer ? null : this.seats[index];
    if (seat === undefined) {
      return false;
    }
    switch (entry.type) {
      case 'checkpoint':
        this.timeline.checkpoint(entry.state);
        break;
      case 'action': {
        const action = this.game.schemas.action.safeParse(entry.action);
        if (!action.success) {
          return false;
        }
        const automatic = seat?.kind === 'computer' || entry.by === 'clock';
        this.timeline.add({ by: entry.by, automatic, action: action.data, patch: entry.patch, ms: entry.ms });
        this.moves += Number(!automatic || this.header.seats.every(({ kind }) => kind === 'computer'));
        this.playOn();
        break;
      }
      case 'rewind':
        if (!this.timeline.moveTo(entry.step)) {
          return false;
        }
        this.resigned = null;
        this.rewinds++;
        this.playOn();
        break;
      case 'paused':
        break;
      case 'assisted':
        this.assisted.add(entry.seat);
        break;
      case 'resigned':
        this.resigned = entry.seat;
        break;
      case 'seated':
        this.seats = this.seats.toSpliced(entry.seat, 1, entry.sitter);
        if (passOf(entry.sitter) !== undefined) {
          this.lastOnDevice.set(entry.seat, entry.sitter);
        }
        break;
      case 'ended':
      case 'abandoned':
        this.ending ??= { at: entry.at, ms: entry.ms, results: entry.type === 'ended' ? entry.results : null };
        break;
      case 'named':
        this.name = entry.name;
        return true;
    }
    if (entry.type === 'action' || entry.type === 'rewind' || entry.type === 'resigned') {
      this.changes++;
      if (entry.request !== undefined) {
        this.requests.add(entry.request);
      }
    }
    this.elapsedMs = entry.ms;
    this.updated = entry.at;
    return true;
  }

  private playOn(): void {
    this.ending = this.abandoned ? null : this.ending;
    this.reopened = this.ending !== null;
  }

  /** The state after that many actions, checked: the journal may have come from anywhere. */
  stateAt(step: number): Result<State> {
    try {
      const { game, header } = this;
      const stored = this.timeline.stateAt(step, (before, { patch }) => patched(before, patch));
      const state = game.schemas.state(header.setup).parse(stored);
      const { length: seats } = this.seats;
      const fitsTheSeats =
        game.awaited(state).every((seat) => seat < seats) &&
        (game.results(header.setup, state)?.length ?? seats) === seats;
      return fitsTheSeats ? ok(state) : refuse(say('damagedStep', { step }));
    } catch {
      return refuse(say('damagedStep', { step }));
    }
  }

  /** The entry that the journal lacks, if this state is the game's first ending. A crash can come between the two. */
  endingDue(state: State): Entry | null {
    const results = this.ending ? null : this.resultsIn(state);
    return results && { type: 'ended', results, at: this.updated, ms: this.elapsedMs };
  }

  /** Each seat's result in this state, with a resignation and any help counted in; null while the game goes on. */
  resultsIn(state: State): readonly SeatResult[] | null {
    const byResigning = (): SeatResult[] =>
      this.header.seats.map((_, seat) => ({
        outcome: seat === this.resigned ? 'lost' : 'won',
        score: null,
        assisted: false,
      }));
    const results = this.resigned === null ? this.game.results(this.header.setup, state) : byResigning();
    return (
      results?.map((result, seat) => ({ ...result, assisted: result.assisted || this.assisted.has(seat) })) ?? null
    );
  }
}
