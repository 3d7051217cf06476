import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/** `ENOSPC` and the like; undefined for an error that did not come from the system. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** The promise's value, or null if it failed because there is no such file. */
export async function unlessMissing<T>(reading: Promise<T>): Promise<T | null> {
  try {
    return await reading;
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') {
      return null;
    }
    throw error;
  }
}

const waits = [10, 20, 40, 80, 160, 320];

/** A read or a rename fails for a moment while a virus scanner holds the file, or a network disk comes back. */
export async function withRetry<T>(attempt: () => Promise<T>): Promise<T> {
  for (const wait of waits) {
    try {
      return await attempt();
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY', 'EIO'].includes(errorCode(error) ?? '')) {
        throw error;
      }
      await pause(wait);
    }
  }
  return attempt();
}

async function writeSynced(path: string, flag: 'wx' | 'a', data: string | Uint8Array): Promise<void> {
  const file = await fs.open(path, flag);
  try {
    // Unlike a bare write, this goes on after a short one, so a disk that fills up always ends in an error.
    await file.writeFile(data);
    await file.datasync();
  } finally {
    await file.close();
  }
}

/** A rename outlives a power cut only once its folder is synced. Windows and some network disks cannot do that. */
async function syncFolder(path: string): Promise<void> {
  const folder = await fs.open(path, 'r').catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

/** Sees that a folder exists. On Windows `mkdir` fails for the top of a drive, even when recursive. */
export async function ensureFolder(path: string): Promise<void> {
  try {
    await fs.mkdir(path, { recursive: true });
  } catch (error) {
    const existing = await fs.stat(path).catch(() => null);
    if (!existing?.isDirectory()) {
      throw error;
    }
  }
}

/** How the name of a file that is still being written ends. */
export const draftName = /\.[0-9a-f]{8}\.tmp$/;

/**
 * Replaces a file in one step: whenever the process or the power stops, it is whole, old or new. write-file-atomic does
 * not sync the folder, or try a rename again that a virus scanner has held up, so this stays ours.
 */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.tmp`;
  await ensureFolder(dirname(path));
  try {
    await writeSynced(draft, 'wx', data);
    await withRetry(() => fs.rename(draft, path));
  } catch (error) {
    await fs.rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(path));
}

export function appendSynced(path: string, data: string): Promise<void> {
  return writeSynced(path, 'a', data);
}
