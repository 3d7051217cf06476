import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { guestId } from '#main/storage/folders.ts';
import { wholeLines } from '#main/storage/format.ts';
import { causeOf, say as sayStorage } from '#main/storage/messages.ts';
import type { Salvage } from '#main/storage/recover.ts';
import type { Seat } from '#shared/contract/seat.ts';
import { sum } from '#shared/lists.ts';
import { Refused } from '#shared/result.ts';
import type { Reading } from '#shared/text/user-file.ts';
import { storeAttachment } from './attachments';
import { gatherAttachments, type Attachments } from './carried-attachments';
import type { GameRecord } from './game-record';
import { isLineOf, maxSaveBytes, saveExtension, saveFormat, withHeader, type Header } from './journal-format';
import type { Library } from './library';
import { say } from './messages';
import { readJournal, type JournalSources } from './read-journal';
import type { Journal, Save } from './save';

function withoutPlayers(seats: readonly Seat[]): Seat[] {
  return seats.map((seat) => (seat.kind === 'person' ? { kind: 'person', name: seat.name } : seat));
}

/** Whether a journal tells of everything that another does. Their headers, checkpoints and pauses may differ. */
export function holdsAllOf(journal: string, other: string): boolean {
  const entries = (text: string) =>
    wholeLines(text)
      .slice(1)
      .filter((line) => !isLineOf('paused', line) && !isLineOf('checkpoint', line));
  const held = entries(journal);
  return entries(other).every((line, index) => line === held[index]);
}

/** A header with nothing that refers to this computer's players or to other saves here. */
function unattached({ imported: _imported, keptFrom: _keptFrom, movesBefore: _movesBefore, ...header }: Header) {
  return { ...header, seats: withoutPlayers(header.seats) };
}

/**
 * The save as a file to give away, with this as its set-up. It carries all of that and its pictures, belongs to nobody,
 * and counts for nobody. Throws `Refused` if it would be too large to open.
 */
export function exported({ text, record }: Journal, setup: unknown, home: string): string {
  const { found } = gatherAttachments(record, [home]);
  const header = { ...unattached(record.header), owner: null, setup };
  const pictureBytes = sum(Object.entries(found).map((entry) => JSON.stringify(entry).length));
  if (Buffer.byteLength(withHeader(text, header)) + pictureBytes > maxSaveBytes) {
    throw new Refused(say('tooLargeToExport'));
  }
  return withHeader(text, { ...header, ...(pictureBytes > 0 && { attachments: found }) });
}

/** By its name, or by how it begins: a mail program may have renamed it. */
export async function isSaveFile(path: string): Promise<boolean> {
  const stamp = `{"format":"${saveFormat.format}"`;
  const file = await fs.open(path).catch(() => null);
  const start = await file?.read({ buffer: Buffer.alloc(stamp.length) }).catch(() => null);
  await file?.close();
  return path.toLowerCase().endsWith(`.${saveExtension}`) || start?.buffer.toString() === stamp;
}

/** Reads a save from outside the library, and changes nothing. Throws `Refused`. */
export async function readSaveFile(
  path: string,
  { games, homes }: JournalSources,
): Promise<Reading<Salvage<GameRecord> & { attachments: Attachments }>> {
  const file = basename(path);
  const unreadable = (error: unknown) => {
    throw new Refused(sayStorage('cannotRead', { file, cause: causeOf(error) }));
  };
  if ((await fs.stat(path).catch(unreadable)).size > maxSaveBytes) {
    throw new Refused(say('tooLarge', { file }));
  }
  const text = await fs.readFile(path, 'utf8').catch(unreadable);
  // A save that lies in another data folder, as players/ID/saves/FILE, has its content there.
  const sources = { games, homes: [...homes, resolve(path, '../../../..')] };
  // Unlike in the library, a last line with no line end is kept: mail or an editor may have dropped the end.
  const read = readJournal(`${text.trimEnd()}\n`, file, sources);
  if (!read) {
    throw new Refused(say('notASave', { file }));
  }
  const { found, lost } = gatherAttachments(read.value, sources.homes, text.split('\n', 1)[0]);
  const warnings = [
    ...(read.whole ? [] : [say('partlyDamaged', { file, line: wholeLines(read.text).length + 1 })]),
    ...(lost === 0 ? [] : [say('picturesLost', { file, lost })]),
  ];
  return { data: { ...read, attachments: found }, warnings };
}

/**
 * Opens a save file for a player. Their own game goes on as itself. An exported one, a guest's, or their own with moves
 * that the library lacks is imported, as a copy that counts for nobody. Another player's is refused.
 *
 * With `once`, a file that the library already has opens as it is there. Without it every opening starts where the file
 * does, as a script needs.
 */
export async function openSaveFile(
  library: Library,
  path: string,
  owner: string,
  { once = false } = {},
): Promise<Reading<Save>> {
  const { data, warnings } = await readSaveFile(path, library);
  const { header, position } = data.value;
  if (![owner, null, guestId].includes(header.owner)) {
    throw new Refused(say('someoneElses', { file: basename(path) }));
  }
  for (const url of Object.values(data.attachments)) {
    await storeAttachment(library.disk.home, url).catch((error: unknown) => {
      throw new Refused(sayStorage('diskRefused', { cause: causeOf(error) }));
    });
  }
  if (header.owner === owner) {
    const own = (await library.has(owner, header.id))
      ? await library.open(owner, header.id)
      : library.add(data.text, { ...header, owner });
    if (holdsAllOf(own.text, data.text)) {
      return { data: own, warnings };
    }
    await library.release(own);
  }
  const summaries = once ? await library.summaries(owner) : [];
  const known =
    summaries.find((summary) => summary.imported === position) ??
    summaries.find((summary) => summary.position === position && !summary.untouched);
  if (known) {
    const playedOn = known.position === position ? [] : [say('alreadyImported', { file: basename(path) })];
    return { data: await library.open(owner, known.item.id), warnings: [...warnings, ...playedOn] };
  }
  const copy = { ...unattached(header), id: randomUUID(), owner, imported: position };
  return { data: library.add(data.text, copy), warnings };
}
