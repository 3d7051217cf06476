import fs from 'node:fs/promises';
import { basename } from 'node:path';
import { Refused } from '#shared/result.ts';
import type { Disk } from './disk';
import { errorCode, withRetry, unlessMissing } from './durable';
import { causeOf, say } from './messages';

/** Every stored file has a spare copy beside it. */
export function sparePath(path: string): string {
  return `${path}.bak`;
}

/** What could be read of a file: the value, the text that gave it, and whether anything after that text is damage. */
export interface Salvage<T> {
  readonly value: T;
  readonly text: string;
  readonly whole: boolean;
}

/** Null for a file with nothing usable in it. Throws `Refused` for one that is sound but not ours to touch. */
export type Parse<T> = (text: string) => Salvage<T> | null;

/** Refuses a file for something that never changes in its life. If its spare is not refused too, it is damaged. */
export class Foreign extends Refused {}

/** Files that must be set aside before they are written again. Bytes are null where the disk will not give them. */
export type Damage = readonly { readonly path: string; readonly bytes: Buffer | null }[];

export interface Recovered<T> {
  /** Null if there is no file, or nothing could be saved from it or from its spare. */
  readonly found: Salvage<T> | null;
  readonly damage: Damage;
  /** Whether the file holds exactly `found.text`, or, with nothing found, does not exist. */
  readonly exact: boolean;
  /** Whether a growing file's spare has all of it. */
  readonly spareIsCurrent: boolean;
}

/** If they outlast a few tries: a bad sector, a corrupt file system, or a folder in the file's place. */
const beyondReading = ['EIO', 'EBADMSG', 'EUCLEAN', 'EISDIR'];

/** Null if there is no such file. */
async function read(path: string): Promise<Damage[number] | null> {
  try {
    const bytes = await unlessMissing(withRetry(() => fs.readFile(path)));
    return bytes && { path, bytes };
  } catch (error) {
    if (beyondReading.includes(errorCode(error) ?? '')) {
      return { path, bytes: null };
    }
    // One that is only locked or off limits may be sound, and newer than its spare, so it is not replaced.
    throw new Refused(say('cannotRead', { file: basename(path), cause: causeOf(error) }));
  }
}

/**
 * Reads a stored file, falling back on its spare, and tells the player of any damage. Writes nothing.
 * A file that only `grows` is also damaged if it is shorter than its spare, however sound it looks.
 */
export async function recover<T>(disk: Disk, path: string, parse: Parse<T>, grows: boolean): Promise<Recovered<T>> {
  const salvage = (copy: Damage[number] | null) => (copy?.bytes ? parse(copy.bytes.toString('utf8')) : null);
  const file = await read(path);
  let own: Salvage<T> | null = null;
  try {
    own = salvage(file);
  } catch (error) {
    if (!(error instanceof Foreign && salvage(await read(sparePath(path))))) {
      throw error;
    }
  }
  const ownSize = Buffer.byteLength(own?.text ?? '');
  const exact = ownSize === file?.bytes?.length;
  const spareSize = grows ? ((await fs.stat(sparePath(path)).catch(() => null))?.size ?? 0) : 0;
  if (own?.whole && spareSize <= ownSize) {
    return { found: own, damage: [], exact, spareIsCurrent: spareSize === ownSize };
  }

  const spareFile = await read(sparePath(path));
  const spare = salvage(spareFile);
  const found = spare && (!own || spare.text.length > own.text.length) ? spare : own;
  const sound = found === own && own?.whole;
  const damage = [...(file && !sound ? [file] : []), ...(spareFile && !spare?.whole ? [spareFile] : [])];
  if ((file || spareFile) && !sound) {
    disk.listener.notice(say(found ? 'recovered' : 'beyondRepair', { file: basename(path) }));
  }
  return { found, damage, exact: found ? found === own && exact : damage.length === 0, spareIsCurrent: false };
}

export async function setAside(disk: Disk, damage: Damage): Promise<void> {
  for (const { path, bytes } of damage) {
    await (bytes ? disk.setAside(path, bytes) : disk.moveAside(path));
  }
}
