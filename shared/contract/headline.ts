import { itemAt } from '#shared/lists.ts';
import type { Message, Value } from '#shared/words/message.ts';
import type { Outcome, SeatResult } from './game';
import { say } from './messages';
import type { MatchKind } from './snapshot';

/** How a game ended, in a few words. A game played alone speaks to its player, unless it came from someone's file. */
export function headline(names: readonly Value[], results: readonly SeatResult[], kind: MatchKind): Message {
  const who = (outcome: Outcome) => names.filter((_, seat) => results[seat]?.outcome === outcome);
  if (who('solved').length > 0) {
    return say('solved');
  }
  const winners = who('won');
  if (names.length === 1 && kind === 'imported') {
    return say(winners.length > 0 ? 'managed' : 'didNotManage', { player: itemAt(names, 0) });
  }
  if (names.length === 1) {
    return say(winners.length > 0 ? 'wonAlone' : 'lostAlone');
  }
  if (winners.length > 0) {
    return winners.length === 1 ? say('winner', { player: itemAt(winners, 0) }) : say('winners', { players: winners });
  }
  return who('draw').length === names.length ? say('draw') : say('sharedWin', { players: who('draw') });
}

/** Says who resigned, if anyone did. */
export function resignation(names: readonly Value[], seat: number | null, kind: MatchKind): Message[] {
  const toThePlayer = names.length === 1 && kind !== 'imported';
  return seat === null ? [] : [say(toThePlayer ? 'youResigned' : 'hasResigned', { player: itemAt(names, seat) })];
}
