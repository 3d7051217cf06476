import type { GameListing, GameUi } from '#renderer/match/game-ui.ts';
import { listings } from './registry';

export interface LoadedGame {
  readonly listing: GameListing;
  readonly ui: GameUi;
}

export function listingOf(game: string): GameListing {
  const listing = listings.find(({ id }) => id === game);
  if (!listing) {
    throw new Error(`The page has no game called ${game}`);
  }
  return listing;
}

export async function loadGame(game: string): Promise<LoadedGame> {
  const listing = listingOf(game);
  return { listing, ui: await listing.load() };
}
