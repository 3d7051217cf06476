import fs from 'node:fs/promises';
import { basename } from 'node:path';
import type { Damage, Disk } from './disk';
import { appendSynced, unlessMissing, writeWhole } from './durable';
import type { FileLock } from './file-lock';
import { say } from './messages';
import { sparePath, type Recovered } from './recover';

export interface LogOptions {
  /** For a file that another program may want to write too. */
  readonly lock?: FileLock;
  /** Writes whatever must be on disk before the log is. */
  prepare?(): Promise<void>;
}

/**
 * A JSON Lines file that is added to, with a spare copy. Its text stays in memory, so it can be written again whole
 * after a torn line, a failed write or a file that went missing.
 */
export class AppendLog {
  /** The file's size as we last read it or finished writing it; null if there was no file. */
  private fileBytes: number | null = null;
  private writeFailed = false;
  /** What the file lacks at its end, or null if it must be written whole. */
  private unwritten: string | null = null;
  /** Whether what the file lacks is worth more than a change that another program has made to it. */
  private essential = true;
  private spare: 'current' | 'behind' = 'behind';
  private spareWanted = false;
  private damage: Damage = [];
  private prepared = false;
  private removal: 'wanted' | 'done' | null = null;
  /** Another program has taken the lock from us, so the file is no longer ours to write. */
  takenOver = false;
  /** Where the log goes instead, in the `damaged` folder, once there is more to keep. */
  private divertedTo: string | null = null;

  /** A new log, which reaches the disk with its first `append` or `keep`. */
  constructor(
    private readonly disk: Disk,
    readonly path: string,
    private content: string,
    private readonly options: LogOptions = {},
  ) {}

  /** Goes on with what was read from a file; null if that is nothing. Any damage is told of, and set aside. */
  static async resume(
    disk: Disk,
    path: string,
    read: Recovered<unknown>,
    options?: LogOptions,
  ): Promise<AppendLog | null> {
    const log = new AppendLog(disk, path, read.found?.text ?? '', options);
    log.damage = read.damage;
    log.fileBytes = read.fileBytes;
    log.unwritten = read.exact ? '' : null;
    log.essential = false;
    log.spare = read.spareIsCurrent ? 'current' : 'behind';
    if (read.notice) {
      disk.listener.notice(read.notice);
    }
    if (read.damage.length > 0) {
      await (read.found ? log.keep() : log.remove());
    }
    return read.found && log;
  }

  get text(): string {
    return this.content;
  }

  /** Where the log is being written: its `path`, unless that has been taken over. */
  get file(): string {
    return this.divertedTo ?? this.path;
  }

  /** The file's size if it holds exactly this log, as far as we know; else null. */
  get syncedBytes(): number | null {
    return this.unwritten === '' && !this.removal && !this.takenOver ? this.fileBytes : null;
  }

  /**
   * Resolves to whether the line is synced; if not, it is written when the disk allows. An `expendable` line is dropped
   * if something else, such as a sync tool, has changed the file. One that `replacesLast` has the file written whole.
   */
  append(line: string, { expendable = false, replacesLast = false } = {}): Promise<boolean> {
    if (replacesLast) {
      this.content = this.content.slice(0, this.content.lastIndexOf('\n', this.content.length - 2) + 1);
    }
    this.content += `${line}\n`;
    this.unwritten = replacesLast || this.unwritten === null ? null : `${this.unwritten}${line}\n`;
    this.essential ||= !expendable;
    return this.sync();
  }

  sync(): Promise<boolean> {
    return this.disk.update(this.path, () => this.write());
  }

  /** Syncs, and brings the spare copy up to date, which costs the whole file's size. */
  keep(): Promise<boolean> {
    this.spareWanted = true;
    return this.sync();
  }

  remove(): Promise<boolean> {
    this.removal ??= 'wanted';
    return this.sync();
  }

  private async write(): Promise<void> {
    if (this.removal) {
      return this.deleteFiles();
    }
    if (this.unwritten === '' && !(this.spareWanted && this.spare === 'behind')) {
      this.spareWanted = false;
      return;
    }
    const lock = this.takenOver ? 'lost' : await this.options.lock?.confirm();
    const size = (await unlessMissing(fs.stat(this.path)))?.size ?? null;
    const changedElsewhere = await this.isChangedElsewhere(size);
    if (lock === 'lost' || (lock === 'retaken' && changedElsewhere)) {
      this.takenOver = true;
      await this.options.lock?.release();
    }
    if ((this.takenOver || changedElsewhere) && !this.essential) {
      return;
    }
    if (!this.prepared) {
      await this.options.prepare?.();
      this.prepared = true;
    }
    if (this.takenOver) {
      return this.divert();
    }
    await this.disk.setAside(this.damage);
    this.damage = [];
    if (changedElsewhere && size !== null) {
      await this.disk.setAside([{ path: this.path, bytes: await fs.readFile(this.path) }]);
      this.disk.listener.notice(say('writtenElsewhere', { file: basename(this.path) }));
    }
    await this.writeFiles(changedElsewhere ? null : size);
  }

  private async isChangedElsewhere(size: number | null): Promise<boolean> {
    if (size === this.fileBytes || this.damage.length > 0) {
      return false;
    }
    // A write of ours that failed may have left part of what we have.
    const left = this.writeFailed && size !== null ? await fs.readFile(this.path) : null;
    return !left?.equals(Buffer.from(this.content).subarray(0, left.length));
  }

  /** Appends to a file that is known to be of `size` bytes, and else writes it whole. */
  private async writeFiles(size: number | null): Promise<void> {
    // Lines may be appended while the disk works. They wait for the next write.
    const { content, unwritten, spareWanted } = this;
    [this.unwritten, this.essential, this.spareWanted] = ['', false, false];
    try {
      if (size === null || unwritten !== '') {
        [this.writeFailed, this.spare] = [true, 'behind'];
        const whole = size === null || unwritten === null;
        await (whole ? writeWhole(this.path, content) : appendSynced(this.path, unwritten));
        this.fileBytes = whole ? Buffer.byteLength(content) : size + Buffer.byteLength(unwritten);
        this.writeFailed = false;
      }
      if (spareWanted && this.spare === 'behind') {
        await writeWhole(sparePath(this.path), content);
        this.spare = 'current';
      }
    } catch (error) {
      this.spareWanted ||= spareWanted;
      if (this.writeFailed) {
        [this.unwritten, this.essential] = [null, true];
      }
      throw error;
    }
  }

  private async divert(): Promise<void> {
    if (!this.divertedTo) {
      this.divertedTo = this.disk.asidePath(this.path);
      this.disk.listener.notice(say('takenOver', { file: basename(this.divertedTo) }));
    }
    await writeWhole(this.divertedTo, this.content);
  }

  private async deleteFiles(): Promise<void> {
    // Deleting must work on a full disk, where a lock cannot be made.
    const mayDelete = async () => (await this.options.lock?.confirm().catch(() => null)) !== 'lost';
    if (this.removal === 'wanted' && !this.takenOver && (await mayDelete())) {
      await this.disk.setAside(this.damage);
      this.damage = [];
      // Delete the .bak first, or recovery would restore the file from it.
      await fs.rm(sparePath(this.path), { force: true });
      await fs.rm(this.path, { force: true });
    }
    this.removal = 'done';
  }
}
