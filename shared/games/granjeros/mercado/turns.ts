/** The turns of Mercado: one roll for all the farms, and then each farmer in that turn's order. */
import { Chance } from '#shared/chance.ts';
import { accept, type Step } from '#shared/contract/game.ts';
import { itemAt, range } from '#shared/lists.ts';
import { refuse } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { harvestList } from '../crop-names';
import { waterNeeded } from '../rules/chores';
import { verdict } from '../rules/results';
import { beginTurn, closeTurn, lossesAtEnd } from '../rules/time';
import { work } from '../rules/work';
import { isStandard, newFarm, waterPerPip } from '../setup';
import type { Farm, GranjerosAction, GranjerosSetup, MercadoPosition, MercadoView } from '../types';
import { entered, newAccount, withFarm } from './accounts';
import { contractValues, newContract } from './contracts';
import { afterFair } from './fair';
import { withEveningChores, withMorningChores } from './farmhands';
import { say, weatherName } from './messages';
import { orderOfPlay } from './order';
import { dealPrices, recoveredPrices } from './prices';
import { deliver, ship } from './selling';
import { terms } from './terms';
import { tankInForecast } from './water-plan';

/**
 * The next turn, before anyone plays: the rain falls, prices recover, and contracts lapse and are posted. Each turn
 * draws twice from the generator, whatever was played, so no choice of actions changes a roll.
 */
function nextTurn(state: MercadoPosition): MercadoPosition {
  const { setup, mercado } = state;
  const turn = state.turn + 1;
  const chance = Chance.resume(state.chance);
  const rolls = [...mercado.forecast, chance.between(1, 6)];
  const forContracts = Chance.fromSeed(chance.between(0, 2 ** 31 - 1));
  const farms = state.farms.map((farm) => beginTurn(farm, itemAt(rolls, 0)));
  const prices = recoveredPrices(state);
  const open = {
    ...mercado,
    forecast: rolls.slice(1, 1 + setup.turns - turn),
    prices,
    before: mercado.prices,
    opening: prices,
    contracts: mercado.contracts.filter(({ dueOn }) => dueOn >= turn),
    accounts: mercado.accounts.map((account, seat) => entered(account, { spilled: itemAt(farms, seat).spilled })),
  };
  const begun = { ...state, turn, farms, mercado: open, chance: chance.state };
  const posted = newContract(begun, forContracts);
  return posted ? { ...begun, mercado: { ...open, contracts: [...open.contracts, posted] } } : begun;
}

function passTurnTo(state: MercadoPosition, seat: number): MercadoPosition {
  const farm = withMorningChores(state.setup, itemAt(state.farms, seat));
  return { ...state, toMove: seat, farms: state.farms.with(seat, farm) };
}

/** Who starts is drawn by lot. */
export function start(setup: GranjerosSetup, players: number, seed: number): MercadoPosition {
  const chance = Chance.fromSeed(seed);
  const usual = dealPrices(setup, chance);
  const mercado = {
    forecast: range(terms.forecastTurns).map(() => chance.between(1, 6)),
    starter: chance.between(0, players - 1),
    usual,
    prices: usual,
    before: usual,
    opening: usual,
    contracts: [],
    accounts: range(players).map(() => newAccount(setup)),
  };
  const extras = isStandard(setup) ? itemAt(terms.headStarts, players - 1) : [];
  const farms = range(players).map((seat) => {
    const farm = newFarm(setup);
    const coins = farm.coins + (extras[(seat + players - mercado.starter) % players] ?? 0);
    return { ...farm, coins, coinsByTurn: [coins] };
  });
  return passTurnTo(nextTurn({ setup, turn: 0, toMove: null, farms, mercado, chance: chance.state }), mercado.starter);
}

function weatherReport({ setup, turn, farms }: MercadoView): Message {
  const roll = itemAt(farms, 0).roll ?? 1;
  return say('rolled', { turn, turns: setup.turns, weather: weatherName(roll), water: roll * waterPerPip });
}

