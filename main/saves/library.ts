import fs from 'node:fs/promises';
import { basename, join } from 'node:path';
import { AppendLog, type LogOptions } from '#main/storage/append-log.ts';
import type { Disk } from '#main/storage/disk.ts';
import { FileLock } from '#main/storage/file-lock.ts';
import { guestId, picturesFolder } from '#main/storage/folders.ts';
import { Foreign, recover, type Recovered } from '#main/storage/recover.ts';
import type { Game } from '#shared/contract/game.ts';
import { Refused, unwrap } from '#shared/result.ts';
import { splitContent, writeContent } from './content';
import type { GameRecord } from './game-record';
import { lineOf, withHeader, type Header } from './journal-format';
import { say, whyNotShown } from './messages';
import { readJournal, type JournalSources } from './read-journal';
import { Save, type Journal } from './save';
import { SaveIndex } from './save-index';
import { lastPlayedFirst, summaryOf, type SaveSummary } from './summary';

interface Holding {
  readonly save: Save;
  readonly lock: FileLock;
  users: number;
}

const missing = () => new Refused(say('noSuchSave'), 'missing');

/** What was read of a save, with the ending that a crash may have kept from being written. */
function journalOf({ found }: Recovered<GameRecord>): Journal & { endingWasDue: boolean } {
  if (!found) {
    throw missing();
  }
  const { value: record, text } = found;
  const state = unwrap(record.stateAt(record.timeline.step));
  const ended = record.endingDue(state);
  return { record, state, text, endingWasDue: ended !== null && record.take(ended) };
}

/**
 * Every player's saves. Each is reached through its owner's folder alone, which is what keeps them apart. Any program
 * may `read` a save. Only the one that has its lock may write it, from `create`, `add` or `open` until `release`.
 */
export class Library implements JournalSources {
  readonly homes: readonly string[];
  /** By path: saves in use, and those that the disk has not yet taken. Memory is the truth about these. */
  private readonly held = new Map<string, Holding>();
  /** The paths of saves whose files are still to be deleted. */
  private readonly deleting = new Set<string>();
  private readonly deleted = new WeakSet<Save>();
  private readonly indexes = new Map<string, SaveIndex>();
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(
    readonly disk: Disk,
    readonly games: readonly Game[],
    private readonly now: () => number,
  ) {
    this.homes = [disk.home];
  }

  /** Starts a journal. */
  create(header: Header & { owner: string }, state: unknown): Save {
    return this.add(`\n${lineOf({ type: 'checkpoint', state, at: header.created, ms: 0 })}\n`, header);
  }

  /** Stores a journal's entries under a new header, in that header's owner's library. */
  add(text: string, header: Header & { owner: string }): Save {
    const path = this.pathOf(header.owner, header.id);
    const record = readJournal(withHeader(text, header), basename(path), this)?.value;
    if (!record) {
      throw new Error(`A new ${header.game} journal does not meet its own schemas`);
    }
    const lock = this.lockOf(header.owner, header.id);
    const { stored, content } = splitContent(record.header, record.game);
    const log = new AppendLog(this.disk, path, withHeader(text, stored), this.logOptions(lock, content));
    const save = new Save(record, log, this.now);
    this.deleting.delete(path);
    this.held.set(path, { save, lock, users: 1 });
    void log.keep();
    return save;
  }

  isDeleting(save: Save): boolean {
    return this.deleting.has(save.log.path) || this.deleted.has(save);
  }

  indexOf(owner: string): SaveIndex {
    const index = this.indexes.get(owner) ?? new SaveIndex(this.disk, owner);
    this.indexes.set(owner, index);
    return index;
  }

  async has(owner: string, id: string): Promise<boolean> {
    const path = this.pathOf(owner, id);
    return !this.deleting.has(path) && (this.held.has(path) || (await this.indexOf(owner).ids()).has(id));
  }

  /** A save to look at. It takes no lock, and writes nothing. Throws `Refused` if there is none that can be read. */
  async read(owner: string, id: string): Promise<Journal> {
    const path = this.pathOf(owner, id);
    if (this.deleting.has(path)) {
      throw missing();
    }
    return this.held.get(path)?.save ?? journalOf(await this.recover(owner, id));
  }

  /** A save to write, with any damage repaired. Throws `Refused` as `read` does, and if another program has it open. */
  open(owner: string, id: string, lockOptions?: { wait: boolean }): Promise<Save> {
    const path = this.pathOf(owner, id);
    return this.inTurn(path, async () => {
      const holding = this.held.get(path);
      if (this.deleting.has(path)) {
        throw missing();
      }
      if (holding) {
        return this.retain(holding.save);
      }
      const lock = this.lockOf(owner, id);
      // On a full or read-only disk play goes on with no lock, which is asked for again before each write.
      if (!(await lock.take(lockOptions).catch(() => true))) {
        throw new Refused(say('openElsewhere'), 'inUse');
      }
      try {
        const read = await this.recover(owner, id);
        const record = read.found?.value;
        const content = record && splitContent(record.header, record.game).content;
        const log = await AppendLog.resume(this.disk, path, read, this.logOptions(lock, content));
        if (!log || !record) {
          throw missing();
        }
        const save = new Save(record, log, this.now);
        this.held.set(path, { save, lock, users: 1 });
        return save;
      } catch (error) {
        await lock.release();
        throw error;
      }
    });
  }

  /** Keeps a save that is open now from being let go until one more `release`. */
  retain(save: Save): Save {
    const holding = this.held.get(save.log.path);
    if (holding) {
      holding.users++;
    }
    return save;
  }

