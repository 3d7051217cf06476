import { itemAt } from '#shared/lists.ts';
import { lastHarvest } from '../setup';
import type { Farm, GranjerosSetup } from '../types';
import { findPlots, isThirsty } from './plots';
import { destinationsFor, netOf } from './trade';

/** Whether a crop sown in this turn is ripe while it can still be sold. */
export function ripensInTime(setup: GranjerosSetup, farm: Farm, crop: number): boolean {
  return farm.turn + itemAt(setup.crops, crop).growth <= lastHarvest(setup);
}

export interface Waste {
  /** `late`: the game ends first. `dry`: the tank cannot water them this turn. `unsold`: demand runs out. */
  readonly why: 'late' | 'dry' | 'unsold';
  readonly plots: number;
}

/** How many of this turn's plots of a crop can bring no coins, however the rest of the game is played. */
export function wasteOf(setup: GranjerosSetup, farm: Farm, crop: number): Waste {
  const { growth, thirst } = itemAt(setup.crops, crop);
  const ripeOn = farm.turn + growth;
  const sown = findPlots(
    setup,
    farm,
    (plot) => plot?.stage === 'growing' && plot.crop === crop && plot.ripeOn === ripeOn,
  );
  if (!ripensInTime(setup, farm, crop)) {
    return { why: 'late', plots: sown.length };
  }
  const thirsty = sown.filter(({ plot }) => isThirsty(farm, plot)).length;
  const dry = thirst === 0 ? 0 : thirsty - Math.floor(farm.water / thirst);
  const buyers = destinationsFor(setup, crop).filter((destination) => netOf(setup, destination) > 0).length;
  const unsold = sown.length - buyers * (setup.demand ?? sown.length) * (lastHarvest(setup) - ripeOn + 1);
  return { why: unsold > dry ? 'unsold' : 'dry', plots: Math.max(0, dry, unsold) };
}