/** Whose turn it is, with what they have harvested and what they must know. */
function greeting({ setup, turn, farms }: MercadoView, seat: number, harvests: readonly number[]): Message[] {
  const farm = itemAt(farms, seat);
  const missing = waterNeeded(setup, farm) - farm.water;
  const player = { seat };
  return [
    harvests.length > 0
      ? say('harvested', { player, harvests: harvestList(setup, harvests) })
      : say('plays', { player }),
    ...(missing > 0 ? [say('drought', { missing })] : []),
    ...(turn === setup.turns ? [say('lastTurn')] : []),
  ];
}

/** The weather and whose turn it is; or who won. */
export function announcements(view: MercadoView): Message[] {
  return view.toMove === null ? [verdict(view)] : [weatherReport(view), ...greeting(view, view.toMove, [])];
}

/** Hands the turn to whoever follows this seat, in this turn or the next. */
function moveOn(state: MercadoPosition, seat: number): { next: MercadoPosition; news: Message[] } {
  const order = orderOfPlay(state, state.turn);
  const follower = order[order.indexOf(seat) + 1];
  if (follower === undefined && state.turn >= state.setup.turns) {
    const next = afterFair({ ...state, toMove: null });
    return { next, news: [say('fair'), verdict(next)] };
  }
  const begun = follower === undefined ? nextTurn(state) : state;
  const mover = follower ?? itemAt(orderOfPlay(begun, begun.turn), 0);
  const next = passTurnTo(begun, mover);
  const posted = begun.mercado.contracts.filter((contract) => !state.mercado.contracts.includes(contract));
  const harvests = itemAt(next.farms, mover).store.slice(itemAt(begun.farms, mover).store.length);
  const news = [
    ...(follower === undefined ? [weatherReport(next)] : []),
    ...posted.map((contract) => say('posted', contractValues(state.setup, contract))),
    ...greeting(next, mover, harvests),
  ];
  return { next, news };
}

function endTurn(state: MercadoPosition, seat: number): Step<MercadoPosition> {
  const farm = withEveningChores(state, itemAt(state.farms, seat));
  const { dry, overflow } = lossesAtEnd(state.setup, farm);
  const losses = { dried: dry.length, rotted: overflow.length };
  const { next, news } = moveOn(withFarm(state, seat, closeTurn(state.setup, farm), losses), seat);
  return accept(
    next,
    ...(losses.dried > 0 ? [say('dried', { player: { seat }, count: losses.dried })] : []),
    ...(losses.rotted > 0 ? [say('rotted', { player: { seat }, count: losses.rotted })] : []),
    ...news,
  );
}

/** The first turn, from this one to the end of the forecast, in which a farm's water will not be enough. */
function shortageAhead(view: MercadoView, farm: Farm): Message[] {
  const tank = tankInForecast(view, farm);
  const ahead = tank.findIndex(({ left }) => left < 0);
  return ahead === -1 ? [] : [say('shortage', { ahead, turn: view.turn + ahead, missing: -itemAt(tank, ahead).left })];
}

/** Any action but ending the turn. It draws on no chance, so a screen or the computer can try it on a view. */
export function act<View extends MercadoView>(
  view: View,
  seat: number,
  action: Exclude<GranjerosAction, { type: 'end' }>,
): Step<View> {
  switch (action.type) {
    case 'ship':
      return ship(view, seat, action.loads);
    case 'deliver':
      return deliver(view, seat, action.crop);
    case 'harvest':
      return refuse(say('harvestsItself'));
    default: {
      const farm = itemAt(view.farms, seat);
      const step = work(view.setup, farm, action);
      if (!step.ok) {
        return step;
      }
      const spent = { [action.type === 'sow' ? 'onSeed' : 'onUpgrades']: farm.coins - step.state.coins };
      const warnings = action.type === 'sow' ? shortageAhead(view, step.state) : [];
      return accept(withFarm(view, seat, step.state, spent), ...step.events, ...warnings);
    }
  }
}

export function apply(state: MercadoPosition, seat: number, action: GranjerosAction): Step<MercadoPosition> {
  return action.type === 'end' ? endTurn(state, seat) : act(state, seat, action);
}
