import type { Library } from '#main/saves/library.ts';
import { lastPlayedFirst, type SaveSummary } from '#main/saves/summary.ts';
import { guestId } from '#main/storage/folders.ts';
import type { PlayerStore } from './player-store';

/** Where the players and their saves are kept. */
interface Stores {
  readonly playerStore: PlayerStore;
  readonly library: Library;
}

/** The games that count for a player and that someone else started. There are none for the guest. */
export async function seatedGames({ playerStore, library }: Stores, player: string): Promise<SaveSummary[]> {
  const owners = player === guestId ? [] : [guestId, ...playerStore.players.map(({ id }) => id)];
  const summaries = await Promise.all(owners.filter((owner) => owner !== player).map((owner) => library.peek(owner)));
  return summaries.flat().filter(({ players }) => players.includes(player));
}

/** What a player's library lists, last played first: their own games and those that they have a seat in. */
export async function listedGames(stores: Stores, player: string): Promise<SaveSummary[]> {
  const summaries = await Promise.all([stores.library.summaries(player), seatedGames(stores, player)]);
  return summaries
    .flat()
    .filter(({ untouched }) => !untouched)
    .toSorted(lastPlayedFirst);
}

/** Whose folder holds a game of this player's library. An unknown id gives the player, so that opening it is refused. */
export async function ownerOf(stores: Stores, player: string, id: string): Promise<string> {
  const seated = (await stores.library.has(player, id)) ? [] : await seatedGames(stores, player);
  return seated.find(({ item }) => item.id === id)?.owner ?? player;
}
