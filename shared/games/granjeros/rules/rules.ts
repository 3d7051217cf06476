import { Chance } from '#shared/chance.ts';
import { accept, type SeatResult, type Step } from '#shared/contract/game.ts';
import { itemAt, range } from '#shared/lists.ts';
import { refuse } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';
import { newFarm, waterPerPip } from '../setup';
import type { Farm, GranjerosAction, GranjerosSetup, GranjerosPosition, GranjerosView } from '../types';
import { buy, sell, ship } from './dealings';
import { harvest, sow, water } from './fieldwork';
import { currentFarm } from './plots';
import { beginTurn, closeTurn, lossesAtEnd } from './time';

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

export function view({ setup, turn, toMove, farms }: GranjerosPosition): GranjerosView {
  return { setup, turn, toMove, farms };
}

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

/** Whose turn has begun and what the die brought; or who won. */
export function announcements(state: GranjerosView): Message[] {
  const { setup, turn, toMove, farms } = state;
  if (toMove === null) {
    const first = richest(state);
    const { coins } = itemAt(farms, itemAt(first, 0));
    const shared = first.length > 1 ? 'tied' : 'won';
    return [say(farms.length === 1 ? 'finished' : shared, { players: first.map((seat) => ({ seat })), coins })];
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

/** Any action but ending the turn, on one farm. It needs no state, so a screen can ask what an action would do. */
export function work(setup: GranjerosSetup, farm: Farm, action: Exclude<GranjerosAction, { type: 'end' }>): Step<Farm> {
  switch (action.type) {
    case 'sow':
      return sow(setup, farm, action.crop, action.plots);
    case 'water':
      return water(setup, farm, action.plots);
    case 'harvest':
      return harvest(setup, farm, action.plots);
    case 'ship':
      return ship(setup, farm, action.loads);
    case 'buy':
      return buy(setup, farm, action.good);
    case 'sell':
      return sell(setup, farm, action.field);
  }
}

export function apply(state: GranjerosPosition, action: GranjerosAction): Step<GranjerosPosition> {
  if (state.toMove === null) {
    return refuse(say('over'));
  }
  if (action.type === 'end') {
    return endTurn(state, state.toMove);
  }
  const step = work(state.setup, currentFarm(state), action);
  return step.ok ? { ...step, state: { ...state, farms: state.farms.with(state.toMove, step.state) } } : step;
}
