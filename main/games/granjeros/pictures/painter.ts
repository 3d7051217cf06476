import fs from 'node:fs/promises';
import type { ServiceContext } from '#main/games/context.ts';
import { ensureFolder } from '#main/storage/durable.ts';
import { causeOf } from '#main/storage/messages.ts';
import { portraitOf, type Sitting } from '#shared/games/granjeros/art/looks.ts';
import { manyBytes, pictureBytes, sizeOf } from '#shared/games/granjeros/art/picture-space.ts';
import { sum } from '#shared/lists.ts';
import { translate } from '#shared/words/translate.ts';
import type { GranjerosMatch } from '../console';
import { say } from '../messages';
import { Album } from './album';
import { pictureJob } from './job';
import { momentsIn, picturesToCome, shotsAfter, shotsOf, sittingAt, type Shot } from './moments';
import { addPicture, highestNumber, pictureName, removeIfTorn } from './picture-files';

/** A picture to be drawn. */
interface Order {
  /** Null once its action is undone. */
  moment: number | null;
  readonly bytes: number;
  /** Left out of one that was missing on resuming, whose farm is read from the journal when its time comes. */
  readonly sitting?: Sitting;
}

/** Given for a match in a terminal, which asks nothing about pictures and waits for them all. */
export interface TerminalChoice {
  /** `--bitmaps`, as an absolute path. */
  readonly folder: string | null;
}

/** The window waits for this many missing pictures, as it does for new ones. More are left for another day if it closes. */
const mostAwaited = 20;

/**
 * Writes a match's bitmaps, one at a time and behind the game's back, beginning with any that are missing. Make it
 * before the first action. Numbers go on from the highest in the folder, so nothing is overwritten, and games that share
 * one stay in order. `context.disk.flush()` waits for the pictures so far.
 */
export class Painter {
  /** Resolves once the missing pictures are in the queue. */
  readonly album: Promise<Album>;
  private queue: Order[] = [];
  private work: Promise<unknown> = Promise.resolve();
  private busy = 0;
  /** `held` is waiting for the player to choose, and `catchingUp` is drawing more than the window waits for. */
  private mode: 'usual' | 'catchingUp' | 'held' = 'usual';
  /** The moments before this one were played before the match came to the table, and are still in force. */
  private inherited: number;
  private lastNumber: number | undefined;
  private reported = false;

  /** `earlier` painted this match when it was last on the table, and may still be at it. */
  constructor(
    private readonly match: GranjerosMatch,
    private readonly context: ServiceContext,
    private readonly terminal?: TerminalChoice,
    earlier?: Painter,
  ) {
    this.inherited = momentsIn(match);
    this.album = this.prepare(match.record.timeline.all.length === 0, earlier);
    this.follow();
    this.wake();
  }

  /** Whether its match has left the table, and it has nothing more to do. */
  get finished(): boolean {
    return this.left && this.busy === 0;
  }

  get missing(): { count: number; bytes: number; held: boolean } {
    return { count: this.queue.length, bytes: sum(this.queue.map(({ bytes }) => bytes)), held: this.mode === 'held' };
  }

  /** Lets the pictures that were held be drawn. */
  release(): void {
    this.mode = this.mode === 'held' ? 'catchingUp' : this.mode;
    this.wake();
  }

  /** Drops the queue, and resolves once nothing is being written. What was dropped is drawn on resuming. */
  async stop(): Promise<void> {
    await this.album;
    this.queue = [];
    this.mode = 'usual';
    await this.work;
  }

  /** Gives up for good the pictures that were missing on resuming, if they are held. */
  async skip(): Promise<void> {
    const album = await this.album;
    if (this.mode === 'held') {
      this.queue = this.queue.filter(({ sitting }) => sitting);
      this.mode = 'usual';
      await album.update({ next: this.nextMoment(), writing: null });
      this.wake();
    }
  }

  /** Deletes the pictures so far, and gives up those still to be drawn. Throws `Refused`. */
  async clear(): Promise<void> {
    const album = await this.album;
    this.queue = [];
    this.mode = 'usual';
    const cleared = this.work.then(() => album.clear(this.nextMoment()));
    this.work = cleared.catch(() => undefined);
    await cleared;
  }

  /** A match's signal is replaced at every change, and stays aborted only once it is closed. */
  private get left(): boolean {
    return this.match.signal.aborted;
  }

  private nextMoment(): number {
    return this.queue.find(({ moment }) => moment !== null)?.moment ?? momentsIn(this.match);
  }

  private async prepare(untouched: boolean, earlier: Painter | undefined): Promise<Album> {
    await earlier?.stop();
    // The note lies with the save, which a seated player may have resumed from its owner's folder.
    const owner = this.match.record.header.owner ?? this.context.owner;
    const album = await Album.take({ ...this.context, owner }, this.match.id);
    if (!album.note && !this.terminal && picturesToCome(this.match).large) {
      // A box, a restart, a flag or a file starts a game with no new-game screen to give the estimate.
      this.context.notice(picturesToCome(this.match).words);
    }
    const folder = await this.chooseFolder(album);
    const missing = (await this.missingShots(album, untouched)).filter(({ moment }) => moment < this.inherited);
    this.queue = [...missing.map(({ moment, bytes }): Order => ({ moment, bytes })), ...this.queue];
    const chosen = [...new Set([...(album.note?.chosen ?? []), ...(folder === null ? [] : [folder])])];
    void album.update({ folder, chosen, next: this.nextMoment(), writing: null });

    const bytes = sum(missing.map((shot) => shot.bytes));
    if (missing.length > mostAwaited || (bytes >= manyBytes && !untouched)) {
      this.mode = this.terminal ? 'usual' : bytes >= manyBytes ? 'held' : 'catchingUp';
      const told = this.mode === 'held' ? 'manyMissing' : 'drawingMissing';
      this.context.notice(say(told, { count: missing.length, size: sizeOf(bytes) }));
    }
    return album;
  }

