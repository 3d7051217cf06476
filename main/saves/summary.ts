import type { Milestone } from '#shared/contract/game.ts';
import { headline, resignation } from '#shared/contract/headline.ts';
import { say, seatName } from '#shared/contract/messages.ts';
import type { LibraryItem } from '#shared/players/library-item.ts';
import type { Tally } from '#shared/players/statistics.ts';
import type { Value } from '#shared/words/message.ts';
import type { GameRecord } from './game-record';
import type { Journal } from './save';

/** Rises when a summary's fields change, so that an index of older summaries is made again. */
export const summaryShape = 4;

/** A result, and the player whose ledger it belongs in. */
export interface PlayerResult {
  readonly player: string;
  readonly tally: Tally;
  /** What the result adds to the player's progress. */
  readonly milestone?: Milestone;
}

/** All that the library and the ledger need of a save, so that neither has to read its journal. */
export interface SaveSummary {
  /** As someone with no seat in it sees it: `itemFor` gives a player's side. */
  readonly item: LibraryItem;
  readonly owner: string | null;
  /** Those whose statistics it counts in. It is in their libraries too. */
  readonly players: readonly string[];
  readonly playerResults: readonly PlayerResult[];
  readonly untouched: boolean;
  readonly position: string;
  readonly imported?: string;
  readonly keptFrom?: string;
}

export const lastPlayedFirst = (a: SaveSummary, b: SaveSummary) => b.item.updated - a.item.updated;

/** The results that a game's ending puts into players' ledgers. */
export function playerResultsOf({ game, header, ending, countsFor }: GameRecord): PlayerResult[] {
  return countsFor.flatMap((player, seat) => {
    if (!ending || player === null) {
      return [];
    }
    const result = ending.results?.[seat] ?? ({ outcome: 'abandoned', score: null, assisted: false } as const);
    const category = game.statistics.category(header.setup, header.seats, seat);
    const tally = { match: header.id, seat, game: game.id, category, ...result, ms: ending.ms, at: ending.at };
    const milestone = result.outcome === 'won' && game.milestone?.(header.setup);
    return [{ player, tally, ...(milestone && { milestone }) }];
  });
}

function seatsWithLevels({ game, seats }: GameRecord): Value[] {
  return seats.map((seat, index) => {
    const level = seat.kind === 'computer' && game.levels[seat.level];
    return level ? say('atLevel', { name: seatName(seats, index), level }) : seatName(seats, index);
  });
}

export function summaryOf({ record, state }: Journal): SaveSummary {
  const { game, header, kind } = record;
  const view = game.view(header.setup, state, 'spectator');
  const results = record.resultsIn(state);
  const names = record.seats.map((_, seat) => seatName(record.seats, seat));
  const stage = results ? 'finished' : record.abandoned ? 'abandoned' : 'playing';
  const { category, categoryName } = game.statistics;
  const item: LibraryItem = {
    id: header.id,
    game: game.id,
    name: record.name,
    updated: record.updated,
    seats: game.crowd?.sides(view) ?? seatsWithLevels(record),
    level: Object.keys(game.levels).length > 0 ? null : categoryName(category(header.setup, header.seats, 0)),
    progress: record.named(game.progress(view)),
    picture: game.picture(view),
    kind,
    status: header.keptFrom === undefined ? stage : 'kept',
    ending: results
      ? [...resignation(names, record.resigned, kind), game.crowd?.ending(view) ?? headline(names, results, kind)]
      : [],
    stake: record.wouldCountAsAbandoned ? 'abandons' : 'none',
    own: false,
    shared: record.countsFor.some((player) => player !== null && player !== header.owner),
  };
  return {
    item,
    owner: header.owner,
    players: record.countsFor.filter((player) => player !== null),
    playerResults: playerResultsOf(record),
    untouched: record.untouched,
    position: record.position,
    imported: header.imported,
    keptFrom: header.keptFrom,
  };
}

/** A game as one player's library shows it. It is won or lost only for someone whose statistics say so too. */
export function itemFor({ item, owner, playerResults }: SaveSummary, player: string): LibraryItem {
  const tally = playerResults.find((record) => record.player === player)?.tally;
  return {
    ...item,
    status: tally && item.kind === 'normal' ? tally.outcome : item.status,
    stake: tally ? 'result' : item.stake,
    own: owner === player,
  };
}