  /** Lets go of a save once it is on disk with its spare. Until the disk takes it, it stays in memory, and in the list. */
  async release(save: Save): Promise<void> {
    await this.letGo(save);
    this.indexOf(save.record.header.owner ?? guestId).write();
  }

  async use<T>(owner: string, id: string, work: (save: Save) => T | Promise<T>): Promise<T> {
    const save = await this.open(owner, id);
    try {
      return await work(save);
    } finally {
      await this.release(save);
    }
  }

  /** Deletes an open save. From this call on it can be neither opened nor listed. If `first` throws, it is kept after all. */
  async remove(save: Save, { pictures = false, first = async (): Promise<void> => undefined } = {}): Promise<void> {
    const { path } = save.log;
    this.deleting.add(path);
    await first().catch((error: unknown) => {
      this.deleting.delete(path);
      throw error;
    });
    const lock = this.held.get(path)?.lock;
    this.held.delete(path);
    this.deleted.add(save);
    const removed = await save.log.remove();
    const finished = this.disk.whenWritable(path).then(() => {
      this.deleting.delete(path);
      return lock?.release();
    });
    await (removed && finished);
    if (pictures) {
      // Pictures are written in the background, and the last may still be on its way.
      await this.disk.flush();
      await fs.rm(picturesFolder(this.disk.home, save.record.header.id), { recursive: true, force: true });
    }
  }

  /** The owner's saves, last played first. Damage is repaired. A save that cannot be read is told of, and hides no other. */
  summaries(owner: string): Promise<readonly SaveSummary[]> {
    return this.list(owner, true);
  }

  /** The owner's saves, for someone else. Nothing is repaired or told of: that is left until its owner looks. */
  peek(owner: string): Promise<readonly SaveSummary[]> {
    return this.list(owner, false).catch(() => []);
  }

  private list(owner: string, forOwner: boolean): Promise<SaveSummary[]> {
    const index = this.indexOf(owner);
    return this.inTurn(index.folder, async () => {
      const headers = [...this.held.values()].map(({ save }) => save.record.header);
      const unwritten = headers.flatMap((header) => (header.owner === owner ? [[header.id, null] as const] : []));
      const summaries: SaveSummary[] = [];
      for (const [id, indexed] of new Map([...(await index.survey()), ...unwritten])) {
        const path = index.pathOf(id);
        const save = this.held.get(path)?.save;
        try {
          if (!this.deleting.has(path)) {
            summaries.push(
              save && !save.log.takenOver ? summaryOf(save) : (indexed ?? (await this.summarise(owner, id, forOwner))),
            );
          }
        } catch (error) {
          if (forOwner && !(error instanceof Refused && error.code === 'missing')) {
            this.disk.listener.notice(whyNotShown(path, error));
          }
        }
      }
      index.write();
      return summaries.toSorted(lastPlayedFirst);
    });
  }

  /** Reads a save that the index lacks. A sound one is left as it is, even in an older format. */
  private async summarise(owner: string, id: string, repair: boolean): Promise<SaveSummary> {
    const index = this.indexOf(owner);
    const stamp = await index.stampOf(id);
    const read = await this.recover(owner, id);
    const journal = read.found && journalOf(read);
    const sound = journal && !journal.endingWasDue && read.damage.length === 0;
    if (repair && !(sound && read.spareIsCurrent) && !this.held.has(index.pathOf(id))) {
      const save = await this.open(owner, id, { wait: false }).catch(() => null);
      if (save) {
        await this.letGo(save);
        return summaryOf(save);
      }
    }
    if (!journal) {
      throw missing();
    }
    const summary = summaryOf(journal);
    if (sound && stamp !== null) {
      await index.set(id, stamp, summary);
    }
    return summary;
  }

  private async letGo(save: Save): Promise<void> {
    const { log, record } = save;
    if (!(await log.keep())) {
      void this.disk.whenWritable(log.path).then(() => this.release(save));
      return;
    }
    try {
      const index = this.indexOf(record.header.owner ?? guestId);
      const stamp = await index.stampOf(record.header.id);
      if (stamp?.startsWith(`${log.syncedBytes}:`)) {
        await index.set(record.header.id, stamp, summaryOf(save));
      }
    } finally {
      const holding = this.held.get(log.path);
      if (holding?.save === save && --holding.users === 0) {
        this.held.delete(log.path);
        await this.inTurn(log.path, () => holding.lock.release());
      }
    }
  }

  private recover(owner: string, id: string): Promise<Recovered<GameRecord>> {
    const path = this.pathOf(owner, id);
    const parse = (text: string) => {
      const read = readJournal(text, basename(path), this);
      // A file that was put into this folder by hand is not this owner's save, whatever it is called.
      if (read && (read.value.header.owner !== owner || read.value.header.id !== id)) {
        throw new Foreign(say('misplaced', { file: basename(path) }));
      }
      return read;
    };
    return recover(path, parse, true);
  }

  private logOptions(lock: FileLock, content: ReadonlyMap<string, string> = new Map()): LogOptions {
    return { lock, prepare: () => writeContent(this.disk.home, content) };
  }

  /** Runs the work once any earlier work under the same key is over. */
  inTurn<T>(key: string, work: () => Promise<T>): Promise<T> {
    const turn = (this.queues.get(key) ?? Promise.resolve()).then(work, work);
    const forget = () => this.queues.get(key) === turn && this.queues.delete(key);
    this.queues.set(key, turn);
    turn.then(forget, forget);
    return turn;
  }

  private lockOf(owner: string, id: string): FileLock {
    return new FileLock(join(this.disk.home, 'locks', `${owner}.${id}`));
  }

  private pathOf(owner: string, id: string): string {
    return this.indexOf(owner).pathOf(id);
  }
}
