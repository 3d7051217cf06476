import { connect4Listing } from '#renderer/games/connect4/listing.ts';
import { granjerosListing } from '#renderer/games/granjeros/listing.ts';
import { ocaListing } from '#renderer/games/oca/listing.ts';
import { rulloListing } from '#renderer/games/rullo/listing.ts';
import { listingOf, type GameListing, type LoadedGame } from '#renderer/match/game-ui.ts';

/** Every game, in the order of the home screen. */
export const listings: readonly GameListing[] = [connect4Listing, rulloListing, ocaListing, granjerosListing];

export async function loadGame(game: string): Promise<LoadedGame> {
  const listing = listingOf(listings, game);
  return { listing, ui: await listing.load() };
}
