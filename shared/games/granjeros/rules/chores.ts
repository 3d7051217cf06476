import { itemAt, sum } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { say } from '../messages';
import { lastHarvest } from '../setup';
import type { Farm, GranjerosAction, GranjerosSetup, Plot } from '../types';
import { bestLoads } from './best-loads';
import { findPlots, isThirsty } from './plots';
import { bestNet } from './trade';

/** The water that the plots still need in this turn. */
export function waterNeeded({ crops }: GranjerosSetup, farm: Farm): number {
  return sum(farm.fields.flat().map((plot) => (plot && isThirsty(farm, plot) ? itemAt(crops, plot.crop).thirst : 0)));
}

/**
 * Waters every thirsty plot. In case the tank runs out, those that earn most for the water they need go first, by
 * `prices`, which are what a harvest of each crop brings, or else by the files'.
 */
export function waterAll(setup: GranjerosSetup, farm: Farm, prices?: readonly number[]): Result<GranjerosAction> {
  const thirsty = findPlots(setup, farm, (plot) => isThirsty(farm, plot));
  if (thirsty.length === 0) {
    return refuse(say('nothingToWater'));
  }
  const nets = prices ?? setup.crops.map((_, crop) => bestNet(setup, crop));
  const worth = (plot: Plot) =>
    plot?.stage === 'growing' && plot.ripeOn <= lastHarvest(setup)
      ? itemAt(nets, plot.crop) / Math.max(1, itemAt(setup.crops, plot.crop).thirst * (plot.ripeOn - farm.turn))
      : 0;
  const plots = thirsty.toSorted((one, other) => worth(other.plot) - worth(one.plot)).map(({ at }) => at);
  return ok({ type: 'water', plots });
}

export function harvestAll(setup: GranjerosSetup, farm: Farm): Result<GranjerosAction> {
  const plots = findPlots(setup, farm, (plot) => plot?.stage === 'ripe').map(({ at }) => at);
  return plots.length > 0 ? ok({ type: 'harvest', plots }) : refuse(say('nothingToHarvest'));
}

/** Ships the store for the most coins, never at a loss: what would lose money, or finds no demand, stays. */
export function shipAll(setup: GranjerosSetup, farm: Farm): Result<GranjerosAction> {
  const loads = bestLoads(setup, farm);
  if (loads.length === 0) {
    return refuse(say(farm.store.length === 0 ? 'nothingToShip' : 'nothingWorthShipping'));
  }
  return ok({ type: 'ship', loads });
}
