import { itemAt } from '#shared/lists.ts';
import type { Message, Value } from '#shared/words/message.ts';
import { cropName, harvestList } from '../crop-names';
import { contractValues } from '../mercado/contracts';
import { withEveningChores } from '../mercado/farmhands';
import { say as sayMercado } from '../mercado/messages';
import { deliverable } from '../mercado/plans';
import { say } from '../messages';
import {
  isMercado,
  type Farm,
  type GranjerosAction,
  type GranjerosSetup,
  type GranjerosView,
  type MercadoView,
  type PlotRef,
} from '../types';
import { currentFarm, isAlive, plotName } from './plots';
import { lossesAtEnd } from './time';
import { netOfLoads, placeName } from './trade';
import { wasteOf } from './wasted-seed';
import { work } from './work';

const mostPlotsNamed = 8;

function plotList(farm: Farm, plots: readonly PlotRef[]): Value {
  const named = plots.slice(0, mostPlotsNamed).map((at) => plotName(farm, at));
  return plots.length > named.length ? [...named, say('morePlots', { count: plots.length - named.length })] : named;
}

function beforeEnding(setup: GranjerosSetup, farm: Farm): Message[] {
  const { dry, rot, overflow } = lossesAtEnd(setup, farm);
  const last = farm.turn === setup.turns;
  const lost = last ? farm.store : overflow;
  return [
    dry.length > 0 && say('wouldDry', { count: dry.length, plots: plotList(farm, dry) }),
    rot.length > 0 && say('wouldRot', { count: rot.length, plots: plotList(farm, rot) }),
    lost.length > 0 && say(last ? 'wouldNotCount' : 'wouldOverflow', { harvests: harvestList(setup, lost) }),
  ].filter((caution) => caution !== false);
}

function beforeEndingInMercado(view: MercadoView): Message[] {
  const { setup } = view;
  const farm = withEveningChores(view, currentFarm(view));
  const { dry, overflow } = lossesAtEnd(setup, farm);
  return [
    ...deliverable(view).map((contract) => sayMercado('couldDeliver', contractValues(setup, contract))),
    dry.length > 0 && say('wouldDry', { count: dry.length, plots: plotList(farm, dry) }),
    overflow.length > 0 && sayMercado('wouldRot', { harvests: harvestList(setup, overflow) }),
  ].filter((caution) => caution !== false);
}

/** Warns if a sowing wastes seed. After a first waste of this crop in a turn, only a larger one is warned of. */
function beforeSowing(setup: GranjerosSetup, farm: Farm, sown: Farm, crop: number): Message[] {
  const already = wasteOf(setup, farm, crop).plots;
  const { why, plots } = wasteOf(setup, sown, crop);
  const count = plots - already;
  if (count <= already) {
    return [];
  }
  const { cost, growth, thirst } = itemAt(setup.crops, crop);
  const facts = { ripeOn: farm.turn + growth, turns: setup.turns, thirst, water: farm.water };
  const values = { ...facts, crop: cropName(setup, crop) };
  const reason = setup.mercado && why === 'late' ? sayMercado('lateSeed', values) : say(`${why}Seed`, values);
  return [say('wouldWasteSeed', { reason, count, coins: count * cost })];
}

/** What a person should be told, and asked about, before this action is played. Mostly nothing. */
export function cautionsFor(view: GranjerosView, action: GranjerosAction): Message[] {
  const { setup } = view;
  const farm = currentFarm(view);
  if (view.toMove === null) {
    return [];
  }
  if (action.type === 'end') {
    return isMercado(view) ? beforeEndingInMercado(view) : beforeEnding(setup, farm);
  }
  if (action.type === 'sow') {
    const step = work(setup, farm, action);
    return step.ok ? beforeSowing(setup, farm, step.state, action.crop) : [];
  }
  if (action.type === 'sell' && work(setup, farm, action).ok) {
    const count = itemAt(farm.fields, action.field).filter(isAlive).length;
    return count > 0 ? [say('wouldLoseCrops', { count, field: action.field + 1 })] : [];
  }
  if (action.type === 'ship' && !isMercado(view) && work(setup, farm, action).ok) {
    return action.loads.flatMap((load) => {
      const destination = itemAt(setup.destinations, load.destination);
      const loss = -netOfLoads(setup, [load]);
      const crop = cropName(setup, destination.crop);
      return loss > 0 ? [say('wouldLoseCoins', { crop, place: placeName(destination), loss })] : [];
    });
  }
  return [];
}
