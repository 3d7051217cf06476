import { itemAt, range } from '#shared/lists.ts';
import { waterNeeded } from '../rules/chores';
import { waterPerPip } from '../setup';
import type { Farm, GranjerosSetup, MercadoView } from '../types';

/** By turn from now, the water that what is growing will take. */
export function thirstAhead(setup: GranjerosSetup, farm: Farm, turns: number): number[] {
  const thirsts = range(turns).map((ahead) => (ahead === 0 ? waterNeeded(setup, farm) : 0));
  for (const plot of farm.fields.flat()) {
    if (plot?.stage === 'growing') {
      for (let ahead = 1; ahead < Math.min(turns, plot.ripeOn - farm.turn); ahead++) {
        thirsts[ahead] = itemAt(thirsts, ahead) + itemAt(setup.crops, plot.crop).thirst;
      }
    }
  }
  return thirsts;
}

export interface Watering {
  /** In the tank once everything is watered. Below 0, it is what is missing. */
  readonly left: number;
  readonly spilled: number;
}

/** How a tank fares over the turns from now, given what each takes and the rolls of those after this one. */
export function tankAhead(
  { water, tankSize }: Pick<Farm, 'water' | 'tankSize'>,
  thirsts: readonly number[],
  rolls: readonly number[],
): Watering[] {
  let left = water;
  return thirsts.map((thirst, ahead) => {
    const poured = Math.max(0, left) + (ahead === 0 ? 0 : itemAt(rolls, ahead - 1) * waterPerPip);
    left = Math.min(poured, tankSize) - thirst;
    return { left, spilled: Math.max(0, poured - tankSize) };
  });
}

/** How a farm's tank fares in this turn and those of the forecast, if nothing more is sown. */
export function tankInForecast({ setup, mercado: { forecast } }: MercadoView, farm: Farm): Watering[] {
  return tankAhead(farm, thirstAhead(setup, farm, 1 + forecast.length), forecast);
}
