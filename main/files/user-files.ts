import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { errorCode } from '#main/storage/durable.ts';
import { Refused } from '#shared/result.ts';
import { maxBytesOf, tooLarge } from '#shared/text/decode.ts';
import { fold } from '#shared/text/fold.ts';
import { say } from '#shared/text/messages.ts';
import type { RawFile, UserFile } from '#shared/text/user-file.ts';
import type { Message } from '#shared/words/message.ts';

/** A file that the user opened, with access to the others in its folder. */
export interface OpenedFile extends UserFile {
  /** Absolute, so that the file can be read again later. Never sent to the page. */
  readonly path: string;
  /** The file in the same folder with this name, whatever its letter case; null if there is none. */
  beside(name: string): Promise<OpenedFile | null>;
}

function reasonFor(error: unknown, file: string): Message {
  const cause = errorCode(error) ?? String(error);
  if (['ENOENT', 'ENOTDIR'].includes(cause)) {
    return say('fileMissing', { file });
  }
  // Windows answers EBUSY for a file that a spreadsheet has open.
  if (['EACCES', 'EPERM', 'EBUSY'].includes(cause)) {
    return say('fileForbidden', { file });
  }
  return say('fileUnreadable', { file, cause });
}

/** Throws `Refused`, and for a file over `maxBytes` does so before reading it. */
export async function readRawFile(path: string, maxBytes: number): Promise<RawFile> {
  const name = basename(path).normalize('NFC');
  const fail = (error: unknown): never => {
    throw new Refused(reasonFor(error, name));
  };
  const entry = await stat(path).catch(fail);
  if (!entry.isFile()) {
    // A pipe or a device has no size to check, and might never end.
    throw new Refused(say(entry.isDirectory() ? 'fileIsFolder' : 'fileNotText', { file: name }));
  }
  if (entry.size > maxBytes) {
    throw new Refused(tooLarge(name, maxBytes));
  }
  return { name, bytes: await readFile(path).catch(fail) };
}

/** The name that a file goes by in a folder, whatever its letter case; undefined if it is not there. */
export async function findIn(folder: string, name: string): Promise<string | undefined> {
  // A sandbox may allow reading a file but not listing its folder. Treat that folder as empty.
  const names = await readdir(folder).catch((): string[] => []);
  return names.includes(name) ? name : names.toSorted().find((other) => fold(other) === fold(name));
}

/** Reads a file that someone chose. Throws `Refused`, and for one over the limit does so before reading it. */
export async function readUserFile(path: string, encoding?: string): Promise<OpenedFile> {
  const folder = dirname(path);
  const raw = await readRawFile(path, maxBytesOf(path));
  const { isEncoding, withText } = await import('#shared/text/encoding.ts');
  if (encoding !== undefined && !isEncoding(encoding)) {
    throw new Refused(say('noSuchEncoding', { encoding }));
  }
  return Object.assign(withText(raw, encoding), {
    path: resolve(path),
    async beside(name: string) {
      const found = await findIn(folder, name);
      return found === undefined ? null : readUserFile(join(folder, found), encoding);
    },
  });
}

export function readUserFiles(paths: readonly string[], encoding?: string): Promise<OpenedFile[]> {
  return Promise.all(paths.map((path) => readUserFile(path, encoding)));
}

/** The part of a file that can be sent to the worker. */
export function rawOf({ name, bytes }: RawFile): RawFile {
  return { name, bytes };
}

/** For a game that opens one file at a time. Throws `Refused` unless there is exactly one. */
export function onlyFile([file, ...others]: readonly UserFile[], game: Message): UserFile {
  if (file === undefined || others.length > 0) {
    throw new Refused(say('oneFile', { game }));
  }
  return file;
}
