import { seatName } from '../../shared/game/messages';
import { itemAt } from '../../shared/lists';
import type { LibraryItem } from '../../shared/players/library-item';
import type { Tally } from '../../shared/players/statistics';
import { named } from '../match/snapshot-of';
import type { GameRecord } from './game-record';

/** A result, and the player whose ledger it belongs in. */
export interface Credit {
  readonly player: string;
  readonly tally: Tally;
}

/** All that the library and the ledger need of a save, so that neither has to read its journal. */
export interface Card {
  readonly item: LibraryItem;
  readonly credits: readonly Credit[];
}

export const lastPlayedFirst = (a: Card, b: Card) => b.item.updated - a.item.updated;

/** What a game's first ending counts for. A copy of someone else's game seats no player, and so counts for nobody. */
export function creditsOf({ game, header, ending }: GameRecord): Credit[] {
  return header.seats.flatMap((sitter, seat) => {
    if (!ending || sitter.kind !== 'person' || !sitter.player) {
      return [];
    }
    const result = ending.results?.[seat] ?? ({ outcome: 'abandoned', score: null, assisted: false } as const);
    const category = game.statistics.category(header.setup, header.seats, seat);
    const tally = { match: header.id, seat, game: game.id, category, ...result, ms: ending.ms, at: ending.at };
    return [{ player: sitter.player, tally }];
  });
}

export function cardOf(record: GameRecord, state: unknown): Card {
  const { game, header } = record;
  const view = game.view(state);
  const results = record.resultsIn(state);
  const ownSeat = header.seats.findIndex((seat) => seat.kind === 'person' && seat.player === header.owner);
  const unfinished = record.ending?.results === null ? 'abandoned' : 'playing';
  const item: LibraryItem = {
    id: header.id,
    game: game.id,
    name: record.name,
    updated: record.updated,
    seats: header.seats.map((_, seat) => seatName(header.seats, seat)),
    progress: named(record, game.progress(view)),
    picture: game.picture(view),
    status: results ? itemAt(results, Math.max(ownSeat, 0)).outcome : unfinished,
  };
  return { item, credits: creditsOf(record) };
}
