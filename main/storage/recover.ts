import fs from 'node:fs/promises';
import { basename } from 'node:path';
import { Refused } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import type { Damage } from './disk';
import { errorCode, withRetry, unlessMissing } from './durable';
import { causeOf, say } from './messages';

/** Every stored file has a spare copy beside it. */
export function sparePath(path: string): string {
  return `${path}.bak`;
}

/** What could be read of a file: the value, its text in today's format, and whether nothing after that text is damage. */
export interface Salvage<T> {
  readonly value: T;
  readonly text: string;
  readonly whole: boolean;
}

/** Null for a file with nothing usable in it. Throws `Refused` for one that is sound but not ours to touch. */
export type Parse<T> = (text: string) => Salvage<T> | null;

/** Refuses a file for something in it that never changes, such as its owner. If its spare is fine, that is damage. */
export class Foreign extends Refused {}

export interface Recovered<T> {
  /** Null if there is no file, or nothing could be saved from it or from its spare. */
  readonly found: Salvage<T> | null;
  readonly damage: Damage;
  /** What the player should be told of the damage. */
  readonly notice: Message | null;
  /** Whether the file holds exactly `found.text`, or, with nothing found, does not exist. */
  readonly exact: boolean;
  readonly fileBytes: number | null;
  /** Whether a growing file's spare has all of it. */
  readonly spareIsCurrent: boolean;
}

/** Errors that mean the file is lost: a bad sector, a corrupt file system, or a folder in the file's place. */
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
 * Reads a stored file, falling back on its spare. Writes nothing, and tells nobody. A file that `grows` has been cut
 * short if its spare goes on from where it ends. A sound file that differs from its spare in any other way is the newer.
 */
export async function recover<T>(path: string, parse: Parse<T>, grows: boolean): Promise<Recovered<T>> {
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
  const fileBytes = file?.bytes?.length ?? null;
  const exact = own !== null && file?.bytes?.equals(Buffer.from(own.text)) === true;
  const spareBytes = grows ? ((await fs.stat(sparePath(path)).catch(() => null))?.size ?? 0) : 0;
  if (own?.whole && spareBytes <= (fileBytes ?? 0)) {
    return { found: own, damage: [], notice: null, exact, fileBytes, spareIsCurrent: spareBytes === fileBytes };
  }

  const spareFile = await read(sparePath(path));
  const spare = salvage(spareFile);
  const spareIsLonger = spare !== null && spare.text.length > (own?.text.length ?? -1);
  const sound = own?.whole === true && !(spareIsLonger && spare.text.startsWith(own.text));
  const found = spareIsLonger && !sound ? spare : own;
  // A longer spare that lost is kept too, since it has something that the file lacks.
  const keepSpare = !spare?.whole || (sound && spareIsLonger);
  const damage = [...(file && !sound ? [file] : []), ...(spareFile && keepSpare ? [spareFile] : [])];
  const notice =
    (file || spareFile) && !sound ? say(found ? 'recovered' : 'beyondRepair', { file: basename(path) }) : null;
  return {
    found,
    damage,
    notice,
    exact: found ? found === own && exact : damage.length === 0,
    fileBytes,
    spareIsCurrent: false,
  };
}
