import { ownerOf } from '#main/players/games-of.ts';
import type { Save } from '#main/saves/save.ts';
import type { Desk } from './app';

/** Gives a game a name to find it by. Resolves to whether that is on disk. */
export function nameGame(desk: Desk, save: Save, name: string): Promise<boolean> {
  save.note({ type: 'named', name });
  if (desk.table.match?.save === save) {
    desk.outbox.push({ type: 'match', update: { snapshot: desk.table.match.snapshot(), events: [] } });
  }
  return save.log.sync();
}

/** Keeps the position in play under a name, for good. Resolves to whether it is on disk. */
export async function saveByName(desk: Desk, id: string, name: string): Promise<boolean> {
  const { library, table, owner } = desk;
  const cards = await library.cards(owner);
  const match = table.live(id);
  const { record } = match;
  // A finished game never changes, so its first name needs no copy.
  if (match.snapshot().results && (record.name ?? name) === name && record.header.owner === owner) {
    return nameGame(desk, match.save, name);
  }
  const { position } = record;
  const same = cards.find(
    (card) => card.item.status === 'kept' && card.item.name === name && card.position === position,
  );
  const kept = same ? await library.open(owner, same.item.id) : table.keep(id, name);
  const saved = await kept.log.sync();
  await library.release(kept);
  return saved;
}

/** The game that a named save was taken from, if it still stands at that very move. */
async function unmovedOriginal(desk: Desk, { record }: Save): Promise<Save | null> {
  const { keptFrom, owner } = record.header;
  if (keptFrom === undefined || owner === null) {
    return null;
  }
  const original = await desk.library.open(await ownerOf(desk, owner, keptFrom), keptFrom).catch(() => null);
  if (!original || original.record.position === record.position) {
    return original;
  }
  await desk.library.release(original);
  return null;
}

/** Brings an opened save to the table. A named save goes on as its own game, and so counts, unless that has moved on. */
export async function resumeGame(desk: Desk, save: Save): Promise<void> {
  const original = await unmovedOriginal(desk, save);
  if (original) {
    await desk.library.release(save);
  }
  desk.table.resume(original ?? save);
}
