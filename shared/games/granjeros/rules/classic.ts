/** The turns of the assignment's rules: seat after seat, each with a roll of its own. */
import { Chance } from '#shared/chance.ts';
import { accept, type Step } from '#shared/contract/game.ts';
import { itemAt, range } from '#shared/lists.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';
import { newFarm, waterPerPip } from '../setup';
import type { GranjerosAction, GranjerosSetup, GranjerosPosition, GranjerosView } from '../types';
import { currentFarm } from './plots';
import { verdict } from './results';
import { beginTurn, closeTurn, lossesAtEnd } from './time';
import { work } from './work';

/** Begins a seat's turn by rolling its die. Nothing else uses the generator, so no choice of actions changes a roll. */
function passTurnTo(state: GranjerosPosition, seat: number): GranjerosPosition {
  const chance = Chance.resume(state.chance);
  const farm = beginTurn(itemAt(state.farms, seat), chance.between(1, 6));
  return { ...state, turn: farm.turn, toMove: seat, farms: state.farms.with(seat, farm), chance: chance.state };
}

export function start(setup: GranjerosSetup, players: number, seed: number): GranjerosPosition {
  const farms = range(players).map(() => newFarm(setup));
  return passTurnTo({ setup, turn: 0, toMove: null, farms, chance: Chance.fromSeed(seed).state }, 0);
}

/** Whose turn has begun and what the die brought; or who won. */
export function announcements(state: GranjerosView): Message[] {
  const { setup, turn, toMove } = state;
  if (toMove === null) {
    return [verdict(state)];
  }
  const { roll, spilled } = currentFarm(state);
  const pips = roll ?? 0;
  return [
    say('rolled', { turn, turns: setup.turns, player: { seat: toMove }, roll: pips, water: pips * waterPerPip }),
    ...(spilled > 0 ? [say('spilled', { water: spilled })] : []),
    ...(turn === setup.turns ? [say('lastTurn')] : []),
  ];
}

function endTurn(state: GranjerosPosition, seat: number): Step<GranjerosPosition> {
  const farm = currentFarm(state);
  const { dry, rot, overflow } = lossesAtEnd(state.setup, farm);
  const losses = [
    ['dried', dry.length],
    ['rotted', rot.length],
    ['overflowed', overflow.length],
  ] as const;
  const closed = { ...state, toMove: null, farms: state.farms.with(seat, closeTurn(state.setup, farm)) };
  const nextSeat = (seat + 1) % state.farms.length;
  const next = nextSeat === 0 && state.turn >= state.setup.turns ? closed : passTurnTo(closed, nextSeat);
  return accept(
    next,
    say('turnEnded', { player: { seat }, coins: farm.coins }),
    ...losses.flatMap(([key, count]) => (count > 0 ? [say(key, { count })] : [])),
    ...announcements(next),
  );
}

export function apply(state: GranjerosPosition, seat: number, action: GranjerosAction): Step<GranjerosPosition> {
  if (action.type === 'end') {
    return endTurn(state, seat);
  }
  const step = work(state.setup, currentFarm(state), action);
  return step.ok ? { ...step, state: { ...state, farms: state.farms.with(seat, step.state) } } : step;
}
