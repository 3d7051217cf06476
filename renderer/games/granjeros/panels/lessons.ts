import { greedyLoads } from '#shared/games/granjeros/rules/best-loads.ts';
import { isAlive, isThirsty } from '#shared/games/granjeros/rules/plots.ts';
import { ripensInTime } from '#shared/games/granjeros/rules/wasted-seed.ts';
import type { Farm, GranjerosSetup, Plot } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';

export type Lesson = 'sow' | 'cannotSow' | 'water' | 'cannotWater' | 'end' | 'harvest' | 'ship';

/**
 * The tutorial's next step, through the first turn and then until the first sale. It is always one that can be done.
 */
export function lessonFor(setup: GranjerosSetup, farm: Farm): Lesson | null {
  const has = (wanted: (plot: Plot) => boolean) => farm.fields.some((field) => field.some(wanted));
  if (farm.turn > 1) {
    const hasEarned = farm.coinsByTurn.some((coins, turn) => coins > (farm.coinsByTurn[turn - 1] ?? coins));
    if (hasEarned || farm.shipped.length > 0) {
      return null;
    }
    return has((plot) => plot?.stage === 'ripe') ? 'harvest' : greedyLoads(setup, farm).length > 0 ? 'ship' : null;
  }
  if (!has(isAlive)) {
    const canSow = setup.crops.some(
      ({ cost, thirst }, crop) => cost <= farm.coins && thirst <= farm.water && ripensInTime(setup, farm, crop),
    );
    return canSow ? 'sow' : 'cannotSow';
  }
  if (has((plot) => plot !== null && isThirsty(farm, plot) && itemAt(setup.crops, plot.crop).thirst <= farm.water)) {
    return 'water';
  }
  return has((plot) => isThirsty(farm, plot)) ? 'cannotWater' : 'end';
}
