// When two computers change one file, a sync tool keeps both, one under a name such as `NAME (conflicted copy).EXT`.
import fs from 'node:fs/promises';
import { basename } from 'node:path';
import { playerFolder } from '#main/storage/folders.ts';
import { say as sayStorage } from '#main/storage/messages.ts';
import { sparePath } from '#main/storage/recover.ts';
import { Refused } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { openSaveFile, readSaveFile } from './exchange';
import type { Library } from './library';
import { say, whyNotShown } from './messages';

/** Adds a copy of one of the owner's saves to their library if it has other moves, and sets the file aside. */
async function takeIn(library: Library, owner: string, path: string): Promise<Message> {
  const file = basename(path);
  if ((await readSaveFile(path, library)).data.value.header.owner !== owner) {
    return say('misplaced', { file });
  }
  const known = await library.indexOf(owner).ids();
  const { data: save } = await openSaveFile(library, path, owner, { once: true });
  const written = await save.log.sync();
  await library.release(save);
  await (written && library.disk.moveAside(path));
  return say(known.has(save.record.header.id) ? 'copyHadNothing' : 'copyTakenIn', { file });
}

/** Copies of a folder's documents and ledger, which cannot be merged. Our own files are those that have a spare. */
export async function unusedCopiesIn(folder: string): Promise<Message[]> {
  const names = await fs.readdir(folder).catch((): string[] => []);
  const ours = names.filter((name) => /\.jsonl?$/.test(name) && names.includes(sparePath(name)));
  return ours.flatMap((file) => {
    const dot = file.lastIndexOf('.');
    return names
      .filter((name) => name.startsWith(file.slice(0, dot)) && name.endsWith(file.slice(dot)) && !ours.includes(name))
      .map((copy) => sayStorage('unusedCopy', { copy, file }));
  });
}

/** Takes in the conflict copies of an owner's saves, and tells of those and of any of their other files'. */
export function settleConflictCopies(library: Library, owner: string): Promise<void> {
  const { home, listener } = library.disk;
  return library.inTurn(`conflict copies of ${owner}`, async () => {
    for (const folder of [home, playerFolder(home, owner)]) {
      (await unusedCopiesIn(folder)).forEach(listener.notice);
    }
    for (const path of await library.indexOf(owner).strays()) {
      try {
        listener.notice(await takeIn(library, owner, path));
      } catch (error) {
        // While its game is open elsewhere, the copy waits for another look.
        if (!(error instanceof Refused && error.code === 'inUse')) {
          listener.notice(whyNotShown(path, error));
        }
      }
    }
  });
}
