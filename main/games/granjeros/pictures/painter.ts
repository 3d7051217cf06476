import fs from 'node:fs/promises';
import { setTimeout as wait } from 'node:timers/promises';
import type { ServiceContext } from '#main/games/context.ts';
import { ensureFolder } from '#main/storage/durable.ts';
import { causeOf } from '#main/storage/messages.ts';
import { portraitOf, type FarmSnapshot } from '#shared/games/granjeros/art/looks.ts';
import { manyBytes, pictureBytes, sizeOf } from '#shared/games/granjeros/art/picture-space.ts';
import { sum } from '#shared/lists.ts';
import { translate } from '#shared/words/translate.ts';
import type { GranjerosMatch } from '../console';
import { say } from '../messages';
import { Album } from './album';
import { pictureJob } from './job';
import { momentsIn, picturesToCome, shotsAfter, shotsOf, snapshotAt, type Shot } from './moments';
import { addPicture, highestNumber, pictureName, removeIfTruncated } from './picture-files';

/** A picture waiting in the queue. */
interface QueuedPicture {
  /** Null once its action is undone. */
  moment: number | null;
  readonly bytes: number;
  /** What to draw. Absent for a picture found missing on resuming, whose farm is rebuilt from the journal. */
  readonly snapshot?: FarmSnapshot;
}

/** Options for a match played in a terminal, which never asks before drawing, and waits for every picture on exit. */
export interface TerminalChoice {
  /** `--bitmaps`, as an absolute path. */
  readonly folder: string | null;
}

/** Closing the window waits for up to this many missing pictures. A longer backlog goes on at the next resume. */
const maxBacklogOnClose = 20;
/** Drawing keeps a core busy, so a move is first given time to reach the screens. */
const headStartMs = 30;

/**
 * Writes a match's bitmaps in the background, one at a time, starting with any that are missing. Create it before the
 * first action. File numbers continue from the highest in the folder, so nothing is overwritten and games that share a
 * folder stay in order. `context.disk.flush()` waits for the pictures queued so far.
 */
export class Painter {
  /** Resolves once the missing pictures are in the queue. */
  readonly album: Promise<Album>;
  private queue: QueuedPicture[] = [];
  private work: Promise<unknown> = Promise.resolve();
  private busy = 0;
  /** `held`: waiting for the player's go-ahead. `catchingUp`: drawing a backlog that quitting does not wait for. */
  private mode: 'usual' | 'catchingUp' | 'held' = 'usual';
  /** The number of moments that the match had when it was started or resumed, less any undone since. */
  private initialMoments: number;
  private lastNumber: number | undefined;
  private failureReported = false;

  /** `previous` is the painter from the last time that this match was in play, which may still be writing. */
  constructor(
    private readonly match: GranjerosMatch,
    private readonly context: ServiceContext,
    private readonly terminal?: TerminalChoice,
    previous?: Painter,
  ) {
    this.initialMoments = momentsIn(match);
    this.album = this.prepare(match.record.timeline.all.length === 0, previous);
    this.subscribeToMatch();
    this.schedulePainting();
  }

  /** Whether the match has been put away and no drawing is under way. */
  get finished(): boolean {
    return this.isPutAway && this.busy === 0;
  }

  get missing(): { count: number; bytes: number; held: boolean } {
    return { count: this.queue.length, bytes: sum(this.queue.map(({ bytes }) => bytes)), held: this.mode === 'held' };
  }

  /** Starts drawing the missing pictures that were held for the player's choice. */
  release(): void {
    this.mode = this.mode === 'held' ? 'catchingUp' : this.mode;
    this.schedulePainting();
  }

  /** Drops the queue, and resolves once nothing is being written. What was dropped is drawn on resuming. */
  async stop(): Promise<void> {
    await this.album;
    this.queue = [];
    this.mode = 'usual';
    await this.work;
  }

