import { hasFormat, joinLines, parseJson, wholeLines } from '#main/storage/format.ts';
import { say as sayStorage } from '#main/storage/messages.ts';
import { Foreign, type Salvage } from '#main/storage/recover.ts';
import type { Game } from '#shared/contract/game.ts';
import { Refused } from '#shared/result.ts';
import { joinContent, splitContent } from './content';
import { GameRecord } from './game-record';
import { entrySchema, saveFormat, storedHeaderSchema, type Header } from './journal-format';
import { say } from './messages';
import { isOutdated, migrated, migrateEntries, type Versions } from './migrate';

/** What reading a journal needs besides its text. */
export interface JournalSources {
  readonly games: readonly Game[];
  /** The data folders in which its content may be. */
  readonly homes: readonly string[];
}

/** The header in today's versions, with its whole set-up; null if it is damaged. */
function readHeader(
  line: string,
  file: string,
  { games, homes }: JournalSources,
): { game: Game; header: Header; from: Versions } | null {
  const json = parseJson(line);
  const stored = hasFormat(json, saveFormat, file) ? storedHeaderSchema.safeParse(json).data : undefined;
  if (!stored) {
    return null;
  }
  const game = games.find(({ id }) => id === stored.game);
  if (!game) {
    // A game that we have never heard of came with a later release.
    throw new Foreign(sayStorage('newer', { file }));
  }
  if (stored.rules > game.rulesVersion) {
    throw new Refused(sayStorage('newer', { file }));
  }
  const header = joinContent(stored, homes);
  if (!header) {
    throw new Foreign(say('contentMissing', { file }));
  }
  const setup = game.schemas.setup.safeParse(migrated(game, 'setup', header.setup, header.rules));
  const seated = header.seats.length >= game.seats.fewest && header.seats.length <= game.seats.most;
  const from = { format: Object(json).version, rules: header.rules };
  return setup.success && seated
    ? { game, header: { ...header, rules: game.rulesVersion, setup: setup.data }, from }
    : null;
}

/**
 * Reads as much of a journal as is sound: up to its first bad line, and further back if the state there fails its
 * schema. Null if not even the first state is. The text that it gives is in today's versions, whatever the journal's.
 * Throws `Refused` for a journal from a newer release, or one whose content is missing.
 */
export function readJournal(text: string, file: string, sources: JournalSources): Salvage<GameRecord> | null {
  const [first = '', ...stored] = wholeLines(text);
  const read = readHeader(first, file, sources);
  if (!read) {
    return null;
  }
  const { game, header, from } = read;
  const outdated = isOutdated(from, game);
  const headerLine = outdated ? JSON.stringify({ ...saveFormat, ...splitContent(header, game).stored }) : first;
  const lines = outdated ? migrateEntries(stored, game, from) : stored;

  const readUpTo = (limit: number): Salvage<GameRecord> | null => {
    if (limit <= 0) {
      return null;
    }
    const record = new GameRecord(game, header);
    let good = 0;
    let lastCheckpoint = -1;
    for (; good < limit; good++) {
      const entry = entrySchema.safeParse(parseJson(lines[good] ?? '')).data;
      if (!entry || !record.take(entry)) {
        break;
      }
      lastCheckpoint = entry.type === 'checkpoint' ? good : lastCheckpoint;
    }
    if (record.stateAt(record.timeline.step).ok) {
      return { value: record, text: joinLines([headerLine, ...lines.slice(0, good)]), whole: good === lines.length };
    }
    // Each try rereads the journal, so it falls back to the last checkpoint, and after that by halves.
    return readUpTo(limit === lines.length ? Math.min(lastCheckpoint + 1, good - 1) : Math.floor(good / 2));
  };
  return readUpTo(lines.length);
}
