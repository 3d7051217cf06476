import fs from 'node:fs/promises';
import { basename, join } from 'node:path';
import { AppendLog } from '#main/storage/append-log.ts';
import type { Disk } from '#main/storage/disk.ts';
import { guestId, picturesFolder, playerFolder } from '#main/storage/folders.ts';
import { Foreign } from '#main/storage/recover.ts';
import type { Game } from '#shared/contract/game.ts';
import { Refused, unwrap } from '#shared/result.ts';
import { saveFormat, type Header } from './journal-format';
import { say } from './messages';
import { readJournal } from './read-journal';
import { Save } from './save';
import { SaveIndex } from './save-index';
import { summaryOf, lastPlayedFirst, type SaveSummary } from './summary';

/** A journal's text under another header. */
export function withHeader(text: string, header: Header): string {
  return JSON.stringify({ ...saveFormat, ...header }) + text.slice(text.indexOf('\n'));
}

/** Every player's saves. Each is reached through its owner's folder alone, which is what keeps them apart. */
export class Library {
  /** By path: saves in use, and those that the disk has not yet taken. Memory is the truth about these. */
  private readonly held = new Map<string, { save: Save; users: number }>();
  /** The paths of saves that are being removed, or have been. */
  private readonly deleting = new Set<string>();
  private readonly indexes = new Map<string, SaveIndex>();

  constructor(
    private readonly disk: Disk,
    readonly games: readonly Game[],
    private readonly now: () => number,
  ) {}

  /** Starts a journal. Like every way to a save, it is to be followed by `release`. */
  create(header: Header & { owner: string }, state: unknown): Save {
    const checkpoint = JSON.stringify({ type: 'checkpoint', state, at: header.created, ms: 0 });
    return this.add(withHeader(`\n${checkpoint}\n`, header), header);
  }

  /** Stores a journal's text under a new header, in that header's owner's library. */
  add(text: string, header: Header & { owner: string }): Save {
    const path = this.pathOf(header.owner, header.id);
    const log = AppendLog.create(this.disk, path, withHeader(text, header));
    const read = readJournal(log.text, basename(path), this.games);
    if (!read) {
      throw new Error(`A new ${header.game} journal does not meet its own schemas`);
    }
    this.deleting.delete(path);
    void log.keep();
    return this.hold(new Save(read.value, log, this.now));
  }

  isDeleting({ log }: Save): boolean {
    return this.deleting.has(log.path);
  }

  /** The owner's saves on disk, none of which is looked into. */
  ids(owner: string): Promise<Set<string>> {
    return this.indexOf(owner).ids();
  }

  async has(owner: string, id: string): Promise<boolean> {
    const path = this.pathOf(owner, id);
    return !this.deleting.has(path) && (this.held.has(path) || (await this.ids(owner)).has(id));
  }

  /** Throws `Refused` if the owner has no such save, or it cannot be read. */
  async open(owner: string, id: string): Promise<Save> {
    const path = this.pathOf(owner, id);
    const skip = this.held.has(path) || this.deleting.has(path);
    const opened = skip ? null : await AppendLog.open(this.disk, path, (text) => this.parse(text, owner, id));
    // Asked again: it may have been deleted while it was read, and a new `Save` may write.
    const save =
      !this.deleting.has(path) &&
      (this.held.get(path)?.save ?? (opened && new Save(opened.value, opened.log, this.now)));
    if (!save) {
      throw new Refused(say('noSuchSave'), 'missing');
    }
    return this.hold(save);
  }

  /** Lets go of a save once it is on disk with its spare. Until the disk takes it, it stays in memory, and in the list. */
  async release(save: Save): Promise<void> {
    const { log, record } = save;
    if (!(await log.keep())) {
      void this.disk.whenWritable().then(() => this.release(save));
      return;
    }
    try {
      await this.indexOf(record.header.owner ?? guestId).file(record.header.id, log.syncedBytes, () =>
        summaryOf(record, save.state),
      );
    } finally {
      const holding = this.held.get(log.path);
      if (holding?.save === save && --holding.users === 0) {
        this.held.delete(log.path);
      }
    }
  }