  /** If the missing pictures are held for the player's choice, skips them permanently. */
  async skip(): Promise<void> {
    const album = await this.album;
    if (this.mode === 'held') {
      this.queue = this.queue.filter(({ snapshot }) => snapshot);
      this.mode = 'usual';
      await album.update({ next: this.nextMoment(), writing: null });
      this.schedulePainting();
    }
  }

  /** Deletes the pictures written so far, and drops those still queued. Throws `Refused`. */
  async clear(): Promise<void> {
    const album = await this.album;
    this.queue = [];
    this.mode = 'usual';
    const cleared = this.work.then(() => album.clear(this.nextMoment()));
    this.work = cleared.catch(() => undefined);
    await cleared;
  }

  /** Whether the match has been put away. Its signal is replaced at every change, so only then does it stay aborted. */
  private get isPutAway(): boolean {
    return this.match.signal.aborted;
  }

  private nextMoment(): number {
    return this.queue.find(({ moment }) => moment !== null)?.moment ?? momentsIn(this.match);
  }

  private async prepare(isNewGame: boolean, previous: Painter | undefined): Promise<Album> {
    await previous?.stop();
    // The note is in the folder of the save's owner, who may not be the player who resumed the match.
    const owner = this.match.record.header.owner ?? this.context.owner;
    const album = await Album.take({ ...this.context, owner }, this.match.id);
    if (!album.note && !this.terminal && picturesToCome(this.match).large) {
      // Warn of the disk space here too, since a game can start without the new-game screen, which shows the estimate.
      this.context.notice(picturesToCome(this.match).words);
    }
    const folder = await this.chooseFolder(album);
    const missing = (await this.missingShots(album, isNewGame)).filter(({ moment }) => moment < this.initialMoments);
    this.queue = [...missing.map(({ moment, bytes }): QueuedPicture => ({ moment, bytes })), ...this.queue];
    const chosen = [...new Set([...(album.note?.chosen ?? []), ...(folder === null ? [] : [folder])])];
    void album.update({ folder, chosen, next: this.nextMoment(), writing: null });

    const bytes = sum(missing.map((shot) => shot.bytes));
    if (missing.length > maxBacklogOnClose || (bytes >= manyBytes && !isNewGame)) {
      this.mode = this.terminal ? 'usual' : bytes >= manyBytes ? 'held' : 'catchingUp';
      const told = this.mode === 'held' ? 'manyMissing' : 'drawingMissing';
      this.context.notice(say(told, { count: missing.length, size: sizeOf(bytes) }));
    }
    return album;
  }

  /** A remembered folder that no longer exists is not recreated, since it may be on an unplugged drive. */
  private async chooseFolder({ note }: Album): Promise<string | null> {
    if (this.terminal?.folder) {
      // If the folder cannot be created, writing the first picture reports the error.
      await ensureFolder(this.terminal.folder).catch(() => undefined);
      return this.terminal.folder;
    }
    if (note?.folder && !(await fs.stat(note.folder).catch(() => null))?.isDirectory()) {
      this.context.notice(say('folderGone'));
      return null;
    }
    return note?.folder ?? null;
  }

  private async missingShots(album: Album, isNewGame: boolean): Promise<Shot[]> {
    const { note } = album;
    const shots = shotsOf(this.match);
    const files = await album.pictures(this.terminal?.folder);
    const last = note ? files.find(({ name }) => name === note.writing) : files.at(-1);
    const truncated = last !== undefined && (await removeIfTruncated(last).catch(() => false));
    if (note) {
      return shots.filter(({ moment }) => moment >= (note.next ?? Infinity)).slice(last && !truncated ? 1 : 0);
    }
    // A game under way with no pictures and no note is a copy. Its earlier pictures stay with the original.
    return last || isNewGame ? shotsAfter(shots, truncated ? files.slice(0, -1) : files) : [];
  }

