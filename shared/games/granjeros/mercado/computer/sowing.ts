import type { Chance } from '#shared/chance.ts';
import { itemAt, range, sum } from '#shared/lists.ts';
import { ripensInTime } from '../../rules/wasted-seed';
import { lastHarvest } from '../../setup';
import type { Crop, Farm, MercadoView } from '../../types';
import { contractFor } from '../contracts';
import { bestByCrop } from '../prices';
import { suppliesOf } from '../supply';
import { tankAhead, thirstAhead } from '../water-plan';
import { CropMarket } from './crop-market';
import type { Skill } from './skills';

const shortlistLength = 12;
/** The most plots of a crop that are weighed at once, which is enough to fill any contract. */
const largestBatch = 6;
const mostPlotsOfACrop = 60;
// The next three were set by playing the computer against itself.
/** Tying up all one's coins for a turn weighs as much as this much water, or this many plots for a turn. */
const coinBurden = 5;
/** The least gain for its burden that is worth sowing, until the game nears its end. */
const leastRate = 0.3;
/** The roll that is counted on beyond the forecast. */
const dryRoll = 2;

/** A crop that may be sown, with what that many plots of it would gain after their seed. */
export interface Prospect {
  readonly crop: number;
  readonly figures: Crop;
  /** What a plot of it ties up in water, land and coins. */
  readonly burden: number;
  gain(plots: number): number;
}

/** The crops that can ripen in time and seem to pay best. */
export function prospectsFor(view: MercadoView, seat: number, skill: Skill, chance: Chance): Prospect[] {
  const { setup, turn } = view;
  const farm = itemAt(view.farms, seat);
  const best = bestByCrop(setup, view.mercado.usual);
  const ranked = setup.crops.flatMap((figures, crop) => {
    const { cost, growth, recovery, thirst } = figures;
    const land = Math.min(growth + recovery, lastHarvest(setup) - turn);
    const burden = thirst * growth + land + (coinBurden * cost * growth) / (farm.coins + 1);
    const promise = (itemAt(best, crop) * (contractFor(view, crop) ? 2 : 1) - cost) / burden;
    const possible = ripensInTime(setup, farm, crop) && cost <= farm.coins && thirst <= farm.water;
    return possible && promise > 0 ? [{ crop, figures, burden, promise }] : [];
  });
  const supplies = view.farms.map(suppliesOf);
  return ranked
    .toSorted((one, other) => other.promise - one.promise)
    .slice(0, shortlistLength)
    .map(({ crop, figures, burden }) => {
      const market = new CropMarket(view, seat, crop, skill, supplies);
      const hunch = 1 + (skill.error * chance.between(-100, 100)) / 100;
      const worths: number[] = [];
      const worth = (plots: number) => (worths[plots] ??= market.ifSown(plots));
      return { crop, figures, burden, gain: (plots) => hunch * (worth(plots) - worth(0)) - plots * figures.cost };
    });
}

export interface Sowing {
  /** How many plots of each crop. */
  readonly plots: ReadonlyMap<number, number>;
  readonly gain: number;
  /** The water that the next turn's rain will spill. */
  readonly spilled: number;
}

/** Adds whatever gains most for what it ties up, for as long as there is land, coins, and water until it is ripe. */
export function planSowing(view: MercadoView, farm: Farm, prospects: readonly Prospect[]): Sowing {
  const { setup, turn, mercado } = view;
  const turns = Math.max(1 + mercado.forecast.length, ...prospects.map(({ figures }) => figures.growth));
  const rolls = range(turns).map((ahead) => mercado.forecast[ahead] ?? dryRoll);
  let thirsts = thirstAhead(setup, farm, turns);
  const missing = (these: readonly number[]) =>
    sum(tankAhead(farm, these, rolls).map(({ left }) => Math.max(0, -left)));
  const shortAnyway = missing(thirsts);
  const plots = new Map<number, number>();
  const least = leastRate * Math.min(1, (setup.turns - turn) / 4);
  let free = farm.fields.flat().filter((plot) => plot === null).length;
  let { coins } = farm;
  let gain = 0;
  for (;;) {
    let best = null;
    for (const prospect of prospects) {
      const { cost, growth, thirst } = prospect.figures;
      const sown = plots.get(prospect.crop) ?? 0;
      for (let more = 1; more <= Math.min(largestBatch, free, mostPlotsOfACrop - sown); more++) {
        const thirstier = thirsts.map((needed, ahead) => needed + (ahead < growth ? more * thirst : 0));
        if (more * cost > coins || missing(thirstier) > shortAnyway) {
          break;
        }
        const added = prospect.gain(sown + more) - prospect.gain(sown);
        const rate = added / (more * prospect.burden);
        if (rate > (best?.rate ?? least)) {
          best = { crop: prospect.crop, total: sown + more, more, cost, added, rate, thirstier };
        }
      }
    }
    if (!best) {
      return { plots, gain, spilled: tankAhead(farm, thirsts, rolls)[1]?.spilled ?? 0 };
    }
    plots.set(best.crop, best.total);
    thirsts = best.thirstier;
    free -= best.more;
    coins -= best.more * best.cost;
    gain += best.added;
  }
}