  async use<T>(owner: string, id: string, work: (save: Save) => T | Promise<T>): Promise<T> {
    const save = await this.open(owner, id);
    try {
      return await work(save);
    } finally {
      await this.release(save);
    }
  }

  /** From this call on the save can be neither opened nor listed. If `first` throws, it is kept after all. */
  async remove(save: Save, { pictures = false, first = async (): Promise<void> => undefined } = {}): Promise<void> {
    const { path } = save.log;
    this.deleting.add(path);
    await first().catch((error: unknown) => {
      this.deleting.delete(path);
      throw error;
    });
    this.held.delete(path);
    await save.log.remove();
    if (pictures) {
      // Pictures are written behind the game, and the last may still be on its way.
      await this.disk.flush();
      await fs.rm(picturesFolder(this.disk.home, save.record.header.id), { recursive: true, force: true });
    }
  }

  /** The owner's saves, last played first. One that cannot be read is told of, and hides no other. */
  summaries(owner: string): Promise<readonly SaveSummary[]> {
    const reread = (id: string) => this.use(owner, id, ({ record, state }) => summaryOf(record, state));
    return this.eachSummary(owner, reread, (id, error) => {
      const reason =
        error instanceof Refused ? error.reason : say('cannotShow', { file: basename(this.pathOf(owner, id)) });
      if (!(error instanceof Refused && error.code === 'missing')) {
        this.disk.listener.notice(reason);
      }
    });
  }

  /** The owner's saves, for someone else. Nothing is mended: damage is left for its owner to be told of. */
  peek(owner: string): Promise<readonly SaveSummary[]> {
    const reread = async (id: string) => {
      const text = await fs.readFile(this.pathOf(owner, id), 'utf8');
      const read = this.parse(text, owner, id);
      if (!read) {
        return null;
      }
      const record = read.value;
      const state = unwrap(record.stateAt(record.timeline.step));
      const ended = record.endingDue(state);
      if (ended) {
        record.take(ended);
      }
      const summary = summaryOf(record, state);
      if (!ended && read.text === text) {
        await this.indexOf(owner).file(id, Buffer.byteLength(text), () => summary);
      }
      return summary;
    };
    return this.eachSummary(owner, reread, () => undefined).catch(() => []);
  }

  /** A file that was put into this folder by hand is not this owner's save, whatever it is called. */
  private parse(text: string, owner: string, id: string) {
    const file = basename(this.pathOf(owner, id));
    const read = readJournal(text, file, this.games);
    if (read && (read.value.header.owner !== owner || read.value.header.id !== id)) {
      throw new Foreign(say('misplaced', { file }));
    }
    return read;
  }

  private async eachSummary(
    owner: string,
    reread: (id: string) => Promise<SaveSummary | null>,
    failed: (id: string, error: unknown) => void,
  ): Promise<readonly SaveSummary[]> {
    const index = this.indexOf(owner);
    const { indexed, unindexed } = await index.survey();
    const outdated = [...this.held.keys(), ...this.deleting].flatMap((path) => index.idOf(path) ?? []);
    const others = new Set([...unindexed, ...outdated]);
    if (others.size === 0) {
      return indexed;
    }
    const summaries = indexed.filter(({ item }) => !others.has(item.id));
    for (const id of others) {
      const path = index.pathOf(id);
      const save = this.held.get(path)?.save;
      try {
        const summary = this.deleting.has(path) ? null : save ? summaryOf(save.record, save.state) : await reread(id);
        summaries.push(...(summary ? [summary] : []));
      } catch (error) {
        failed(id, error);
      }
    }
    return summaries.toSorted(lastPlayedFirst);
  }

  private indexOf(owner: string): SaveIndex {
    const index =
      this.indexes.get(owner) ?? new SaveIndex(this.disk, join(playerFolder(this.disk.home, owner), 'saves'));
    this.indexes.set(owner, index);
    return index;
  }

  private hold(save: Save): Save {
    this.held.set(save.log.path, { save, users: (this.held.get(save.log.path)?.users ?? 0) + 1 });
    return save;
  }

  private pathOf(owner: string, id: string): string {
    return this.indexOf(owner).pathOf(id);
  }
}
