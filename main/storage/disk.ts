import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Message } from '#shared/words/message.ts';
import { withRetry, unlessMissing, writeWhole } from './durable';
import { causeOf, say } from './messages';

export interface DiskListener {
  /** Something that the player should be told once, such as a file recovered from its copy. */
  notice(message: Message): void;
  /** Why saving is failing; null once everything is on disk again. */
  trouble(reason: Message | null): void;
}

/** Files that must be set aside before they are written again. Bytes are null where the disk will not give them. */
export type Damage = readonly { readonly path: string; readonly bytes: Buffer | null }[];

const retryMs = 1000;

/** Runs the writes to each file one at a time, and tries a failed one again until it goes through. */
export class Disk {
  private readonly waiting = new Map<string, () => Promise<void>>();
  private readonly running = new Map<string, Promise<boolean>>();
  /** By path: who waits for a write that has failed to go through. */
  private readonly failing = new Map<string, (() => void)[]>();
  /** Why saving is failing; null while it is not. */
  trouble: Message | null = null;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    readonly home: string,
    readonly listener: DiskListener,
  ) {}

  /**
   * Has `write` bring a file up to date. It replaces any write still waiting for that path, so it must write whatever
   * is outstanding, and be safe to run again. Resolves to whether the file is now synced; never rejects.
   */
  update(path: string, write: () => Promise<void>): Promise<boolean> {
    this.waiting.set(path, write);
    return this.drain(path);
  }

  /** Tries every outstanding write now. Resolves to whether everything is synced. */
  async flush(): Promise<boolean> {
    const paths = new Set([...this.waiting.keys(), ...this.running.keys()]);
    return (await Promise.all([...paths].map((path) => this.drain(path)))).every(Boolean);
  }

  /** The files whose last write failed. */
  get unwritten(): string[] {
    return [...this.failing.keys()];
  }

  /** Resolves once writing this file is no longer failing, however long that takes. */
  whenWritable(path: string): Promise<void> {
    return new Promise((resolve) => this.failing.get(path)?.push(resolve) ?? resolve());
  }

  /** Keeps files in the `damaged` folder, named by their content, so that finding the same damage twice keeps one copy. */
  async setAside(damage: Damage): Promise<void> {
    for (const { path, bytes } of damage) {
      if (bytes) {
        await writeWhole(this.asidePath(path, createHash('sha256').update(bytes).digest('hex').slice(0, 10)), bytes);
      } else {
        await this.moveAside(path);
      }
    }
  }

  /** Moves a file to the `damaged` folder, which works even for one that cannot be read. */
  async moveAside(path: string): Promise<void> {
    const aside = this.asidePath(path);
    await fs.mkdir(dirname(aside), { recursive: true });
    await unlessMissing(withRetry(() => fs.rename(path, aside)));
  }

  /** A place in the `damaged` folder for a version of this file. */
  asidePath(path: string, prefix = randomUUID().slice(0, 8)): string {
    return join(this.home, 'damaged', `${prefix}-${basename(path)}`);
  }

  private setTrouble(reason: Message | null): void {
    this.trouble = reason;
    this.listener.trouble(reason);
  }

  private drain(path: string): Promise<boolean> {
    const turn = (this.running.get(path) ?? Promise.resolve(true)).then(() => this.attempt(path));
    this.running.set(path, turn);
    return turn.finally(() => {
      if (this.running.get(path) === turn) {
        this.running.delete(path);
      }
    });
  }

  private async attempt(path: string): Promise<boolean> {
    const write = this.waiting.get(path);
    if (!write) {
      return true;
    }
    this.waiting.delete(path);
    try {
      await write();
      this.failing.get(path)?.forEach((resolve) => resolve());
      if (this.failing.delete(path) && this.failing.size === 0) {
        this.setTrouble(null);
      }
      return true;
    } catch (error) {
      this.waiting.set(path, this.waiting.get(path) ?? write);
      if (this.failing.size === 0) {
        this.setTrouble(say('cannotSave', { cause: causeOf(error) }));
      }
      this.failing.set(path, this.failing.get(path) ?? []);
      clearTimeout(this.retry);
      this.retry = setTimeout(() => void this.flush(), retryMs).unref();
      return false;
    }
  }
}
