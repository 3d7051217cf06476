import fs from 'node:fs/promises';
import { join } from 'node:path';
import { ensureFolder, errorCode, unlessMissing } from '#main/storage/durable.ts';
import { safeFileName } from '#shared/text/file-name.ts';

const numberPattern = /^(\d{6})_.*\.bmp$/;
/** Matches a whole name from `pictureName`, capturing the turn and the match's tag. */
const namePattern = /^\d{6}_T(\d{3})_[\p{L}\p{M}\p{N}_-]+_([a-z0-9-]{1,6})\.bmp$/u;

/** The suffix that tells one match's pictures from others in the same folder. */
function tagOf(matchId: string): string {
  return matchId.slice(0, 6);
}

export function pictureName(number: number, turn: number, player: string, matchId: string): string {
  const padded = (figure: number, length: number) => String(figure).padStart(length, '0');
  return `${padded(number, 6)}_T${padded(turn, 3)}_${safeFileName(player)}_${tagOf(matchId)}.bmp`;
}

/** The highest number of any game's pictures in a folder; 0 if it has none. */
export async function highestNumber(folder: string): Promise<number> {
  const names = (await unlessMissing(fs.readdir(folder))) ?? [];
  return names.reduce((highest, name) => Math.max(highest, Number(numberPattern.exec(name)?.[1] ?? 0)), 0);
}

export interface PictureFile {
  readonly path: string;
  readonly name: string;
  readonly turn: number;
}

/** One match's pictures in a folder, in order of play. The folder may be the user's, so nothing else is listed. */
export async function picturesIn(folder: string, matchId: string): Promise<PictureFile[]> {
  const entries = await fs.readdir(folder, { withFileTypes: true }).catch(() => []);
  const names = entries.filter((entry) => entry.isFile()).map(({ name }) => name);
  return names.sort().flatMap((name) => {
    const [, turn, tag] = namePattern.exec(name) ?? [];
    return tag === tagOf(matchId) ? [{ path: join(folder, name), name, turn: Number(turn) }] : [];
  });
}

/** Deletes a picture left incomplete by a crash: empty, or shorter than its header says. True if it did. */
export async function removeIfTruncated({ path }: PictureFile): Promise<boolean> {
  const file = await fs.readFile(path);
  const truncated =
    file.length === 0 ||
    (file.length >= 6 && file.toString('latin1', 0, 2) === 'BM' && file.length < file.readUInt32LE(2));
  if (truncated) {
    await fs.rm(path);
  }
  return truncated;
}

/** Writes a picture. False, changing nothing, if the name is taken. A failed write leaves no partial file. */
export async function addPicture(folder: string, name: string, bytes: Uint8Array): Promise<boolean> {
  const path = join(folder, name);
  await ensureFolder(folder);
  try {
    await fs.writeFile(path, bytes, { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') {
      return false;
    }
    await fs.rm(path, { force: true }).catch(() => undefined);
    throw error;
  }
}
