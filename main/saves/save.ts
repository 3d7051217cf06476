import type { AppendLog } from '#main/storage/append-log.ts';
import type { Actor } from '#shared/contract/game.ts';
import { unwrap } from '#shared/result.ts';
import { changeBetween } from './change';
import type { GameRecord } from './game-record';
import type { Entry, Happening } from './journal-format';

/** A checkpoint is due once the entries since the last are this many times its size, so the cost per action is flat. */
const checkpointRatio = 4;
const leastBytesBetweenCheckpoints = 16_000;

/** A game that is being written: its record, its present state and its journal, kept in step. */
export class Save<Setup = unknown, State = unknown, Action = unknown, View = unknown> {
  private current: State;
  private bytesSinceCheckpoint = 0;
  private checkpointBytes = 0;

  constructor(
    readonly record: GameRecord<Setup, State, Action, View>,
    readonly log: AppendLog,
    private readonly now: () => number,
  ) {
    this.current = unwrap(record.stateAt(record.timeline.step));
    this.noteEnding();
  }

  get state(): State {
    return this.current;
  }

  /** `ms` is the time spent playing so far. */
  note(happening: Happening, ms = this.record.elapsedMs): void {
    this.write({ ...happening, at: this.now(), ms: Math.round(ms) });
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
    this.note({ type: 'action', by, action, change: changeBetween(this.current, next) }, ms);
    this.current = next;
    if (this.bytesSinceCheckpoint > Math.max(leastBytesBetweenCheckpoints, checkpointRatio * this.checkpointBytes)) {
      this.checkpoint(ms);
    }
  }

  rewind(step: number, ms: number): void {
    this.current = unwrap(this.record.stateAt(step));
    this.note({ type: 'rewind', step }, ms);
  }

  pause(ms: number): void {
    this.checkpoint(ms);
  }

  checkpoint(ms: number): void {
    this.note({ type: 'checkpoint', state: this.current }, ms);
  }

  private write(entry: Entry): void {
    if (!this.record.take(entry)) {
      throw new Error(`A ${entry.type} entry does not fit the journal`);
    }
    const line = JSON.stringify(entry);
    this.bytesSinceCheckpoint += line.length;
    if (entry.type === 'checkpoint') {
      this.checkpointBytes = line.length;
      this.bytesSinceCheckpoint = 0;
    }
    void this.log.append(line, { expendable: entry.type === 'checkpoint' });
  }
}
