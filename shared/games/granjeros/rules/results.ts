import type { SeatResult } from '#shared/contract/game.ts';
import { itemAt } from '#shared/lists.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';
import type { GranjerosView } from '../types';

function richest({ farms }: GranjerosView): number[] {
  const most = Math.max(...farms.map(({ coins }) => coins));
  return farms.flatMap(({ coins }, seat) => (coins === most ? [seat] : []));
}

/** The most coins win. Those who share first place draw. */
export function results(state: GranjerosView): SeatResult[] | null {
  if (state.toMove !== null) {
    return null;
  }
  const first = richest(state);
  const best = first.length > 1 ? 'draw' : 'won';
  return state.farms.map(({ coins }, seat) => ({
    outcome: first.includes(seat) ? best : 'lost',
    score: coins,
    assisted: false,
  }));
}

/** Who has won a game that is over. */
export function verdict(state: GranjerosView): Message {
  const first = richest(state);
  const { coins } = itemAt(state.farms, itemAt(first, 0));
  const shared = first.length > 1 ? 'tied' : 'won';
  return say(state.farms.length === 1 ? 'finished' : shared, { players: first.map((seat) => ({ seat })), coins });
}
