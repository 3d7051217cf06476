import fs from 'node:fs/promises';
import { join } from 'node:path';
import { draftName } from './durable';

/** A younger draft may be one that a terminal is writing now. */
const staleMs = 60 * 60 * 1000;

/** Only our own names are swept, since `RECREO_HOME` may be a folder with other things in it. */
const ownNames = /^(players|pictures|content|damaged|[a-z]+-packs)$|^[a-z-]+\.json\./;

async function removeIfStale(path: string): Promise<void> {
  if (Date.now() - (await fs.stat(path)).mtimeMs > staleMs) {
    await fs.rm(path);
  }
}

async function sweep(folder: string, names = /./): Promise<void> {
  const entries = await fs.readdir(folder, { withFileTypes: true }).catch(() => []);
  for (const entry of entries.filter(({ name }) => names.test(name))) {
    if (entry.isDirectory()) {
      await sweep(join(folder, entry.name));
    } else if (draftName.test(entry.name)) {
      await removeIfStale(join(folder, entry.name)).catch(() => undefined);
    }
  }
}

/** Removes the unfinished writes that crashes have left in the data folder. Never fails. */
export function sweepDrafts(home: string): Promise<void> {
  return sweep(home, ownNames);
}
