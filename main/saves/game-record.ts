import type { Game, SeatResult } from '../../shared/game/contract';
import { refuse, ok, type Result } from '../../shared/result';
import type { Entry, Header } from './journal-format';
import { say } from './messages';
import { Timeline } from './timeline';

/** How a game first ended, which is how it counts. Results are null if it was abandoned. */
export interface Ending {
  readonly at: number;
  readonly ms: number;
  readonly results: readonly SeatResult[] | null;
}

/** All that a journal says, in memory. Loading and playing both build it by `take`, so they cannot disagree. */
export class GameRecord<Setup = unknown, State = unknown, Action = unknown, View = unknown> {
  readonly timeline = new Timeline<Action>();
  readonly assisted = new Set<number>();
  name: string | null = null;
  resigned: number | null = null;
  ending: Ending | null = null;
  elapsedMs = 0;
  /** When it was last played. */
  updated: number;

  constructor(
    readonly game: Game<Setup, State, Action, View>,
    readonly header: Header & { readonly setup: Setup },
  ) {
    this.updated = header.created;
  }

  /** False, and nothing changes, for an entry that cannot follow the ones before it. */
  take(entry: Entry): boolean {
    const seat = 'seat' in entry ? this.header.seats[entry.seat] : null;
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
        const byComputer = seat?.kind === 'computer';
        this.timeline.add({ seat: entry.seat, byComputer, action: action.data, change: entry.change, ms: entry.ms });
        break;
      }
      case 'rewind':
        if (!this.timeline.moveTo(entry.step)) {
          return false;
        }
        this.resigned = null;
        break;
      case 'assisted':
        this.assisted.add(entry.seat);
        break;
      case 'resigned':
        this.resigned = entry.seat;
        break;
      case 'ended':
      case 'abandoned':
        this.ending ??= { at: entry.at, ms: entry.ms, results: entry.type === 'ended' ? entry.results : null };
        break;
      case 'named':
        this.name = entry.name;
        return true;
    }
    this.elapsedMs = entry.ms;
    this.updated = entry.at;
    return true;
  }

  /** The state after that many actions, checked: the journal may have come from anywhere. */
  stateAt(step: number): Result<State> {
    try {
      const state = this.game.schemas.state.parse(this.timeline.stateAt(step));
      const { length: seats } = this.header.seats;
      const fitsTheSeats =
        (this.game.toMove(state) ?? 0) < seats && (this.game.results(state)?.length ?? seats) === seats;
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
    const results = this.resigned === null ? this.game.results(state) : byResigning();
    return (
      results?.map((result, seat) => ({ ...result, assisted: result.assisted || this.assisted.has(seat) })) ?? null
    );
  }
}
