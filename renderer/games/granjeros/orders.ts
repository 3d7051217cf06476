import { cropName } from '#shared/games/granjeros/crop-names.ts';
import { waterNeeded } from '#shared/games/granjeros/rules/chores.ts';
import { say as sayRules } from '#shared/games/granjeros/messages.ts';
import { isThirsty, plotAt, plotStatus, refOf } from '#shared/games/granjeros/rules/plots.ts';
import type { Farm, GranjerosAction, GranjerosSetup, PlotRef } from '#shared/games/granjeros/types.ts';
import { itemAt, sum } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { say } from './messages';

export type Chore = 'sow' | 'water' | 'harvest';

/** A stroke does what its first plot that needs anything needs, on every plot of it that needs the same. */
export function choreFor(setup: GranjerosSetup, farm: Farm, stroke: readonly PlotRef[]) {
  const needs = stroke.map((at) => plotStatus(setup, farm, plotAt(setup, farm, at) ?? null).needs);
  const chore = needs.find((need) => need !== null);
  return chore ? { chore, plots: stroke.filter((_, index) => needs[index] === chore) } : null;
}

export function tend(
  setup: GranjerosSetup,
  farm: Farm,
  stroke: readonly PlotRef[],
  crop: number,
): Result<GranjerosAction> {
  const work = choreFor(setup, farm, stroke);
  if (!work) {
    return refuse(say('needsNothing', { count: stroke.length }));
  }
  const { chore, plots } = work;
  return ok(chore === 'sow' ? { type: chore, crop, plots } : { type: chore, plots });
}

/** The water that these plots would take now. */
export function thirstOf(setup: GranjerosSetup, farm: Farm, plots: readonly PlotRef[]): number {
  const thirsts = plots.map((at) => {
    const plot = plotAt(setup, farm, at);
    return plot && isThirsty(farm, plot) ? itemAt(setup.crops, plot.crop).thirst : 0;
  });
  return sum(thirsts);
}

/** As many free plots as can be paid for and still watered in this turn, those of the field in sight first. */
export function sowAll(setup: GranjerosSetup, farm: Farm, crop: number, field: number): Result<GranjerosAction> {
  const { cost, thirst } = itemAt(setup.crops, crop);
  const within = (means: number, price: number) => (price === 0 ? Infinity : Math.floor(Math.max(0, means) / price));
  const affordable = within(farm.coins, cost);
  const most = Math.min(affordable, within(farm.water - waterNeeded(setup, farm), thirst));
  const plots: PlotRef[] = [];
  for (const next of new Set([field, ...farm.fields.keys()])) {
    const land = farm.fields[next] ?? [];
    for (let index = land.indexOf(null); index !== -1 && plots.length < most; index = land.indexOf(null, index + 1)) {
      plots.push(refOf(setup, next, index));
    }
  }
  if (plots.length === 0) {
    const hasRoom = farm.fields.some((land) => land.includes(null));
    const lack = say(affordable === 0 ? 'noCoinsToSow' : 'noWaterToSow', { crop: cropName(setup, crop) });
    return refuse(hasRoom ? lack : sayRules('noFreePlots'));
  }
  return ok({ type: 'sow', crop, plots });
}
