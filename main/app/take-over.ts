import type { PlayerStore } from '#main/players/player-store.ts';
import { holdsAllOf } from '#main/saves/exchange.ts';
import type { Library } from '#main/saves/library.ts';
import type { Save } from '#main/saves/save.ts';
import { guestId } from '#main/storage/folders.ts';
import type { PublicPlayer } from '#shared/protocol/session.ts';
import type { Connection } from './connection';
import type { Matches } from './matches';

interface Parts {
  readonly library: Library;
  readonly matches: Matches;
}

/** Copies a guest's open save to a player, and deletes it once the copy is on disk. `moved` does not wait for a failing disk. */
function move(app: Parts, save: Save, player: PublicPlayer): { own: Save; moved: Promise<unknown> } {
  const { header, ending } = save.record;
  // A game that has ended has counted for the guest, and counts only once.
  const seats = header.seats.map((seat) =>
    seat.kind === 'person' && seat.player === guestId && !ending
      ? { ...seat, name: player.name, player: player.id }
      : seat,
  );
  const own = app.library.add(save.text, { ...header, seats, owner: player.id });
  const written = own.log.sync();
  const removal = app.library.remove(save, {
    first: () => written.then(() => app.library.disk.whenWritable(own.log.path)),
  });
  return { own, moved: written.then((safe) => (safe ? removal : undefined)) };
}

/** Makes a guest's game the new player's, with its named saves, and resumes it. */
export async function takeOver(app: Parts, connection: Connection, save: Save, player: PublicPlayer): Promise<void> {
  const game = move(app, save, player);
  app.matches.resume(game.own, connection);
  await game.moved;
  for (const { item, keptFrom } of await app.library.summaries(guestId)) {
    if (keptFrom === save.record.header.id) {
      const kept = move(app, await app.library.open(guestId, item.id), player);
      await kept.moved;
      await app.library.release(kept.own);
    }
  }
}

/** Deletes the guest's copy of any game that a crash in `takeOver` left in two libraries, where it could be won twice. */
export async function finishTakeOvers(library: Library, playerStore: PlayerStore): Promise<void> {
  const guests = await library.indexOf(guestId).ids();
  const finishFor = async ({ id: player }: PublicPlayer) => {
    for (const id of [...(await library.indexOf(player).ids())].filter((own) => guests.has(own))) {
      const { text: taken } = await library.read(player, id);
      await library.use(guestId, id, (left) => (holdsAllOf(taken, left.text) ? library.remove(left) : undefined));
    }
  };
  // A save that cannot be read is told of when its owner lists their games.
  await Promise.allSettled(guests.size > 0 ? playerStore.players.map(finishFor) : []);
}
