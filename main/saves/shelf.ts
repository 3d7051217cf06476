import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import { sep } from 'node:path';
import type { Disk } from '../storage/disk';
import { unlessMissing, writeWhole } from '../storage/durable';
import { version } from '../version';
import type { Card } from './card';
import { saveExtension } from './journal-format';

/** By save id. `stamp` tells which state of the journal the card was made from. */
type Index = Map<string, { readonly stamp: string; readonly card: Card }>;

const saveFileName = new RegExp(`^([a-z0-9-]{1,40})\\.${saveExtension}(\\.bak)?$`);

/** A file's or a folder's size and date; null if it is not there. */
async function stampOf(path: string): Promise<string | null> {
  const stats = await fs.stat(path).catch(() => null);
  return stats && `${stats.size}:${stats.mtimeMs}`;
}

// Cards hold this release's words and pictures, so another release's index is as good as none.
const digest = (json: Uint8Array | string) => createHash('sha1').update(version).update(json).digest('hex');

/**
 * One owner's folder of saves, and an index of their cards, so that listing them reads no journal. The index is only a
 * cache: where it is missing, damaged or out of date, the journals give it again.
 */
export class Shelf {
  private index: Promise<Index> | undefined;
  private lastLook: { folder: string | null; journals: Promise<(readonly [string, string | null])[]> } | null = null;
  private readonly indexPath: string;

  constructor(
    private readonly disk: Disk,
    readonly folder: string,
  ) {
    // Outside the folder, whose date then changes only with the saves.
    this.indexPath = `${folder}.cache`;
  }

  pathOf(id: string): string {
    // Not `join`, which is slow enough to show when a thousand saves are listed.
    return `${this.folder}${sep}${id}.${saveExtension}`;
  }

  async ids(): Promise<Set<string>> {
    const names = (await unlessMissing(fs.readdir(this.folder))) ?? [];
    return new Set(names.flatMap((name) => saveFileName.exec(name)?.[1] ?? []));
  }

  /** Every save on disk by id, with its card if the index has a current one. */
  async survey(): Promise<Map<string, Card | null>> {
    // Whoever puts a save away, a terminal included, renames its spare into place, which changes the folder's date.
    const folder = await stampOf(this.folder);
    if (this.lastLook?.folder !== folder) {
      this.lastLook = { folder, journals: this.stampJournals() };
      this.lastLook.journals.catch(() => this.touched());
    }
    const [index, journals] = await Promise.all([this.readIndex(), this.lastLook.journals]);
    const cards = new Map(
      journals.map(([id, stamp]) => [id, index.get(id)?.stamp === stamp ? (index.get(id)?.card ?? null) : null]),
    );
    [...index.keys()].filter((id) => !cards.has(id)).forEach((id) => index.delete(id));
    return cards;
  }

  /** For a change of our own, which may come too soon after the last for the folder's date to show it. */
  private touched(): void {
    this.lastLook = null;
  }

  /** Keeps a save's card, if the journal on disk is the one of that size that the card was made from. */
  async file(id: string, bytes: number | null, cardOf: () => Card): Promise<void> {
    const [index, stamp] = await Promise.all([this.readIndex(), stampOf(this.pathOf(id))]);
    if (stamp?.startsWith(`${bytes}:`) && stamp !== index.get(id)?.stamp) {
      index.set(id, { stamp, card: cardOf() });
      this.touched();
      void this.disk.update(this.indexPath, async () => {
        const json = JSON.stringify([...index]);
        await writeWhole(this.indexPath, `${digest(json)}\n${json}`).catch(() => undefined);
      });
    }
  }

  private async stampJournals() {
    return Promise.all([...(await this.ids())].map(async (id) => [id, await stampOf(this.pathOf(id))] as const));
  }

  private readIndex(): Promise<Index> {
    const parse = (bytes: Buffer): Index => {
      const json = bytes.subarray(bytes.indexOf('\n') + 1);
      return new Map(bytes.subarray(0, 40).toString() === digest(json) ? JSON.parse(json.toString()) : []);
    };
    return (this.index ??= fs.readFile(this.indexPath).then(parse, () => new Map()));
  }
}
