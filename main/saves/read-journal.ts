import { hasFormat, joinLines, parseJson, wholeLines } from '#main/storage/format.ts';
import { say } from '#main/storage/messages.ts';
import { Foreign, type Salvage } from '#main/storage/recover.ts';
import type { Game } from '#shared/contract/game.ts';
import { Refused } from '#shared/result.ts';
import { GameRecord } from './game-record';
import { entrySchema, headerSchema, saveFormat } from './journal-format';

function readHeader(line: string, file: string, games: readonly Game[]): GameRecord | null {
  const json = parseJson(line);
  const header = hasFormat(json, saveFormat, file) ? headerSchema.safeParse(json).data : undefined;
  if (!header) {
    return null;
  }
  const game = games.find(({ id }) => id === header.game);
  if (!game) {
    // A game that we have never heard of came with a later release.
    throw new Foreign(say('newer', { file }));
  }
  if (header.rules > game.rulesVersion) {
    throw new Refused(say('newer', { file }));
  }
  const setup = game.schemas.setup.safeParse(header.setup);
  const seated = header.seats.length >= game.seats.fewest && header.seats.length <= game.seats.most;
  return setup.success && seated ? new GameRecord(game, { ...header, setup: setup.data }) : null;
}

/**
 * Reads as much of a journal as is sound: up to its first bad line, and further back if the state there fails its
 * schema. Null if not even the first state is. Throws `Refused` for a journal from a newer release.
 */
export function readJournal(text: string, file: string, games: readonly Game[]): Salvage<GameRecord> | null {
  const lines = wholeLines(text);
  const readUpTo = (limit: number): Salvage<GameRecord> | null => {
    const record = limit > 1 ? readHeader(lines[0] ?? '', file, games) : null;
    if (!record) {
      return null;
    }
    let good = 1;
    let lastCheckpoint = 0;
    for (; good < limit; good++) {
      const entry = entrySchema.safeParse(parseJson(lines[good] ?? '')).data;
      if (!entry || !record.take(entry)) {
        break;
      }
      lastCheckpoint = entry.type === 'checkpoint' ? good : lastCheckpoint;
    }
    if (record.stateAt(record.timeline.step).ok) {
      return { value: record, text: joinLines(lines.slice(0, good)), whole: good === lines.length };
    }
    // Each try rereads the journal, so it falls back to the last checkpoint, and after that by halves.
    return readUpTo(limit === lines.length ? Math.min(lastCheckpoint + 1, good - 1) : Math.floor(good / 2));
  };
  return readUpTo(lines.length);
}
