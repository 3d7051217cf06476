import fs from 'node:fs/promises';
import { basename } from 'node:path';
import { Refused } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import type * as z from '#shared/zod.ts';
import type { Damage, Disk } from './disk';
import { withRetry, writeWhole } from './durable';
import { hasFormat, parseJson, type Format } from './format';
import { recover, sparePath } from './recover';

export interface DocumentKind<T> extends Format {
  readonly schema: z.ZodType<T>;
  readonly empty: T;
}

/** A small JSON file, held in memory and rewritten whole, with a spare copy. Config libraries keep no spare, so it is ours. */
export class Document<T> {
  private damage: Damage = [];
  private current: T;
  /** Why the file must be left as it is: it is newer than we are, or unreadable. Changes then stay in memory. */
  locked: Message | null = null;

  private constructor(
    private readonly disk: Disk,
    readonly path: string,
    private readonly kind: DocumentKind<T>,
  ) {
    this.current = kind.empty;
  }

  /** Never fails: at worst the player is told why, and the document is empty. */
  static async open<T>(disk: Disk, path: string, kind: DocumentKind<T>): Promise<Document<T>> {
    const document = new Document(disk, path, kind);
    try {
      await document.load();
    } catch (error) {
      if (!(error instanceof Refused)) {
        throw error;
      }
      document.locked = error.reason;
      disk.listener.notice(error.reason);
    }
    return document;
  }

  get value(): T {
    return this.current;
  }

  /** Takes effect at once. Resolves to whether it is on disk too; if not, it is written when the disk allows. */
  async set(value: T): Promise<boolean> {
    this.current = value;
    if (this.locked) {
      return false;
    }
    const { format, version } = this.kind;
    const text = `${JSON.stringify({ format, version, data: value }, null, 2)}\n`;
    return this.disk.update(this.path, async () => {
      await this.disk.setAside(this.damage);
      this.damage = [];
      await writeWhole(this.path, text);
      await writeWhole(sparePath(this.path), text);
    });
  }

  /** Empties it at once, and deletes its files as `set` would write them. */
  async remove(): Promise<boolean> {
    this.current = this.kind.empty;
    if (this.locked) {
      return false;
    }
    return this.disk.update(this.path, async () => {
      // Delete the .bak first, or recovery would restore the document from it.
      for (const path of [sparePath(this.path), this.path]) {
        await withRetry(() => fs.rm(path, { force: true }));
      }
    });
  }

  private async load(): Promise<void> {
    const parse = (text: string) => {
      const json = parseJson(text);
      const stamped = hasFormat(json, this.kind, basename(this.path)) && json instanceof Object && 'data' in json;
      const parsed = stamped ? this.kind.schema.safeParse(json.data) : null;
      return parsed?.success ? { value: parsed.data, text, whole: true } : null;
    };
    const { found, damage, notice, exact } = await recover(this.path, parse, false);
    if (notice) {
      this.disk.listener.notice(notice);
    }
    this.current = found ? found.value : this.kind.empty;
    this.damage = damage;
    if (!exact) {
      await this.set(this.current);
    }
  }
}