  private subscribeToMatch(): void {
    const { match } = this;
    const { timeline, header } = match.record;
    let before = { step: timeline.step, state: match.state };
    match.subscribe(() => {
      if (timeline.step < before.step) {
        this.handleUndo(momentsIn(match));
      } else if (timeline.step > before.step) {
        const moment = momentsIn(match) - 1;
        const snapshot = snapshotAt(match, moment, (step) => (step === timeline.step ? match.state : before.state));
        if (snapshot) {
          this.queue.push({ moment, snapshot, bytes: pictureBytes(header.setup, snapshot.farm.fields.length) });
          this.schedulePainting();
        }
      }
      before = { step: timeline.step, state: match.state };
    });
  }

  /** After an undo, new actions will reuse the moments from `first` on, so those must not count as drawn. */
  private handleUndo(first: number): void {
    this.initialMoments = Math.min(this.initialMoments, first);
    for (const queued of this.queue.filter(({ moment }) => moment !== null && moment >= first)) {
      queued.moment = null;
    }
    void this.album.then((album) => (album.note?.next ?? 0) >= first && album.update({ next: first, writing: null }));
  }

  private schedulePainting(): void {
    const headStart = this.busy++ === 0 && !this.terminal && wait(headStartMs);
    this.work = Promise.all([this.work, headStart])
      .then(() => this.paintQueue())
      .finally(() => this.busy--);
    // Register the work as a pending write, so that closing the app waits for it as it does for a save.
    void this.context.disk.update(`pictures of ${this.match.id}`, async () => {
      await this.album;
      await (this.mode === 'usual' && this.work);
    });
  }

  /** A picture that fails stays first in the queue, and is tried again when the next one comes, or on resuming. */
  private async paintQueue(): Promise<void> {
    const album = await this.album;
    const mayContinue = () => this.mode === 'usual' || (this.mode === 'catchingUp' && !this.isPutAway);
    for (let queued = this.queue[0]; queued && mayContinue(); queued = this.queue[0]) {
      const painted = this.paint(album, queued);
      void this.context.disk.update(`a picture of ${this.match.id}`, async () => void (await painted));
      if (!(await painted)) {
        return;
      }
      this.mode = this.queue.length === 0 ? 'usual' : this.mode;
    }
  }

  /** Draws a queued picture and removes it from the queue. False, leaving it queued, if that fails. */
  private async paint(album: Album, queued: QueuedPicture): Promise<boolean> {
    try {
      const snapshot = queued.snapshot ?? this.fromJournal(queued.moment);
      await (snapshot && this.write(album, queued, snapshot));
    } catch (error) {
      if (!this.failureReported) {
        this.failureReported = true;
        this.context.notice(say('notWritten', { cause: causeOf(error) }));
      }
      return false;
    }
    if (this.queue[0] === queued) {
      this.queue.shift();
      await (this.queue.length === 0 && album.update({ next: this.nextMoment(), writing: null }));
    }
    return true;
  }

  private fromJournal(moment: number | null): FarmSnapshot | null {
    const stateAt = (step: number) => {
      const state = this.match.record.stateAt(step);
      return state.ok ? state.value : null;
    };
    return moment === null ? null : snapshotAt(this.match, moment, stateAt);
  }

  private async write(album: Album, queued: QueuedPicture, snapshot: FarmSnapshot): Promise<void> {
    const { language, jobs } = this.context;
    for (let added = false; !added;) {
      const number = (this.lastNumber ??= await highestNumber(album.folder)) + 1;
      const name = pictureName(number, snapshot.farm.turn, translate(snapshot.name, language), this.match.id);
      const portrait = portraitOf(this.match.record.header.setup, snapshot, number, language);
      const [bytes] = await Promise.all([
        jobs.run(pictureJob, portrait, { background: true }),
        queued.moment !== null && album.update({ next: queued.moment, writing: name }),
      ]);
      added = await addPicture(album.folder, name, bytes);
      this.lastNumber = number;
    }
  }
}
