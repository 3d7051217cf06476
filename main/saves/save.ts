import type { AppendLog } from '#main/storage/append-log.ts';
import { wholeLines } from '#main/storage/format.ts';
import type { Actor } from '#shared/contract/game.ts';
import { patchBetween } from '#shared/contract/patch.ts';
import { unwrap } from '#shared/result.ts';
import type { GameRecord } from './game-record';
import { isLineOf, lineOf, type Entry, type Happening } from './journal-format';

/** A checkpoint is due once the entries since the last are this many times its size, so the cost per action is flat. */
const checkpointRatio = 4;
const leastBytesBetweenCheckpoints = 16_000;

/** A saved game as it was read: what its journal says, the state that it stands at, and the journal's text. */
export interface Journal {
  readonly record: GameRecord;
  readonly state: unknown;
  readonly text: string;
}

/** A game that is being written: its record, its present state and its journal, kept in step. */
export class Save<Setup = unknown, State = unknown, Action = unknown, View = unknown> {
  private current: State;
  private bytesSinceCheckpoint = 0;
  private checkpointBytes = 0;
  private endsPaused = false;
  private request: string | undefined;

  constructor(
    readonly record: GameRecord<Setup, State, Action, View>,
    readonly log: AppendLog,
    private readonly now: () => number,
  ) {
    this.current = unwrap(record.stateAt(record.timeline.step));
    wholeLines(log.text).forEach((line) => this.count(line));
    this.noteEnding();
  }

  get state(): State {
    return this.current;
  }

  get text(): string {
    return this.log.text;
  }

  /** `ms` is the time spent playing so far. */
  note(happening: Happening, ms = this.record.elapsedMs): void {
    this.write({ ...happening, at: this.now(), ms: Math.round(ms) });
  }

  /** Does the work unless a request with this id has been carried out, even before a restart. */
  once(request: string, work: () => void): void {
    if (!this.record.requests.has(request)) {
      this.request = request;
      try {
        work();
      } finally {
        this.request = undefined;
      }
    }
  }

  /** True if the game has just come to its first ending, which is now in the journal. */
  noteEnding(): boolean {
    const ended = this.record.endingDue(this.current);
    if (ended) {
      this.write(ended);
    }
    return ended !== null;
  }

  play(by: Actor, action: Action, next: State, ms: number): void {
    this.note({ type: 'action', by, action, patch: patchBetween(this.current, next), request: this.request }, ms);
    this.current = next;
    if (this.bytesSinceCheckpoint > Math.max(leastBytesBetweenCheckpoints, checkpointRatio * this.checkpointBytes)) {
      this.note({ type: 'checkpoint', state: next }, ms);
    }
  }

  rewind(step: number, ms: number): void {
    this.current = unwrap(this.record.stateAt(step));
    this.note({ type: 'rewind', step, request: this.request }, ms);
  }

  resign(seat: number, ms: number): void {
    this.note({ type: 'resigned', seat, request: this.request }, ms);
  }

  private write(entry: Entry): void {
    if (!this.record.take(entry)) {
      throw new Error(`A ${entry.type} entry does not fit the journal`);
    }
    const line = lineOf(entry);
    const pauses = entry.type === 'paused';
    // So that a game can be opened and left any number of times, keep its playing time, and not grow.
    void this.log.append(line, { expendable: pauses, replacesLast: pauses && this.endsPaused });
    this.count(line);
  }

  private count(line: string): void {
    this.endsPaused = isLineOf('paused', line);
    this.bytesSinceCheckpoint += line.length;
    if (isLineOf('checkpoint', line)) {
      [this.checkpointBytes, this.bytesSinceCheckpoint] = [line.length, 0];
    }
  }
}
