import type { PublicPlayer } from '../../shared/ipc/session';
import { guestId } from '../folders';
import { holdsAllOf } from '../saves/exchange';
import type { Save } from '../saves/save';
import type { Desk } from './desk';

/** Makes a guest's game the new player's, and puts it back on the table. The guest's copy goes once theirs is safe. */
export async function takeOver(desk: Desk, save: Save, player: PublicPlayer): Promise<void> {
  const { header, ending } = save.record;
  // A game that has ended has counted for the guest, and counts only once.
  const seats = header.seats.map((seat) =>
    seat.kind === 'person' && seat.player === guestId && !ending
      ? { ...seat, name: player.name, player: player.id }
      : seat,
  );
  const own = desk.library.add(save.log.text, { ...header, seats, owner: player.id });
  desk.table.resume(own);
  const written = own.log.sync();
  const removal = desk.library.remove(save, { first: () => written.then(() => desk.disk.mended()) });
  await ((await written) && !desk.disk.trouble && removal);
}

/** A crash in the middle of a take-over leaves the game in two libraries, where it could be won twice. */
export async function finishTakeOvers({ library, registry }: Desk): Promise<void> {
  const guests = await library.ids(guestId);
  const finishFor = async ({ id: player }: PublicPlayer) => {
    for (const id of [...(await library.ids(player))].filter((own) => guests.has(own))) {
      const taken = await library.use(player, id, ({ log }) => log.text);
      await library.use(guestId, id, (left) => (holdsAllOf(taken, left.log.text) ? library.remove(left) : undefined));
    }
  };
  // A save that cannot be read is told of when its owner lists their games.
  await Promise.allSettled(guests.size > 0 ? registry.players.map(finishFor) : []);
}
