/**
 * A moment is a point in a match that may have a picture. Moments are numbered from 0: first one for each seat's
 * starting farm, then one after each action that has not been undone.
 */
import { seatOf } from '#shared/contract/game.ts';
import { seatName } from '#shared/contract/messages.ts';
import type { FarmSnapshot } from '#shared/games/granjeros/art/looks.ts';
import { estimatePictures, pictureBytes, type Estimate } from '#shared/games/granjeros/art/picture-space.ts';
import { havePlayed } from '#shared/games/granjeros/mercado/order.ts';
import { farmAtEnd } from '#shared/games/granjeros/rules/rules.ts';
import { newFarm } from '#shared/games/granjeros/setup.ts';
import type { GranjerosState, Mercado } from '#shared/games/granjeros/types.ts';
import { itemAt, range } from '#shared/lists.ts';
import type { GranjerosMatch } from '../console';
import type { PictureFile } from './picture-files';

/** A moment that has a picture. */
export interface Shot {
  readonly moment: number;
  readonly turn: number;
  /** The estimated size of its file. */
  readonly bytes: number;
}

/** How many moments a match has had, which is also the number of the next one. */
export function momentsIn({ record }: GranjerosMatch): number {
  return record.header.seats.length + record.timeline.step;
}

/** The moments so far that have a picture. */
export function shotsOf({ record }: GranjerosMatch): Shot[] {
  const { setup, seats } = record.header;
  const sizes = new Map<number, number>();
  const fields = seats.map(() => 1);
  const shot = (moment: number, turn: number, seat: number) => {
    const owned = Math.max(1, itemAt(fields, seat));
    const bytes = sizes.get(owned) ?? pictureBytes(setup, owned);
    sizes.set(owned, bytes);
    return { moment, turn, bytes };
  };
  const shots = range(seats.length).map((seat) => shot(seat, 0, seat));
  let ended = 0;
  record.timeline.played.forEach(({ by, action }, step) => {
    const seat = seatOf(by) ?? 0;
    const bought = action.type === 'buy' && action.good === 'field';
    fields[seat] = itemAt(fields, seat) + Number(bought) - Number(action.type === 'sell');
    if (action.type === 'end' || setup.everyAction) {
      shots.push(shot(seats.length + step, Math.floor(ended / seats.length) + 1, seat));
    }
    ended += Number(action.type === 'end');
  });
  return shots;
}

/** The shots not yet covered by these files, judging only by the files' turn numbers. */
export function shotsAfter(shots: readonly Shot[], files: readonly PictureFile[]): Shot[] {
  const last = files.at(-1)?.turn ?? 0;
  const taken = files.filter(({ turn }) => turn === last).length;
  return [...shots.filter(({ turn }) => turn === last).slice(taken), ...shots.filter(({ turn }) => turn > last)];
}

/** What a moment's picture shows; null if it has none, or `stateAt` has no state for its step. */
export function snapshotAt(
  { record, state: now }: GranjerosMatch,
  moment: number,
  stateAt: (step: number) => GranjerosState | null,
): FarmSnapshot | null {
  const { setup, seats } = record.header;
  if (moment < seats.length) {
    const farm = { ...newFarm(setup), coins: itemAt(itemAt(now.farms, moment).coinsByTurn, 0) };
    const mercado = now.mercado && unopened(now.mercado);
    return { seat: moment, name: seatName(seats, moment), farm, mercado, when: 'atStart' };
  }
  const step = moment - seats.length;
  const { by, action } = itemAt(record.timeline.all, step);
  const seat = seatOf(by) ?? 0;
  const name = seatName(seats, seat);
  if (action.type === 'end') {
    // Close the turn here: the state after `end` may already have begun this farm's next turn.
    const state = stateAt(step);
    const isLast = now.mercado && now.toMove === null && step === record.timeline.step - 1;
    const ranked = now.farms
      .map(({ coins }, at) => ({ name: seatName(seats, at), coins }))
      .toSorted((one, other) => other.coins - one.coins);
    const results = isLast ? ranked : undefined;
    return (
      state && { seat, name, farm: farmAtEnd({ ...state, setup }), mercado: state.mercado, results, when: 'afterTurn' }
    );
  }
  const state = setup.everyAction ? stateAt(step + 1) : null;
  return state && { seat, name, farm: itemAt(state.farms, seat), mercado: state.mercado, when: 'duringTurn' };
}

/** A market as it stood before the first turn. */
function unopened(mercado: Mercado): Mercado {
  return {
    ...mercado,
    prices: mercado.usual,
    before: mercado.usual,
    opening: mercado.usual,
    forecast: [],
    contracts: [],
  };
}

/** An estimate of the pictures that the rest of a match will write. */
export function picturesToCome({ record, state }: GranjerosMatch): Estimate {
  const { setup, seats } = record.header;
  const over = state.toMove === null || record.resigned !== null;
  const ended = over ? setup.turns * seats.length : (state.turn - 1) * seats.length + havePlayed(state).length;
  return estimatePictures(setup, seats.length, record.timeline.all.length === 0 && !over ? null : ended);
}
