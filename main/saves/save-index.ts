import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Disk } from '#main/storage/disk.ts';
import { unlessMissing, writeWhole } from '#main/storage/durable.ts';
import { version } from '#main/version.ts';
import { saveExtension } from './journal-format';
import { summaryShape, lastPlayedFirst, type SaveSummary } from './summary';

/** By save id. `stamp` tells which state of the journal the card was made from. */
type Index = Map<string, { readonly stamp: string; readonly summary: SaveSummary }>;

interface Survey {
  /** The cards that the index has up to date, last played first. */
  readonly indexed: readonly SaveSummary[];
  /** The ids of the other saves. */
  readonly unindexed: readonly string[];
}

const saveFileName = new RegExp(`^([a-z0-9-]{1,40})\\.${saveExtension}(\\.bak)?$`);

/** A file's or a folder's size and date; null if it is not there. */
async function stampOf(path: string): Promise<string | null> {
  const stats = await fs.stat(path).catch(() => null);
  return stats && `${stats.size}:${stats.mtimeMs}`;
}

// Cards hold this release's words and pictures, so another release's index is as good as none.
const digest = (json: Uint8Array | string) =>
  createHash('sha1').update(`${version} ${summaryShape}`).update(json).digest('hex');

/**
 * One owner's folder of saves, and an index of their cards, so that listing them reads no journal. The index is only a
 * cache: where it is missing, damaged or out of date, the journals give it again.
 */
export class SaveIndex {
  private index: Promise<Index> | undefined;
  private lastLook: { folder: string | null; survey: Promise<Survey> } | null = null;
  private readonly indexPath: string;

  constructor(
    private readonly disk: Disk,
    readonly folder: string,
  ) {
    // Outside the folder, whose date then changes only with the saves.
    this.indexPath = `${folder}.cache`;
  }

  pathOf(id: string): string {
    return join(this.folder, `${id}.${saveExtension}`);
  }

  /** Undefined for a path that is not a save's in this folder. */
  idOf(path: string): string | undefined {
    return dirname(path) === this.folder ? saveFileName.exec(basename(path))?.[1] : undefined;
  }

  async ids(): Promise<Set<string>> {
    const names = (await unlessMissing(fs.readdir(this.folder))) ?? [];
    return new Set(names.flatMap((name) => saveFileName.exec(name)?.[1] ?? []));
  }

  /** The saves on disk. While the folder has not changed, it costs the same however many there are. */
  async survey(): Promise<Survey> {
    // Whoever puts a save away, a terminal included, renames its spare into place, which changes the folder's date.
    const folder = await stampOf(this.folder);
    if (this.lastLook?.folder !== folder) {
      this.lastLook = { folder, survey: this.look() };
      this.lastLook.survey.catch(() => this.touched());
    }
    return this.lastLook.survey;
  }

  /** Keeps a save's card, if the journal on disk is the one of that size that the card was made from. */
  async file(id: string, bytes: number | null, summaryOf: () => SaveSummary): Promise<void> {
    const [index, stamp] = await Promise.all([this.readIndex(), stampOf(this.pathOf(id))]);
    if (stamp?.startsWith(`${bytes}:`) && stamp !== index.get(id)?.stamp) {
      index.set(id, { stamp, summary: summaryOf() });
      this.touched();
      void this.disk.update(this.indexPath, async () => {
        const json = JSON.stringify([...index]);
        await writeWhole(this.indexPath, `${digest(json)}\n${json}`).catch(() => undefined);
      });
    }
  }

  /** For a change of our own, which may come too soon after the last for the folder's date to show it. */
  private touched(): void {
    this.lastLook = null;
  }

  private async look(): Promise<Survey> {
    const [index, ids] = await Promise.all([this.readIndex(), this.ids()]);
    [...index.keys()].filter((id) => !ids.has(id)).forEach((id) => index.delete(id));
    const found = await Promise.all(
      [...ids].map(async (id) => {
        const [stamp, entry] = [await stampOf(this.pathOf(id)), index.get(id)];
        return entry?.stamp === stamp ? entry.summary : id;
      }),
    );
    return {
      indexed: found.filter((summary) => typeof summary !== 'string').toSorted(lastPlayedFirst),
      unindexed: found.filter((id) => typeof id === 'string'),
    };
  }

  private readIndex(): Promise<Index> {
    const parse = (bytes: Buffer): Index => {
      const json = bytes.subarray(bytes.indexOf('\n') + 1);
      return new Map(bytes.subarray(0, 40).toString() === digest(json) ? JSON.parse(json.toString()) : []);
    };
    return (this.index ??= fs.readFile(this.indexPath).then(parse, () => new Map()));
  }
}
