import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import type { Disk } from '#main/storage/disk.ts';
import { unlessMissing, writeWhole } from '#main/storage/durable.ts';
import { playerFolder } from '#main/storage/folders.ts';
import { version } from '#main/version.ts';
import { saveExtension } from './journal-format';
import { summaryShape, type SaveSummary } from './summary';

/** By save id. `stamp` tells which state of the journal the summary was made from. */
type Entries = Map<string, { readonly stamp: string; readonly summary: SaveSummary }>;

/** A random id with something after it, as in `….recreo` renamed to `…-pc.recreo`, is a copy and not another id. */
const saveFileName = new RegExp(`^(?![0-9a-f-]{36}[^.])([a-z0-9-]{1,40})\\.${saveExtension}(\\.bak)?$`);

// Summaries hold this release's words and pictures, so another release's index is as good as none.
const digest = (json: Uint8Array | string) =>
  createHash('sha1').update(`${version} ${summaryShape}`).update(json).digest('hex');

/**
 * One owner's folder of saves, and an index of their summaries, so that listing them reads no journal. The index is
 * only a cache: where it is missing, damaged or out of date, the journals give it again.
 */
export class SaveIndex {
  readonly folder: string;
  private readonly indexPath: string;
  private entries: Promise<Entries> | undefined;
  private changed = false;

  constructor(
    private readonly disk: Disk,
    owner: string,
  ) {
    this.folder = join(playerFolder(disk.home, owner), 'saves');
    this.indexPath = `${this.folder}.cache`;
  }

  pathOf(id: string): string {
    return join(this.folder, `${id}.${saveExtension}`);
  }

  async ids(): Promise<Set<string>> {
    return new Set((await this.names()).flatMap((name) => saveFileName.exec(name)?.[1] ?? []));
  }

  /** The paths of the folder's `.recreo` files that do not have a save's name, such as a sync tool's conflict copies. */
  async strays(): Promise<string[]> {
    const isStray = (name: string) =>
      name.endsWith(`.${saveExtension}`) && !name.startsWith('.') && !saveFileName.test(name);
    return (await this.names()).filter(isStray).map((name) => join(this.folder, name));
  }

  /** A journal's size and date; null if it is not there. */
  async stampOf(id: string): Promise<string | null> {
    const stats = await fs.stat(this.pathOf(id)).catch(() => null);
    return stats && `${stats.size}:${stats.mtimeMs}`;
  }

  /** Every save on disk, by id, with its summary if the index has that up to date. */
  async survey(): Promise<Map<string, SaveSummary | null>> {
    const [entries, ids] = await Promise.all([this.load(), this.ids()]);
    for (const id of [...entries.keys()].filter((known) => !ids.has(known))) {
      this.changed = entries.delete(id);
    }
    const current = async (id: string) => {
      const [stamp, entry] = [await this.stampOf(id), entries.get(id)];
      return [id, entry?.stamp === stamp ? entry.summary : null] as const;
    };
    return new Map(await Promise.all([...ids].map(current)));
  }

  /** Notes the summary of the journal that has this stamp, in memory until `write`. */
  async set(id: string, stamp: string, summary: SaveSummary): Promise<void> {
    (await this.load()).set(id, { stamp, summary });
    this.changed = true;
  }

  /** Costs the whole index's size, so it is called once after many changes, not after each. */
  write(): void {
    if (this.changed) {
      this.changed = false;
      void this.disk.update(this.indexPath, async () => {
        const json = JSON.stringify([...(await this.load())]);
        await writeWhole(this.indexPath, `${digest(json)}\n${json}`).catch(() => undefined);
      });
    }
  }

  private async names(): Promise<string[]> {
    return (await unlessMissing(fs.readdir(this.folder))) ?? [];
  }

  private load(): Promise<Entries> {
    const parse = (bytes: Buffer): Entries => {
      const json = bytes.subarray(bytes.indexOf('\n') + 1);
      return new Map(bytes.subarray(0, 40).toString() === digest(json) ? JSON.parse(json.toString()) : []);
    };
    return (this.entries ??= fs.readFile(this.indexPath).then(parse, () => new Map()));
  }
}