  /** A remembered folder that has gone is not made again: it may be on a drive that is unplugged. */
  private async chooseFolder({ note }: Album): Promise<string | null> {
    if (this.terminal?.folder) {
      // If it cannot be made, the first picture reports that.
      await ensureFolder(this.terminal.folder).catch(() => undefined);
      return this.terminal.folder;
    }
    if (note?.folder && !(await fs.stat(note.folder).catch(() => null))?.isDirectory()) {
      this.context.notice(say('folderGone'));
      return null;
    }
    return note?.folder ?? null;
  }

  private async missingShots(album: Album, untouched: boolean): Promise<Shot[]> {
    const { note } = album;
    const shots = shotsOf(this.match);
    const files = await album.pictures(this.terminal?.folder);
    const last = note ? files.find(({ name }) => name === note.writing) : files.at(-1);
    const torn = last !== undefined && (await removeIfTorn(last).catch(() => false));
    if (note) {
      return shots.filter(({ moment }) => moment >= (note.next ?? Infinity)).slice(last && !torn ? 1 : 0);
    }
    // A game in mid-play with no picture and no note is a copy. Its earlier pictures are the original's.
    return last || untouched ? shotsAfter(shots, torn ? files.slice(0, -1) : files) : [];
  }

  private follow(): void {
    const { match } = this;
    const { timeline, header } = match.record;
    let before = { step: timeline.step, state: match.state };
    match.subscribe(() => {
      if (timeline.step < before.step) {
        this.undone(momentsIn(match));
      } else if (timeline.step > before.step) {
        const moment = momentsIn(match) - 1;
        const sitting = sittingAt(match, moment, (step) => (step === timeline.step ? match.state : before.state));
        if (sitting) {
          this.queue.push({ moment, sitting, bytes: pictureBytes(header.setup, sitting.farm.fields.length) });
          this.wake();
        }
      }
      before = { step: timeline.step, state: match.state };
    });
  }

  /** Other actions will take the moments from `first` on, and must not pass for drawn. */
  private undone(first: number): void {
    this.inherited = Math.min(this.inherited, first);
    for (const order of this.queue.filter(({ moment }) => moment !== null && moment >= first)) {
      order.moment = null;
    }
    void this.album.then((album) => (album.note?.next ?? 0) >= first && album.update({ next: first, writing: null }));
  }

  private wake(): void {
    this.busy++;
    this.work = this.work.then(() => this.paintQueue()).finally(() => this.busy--);
    // So that closing the app waits for it, as it does for a save.
    void this.context.disk.update(`pictures of ${this.match.id}`, async () => {
      await this.album;
      await (this.mode === 'usual' && this.work);
    });
  }

  /** A picture that fails stays first in the queue, and is tried again when the next one comes, or on resuming. */
  private async paintQueue(): Promise<void> {
    const album = await this.album;
    const mayGoOn = () => this.mode === 'usual' || (this.mode === 'catchingUp' && !this.left);
    for (let order = this.queue[0]; order && mayGoOn(); order = this.queue[0]) {
      const painted = this.paint(album, order);
      void this.context.disk.update(`a picture of ${this.match.id}`, async () => void (await painted));
      if (!(await painted)) {
        return;
      }
      this.mode = this.queue.length === 0 ? 'usual' : this.mode;
    }
  }

  /** Takes an order off the queue once its file is written. False if that fails. */
  private async paint(album: Album, order: Order): Promise<boolean> {
    try {
      const sitting = order.sitting ?? this.fromJournal(order.moment);
      await (sitting && this.write(album, order, sitting));
    } catch (error) {
      if (!this.reported) {
        this.reported = true;
        this.context.notice(say('notWritten', { cause: causeOf(error) }));
      }
      return false;
    }
    if (this.queue[0] === order) {
      this.queue.shift();
      await (this.queue.length === 0 && album.update({ next: this.nextMoment(), writing: null }));
    }
    return true;
  }

  private fromJournal(moment: number | null): Sitting | null {
    const stateAt = (step: number) => {
      const state = this.match.record.stateAt(step);
      return state.ok ? state.value : null;
    };
    return moment === null ? null : sittingAt(this.match, moment, stateAt);
  }

  private async write(album: Album, order: Order, sitting: Sitting): Promise<void> {
    const { language, jobs } = this.context;
    for (let added = false; !added;) {
      const number = (this.lastNumber ??= await highestNumber(album.folder)) + 1;
      const name = pictureName(number, sitting.farm.turn, translate(sitting.name, language), this.match.id);
      const portrait = portraitOf(this.match.record.header.setup, sitting, number, language);
      const [bytes] = await Promise.all([
        jobs.run(pictureJob, portrait, { background: true }),
        order.moment !== null && album.update({ next: order.moment, writing: name }),
      ]);
      added = await addPicture(album.folder, name, bytes);
      this.lastNumber = number;
    }
  }
}
