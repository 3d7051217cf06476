import { ownerOf } from '#main/players/games-of.ts';
import type { Save } from '#main/saves/save.ts';
import type { App } from './app';
import type { Connection } from './connection';

/** Gives a game a name to find it by. Resolves to whether that is on disk. */
export function nameGame(app: App, save: Save, name: string): Promise<boolean> {
  save.note({ type: 'named', name });
  app.matches.playing(save)?.tell();
  return save.log.sync();
}

/** Keeps the position in play under a name, for good. Resolves to whether it is on disk. */
export async function saveByName(app: App, connection: Connection, id: string, name: string): Promise<boolean> {
  const { library, matches, owner } = app;
  const summaries = await library.summaries(owner);
  const match = connection.matchWithId(id);
  const { record } = match;
  // A finished game never changes, so its first name needs no copy.
  if (match.over && (record.name ?? name) === name && record.header.owner === owner) {
    return nameGame(app, match.save, name);
  }
  const { position } = record;
  const same = summaries.find(
    (summary) => summary.item.status === 'kept' && summary.item.name === name && summary.position === position,
  );
  const kept = same ? await library.open(owner, same.item.id) : matches.keep(match, name);
  const saved = await kept.log.sync();
  await library.release(kept);
  return saved;
}

/** The game that a named save was taken from, if it still stands at that very move. */
async function unmovedOriginal(app: App, { record }: Save): Promise<Save | null> {
  const { keptFrom, owner } = record.header;
  if (keptFrom === undefined || owner === null) {
    return null;
  }
  const original = await app.library.open(await ownerOf(app, owner, keptFrom), keptFrom).catch(() => null);
  if (!original || original.record.position === record.position) {
    return original;
  }
  await app.library.release(original);
  return null;
}

/** Plays on in an opened save. For a named save, the game that it came from is resumed if that has not moved on. */
export async function resumeGame(app: App, connection: Connection, save: Save): Promise<void> {
  const original = await unmovedOriginal(app, save);
  if (original) {
    await app.library.release(save);
  }
  await app.room?.recall((original ?? save).record);
  app.matches.resume(original ?? save, connection);
}
