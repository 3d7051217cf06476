import { itemAt, range } from '#shared/lists.ts';
import { destinationsFor, netOf } from '../rules/trade';
import type { Crop, Farm, GranjerosSetup } from '../types';

/** A destination with a positive net. `place` numbers the places in the outlook from 0. */
export interface Outlet {
  readonly place: number;
  readonly net: number;
}

/** A crop as the planner sees it. `slot` is its place in the outlook's list, `crop` in the game's. */
export interface Prospect extends Crop {
  readonly crop: number;
  readonly slot: number;
  readonly sowable: boolean;
  /** Best first. */
  readonly outlets: readonly Outlet[];
  readonly best: number;
}

/** The part of a game that one turn's planning looks at: small, however large the files or long the game. */
export interface Outlook {
  readonly prospects: readonly Prospect[];
  /** Every crop's outlets, best first. */
  readonly sales: readonly (Outlet & { readonly slot: number })[];
  readonly places: number;
  readonly demand: number;
  readonly now: number;
  /** The turn at which planning takes the game to end. */
  readonly end: number;
}

const outletsPerCrop = 6;
const shortlistLength = 4;
const leastHorizon = 24;

/** The crops that do best by the water, the land or the coins that they tie up. */
function shortlist(setup: GranjerosSetup, farm: Farm, allowed: readonly number[], nets: readonly number[]): number[] {
  const worthwhile = allowed
    .map((crop) => ({
      ...itemAt(setup.crops, crop),
      crop,
      profit: itemAt(nets, crop) - itemAt(setup.crops, crop).cost,
    }))
    .filter(({ profit, growth }) => profit > 0 && farm.turn + growth <= setup.turns);
  const atHand = worthwhile.filter(({ cost, thirst }) => cost <= farm.coins && thirst <= farm.tankSize);
  if (worthwhile.length <= 2 * shortlistLength) {
    return worthwhile.map(({ crop }) => crop);
  }
  const top = (crops: typeof worthwhile, length: number, tiedUp: (crop: Crop) => number) =>
    crops.toSorted((one, other) => other.profit / tiedUp(other) - one.profit / tiedUp(one)).slice(0, length);
  const byWater = ({ thirst, growth }: Crop) => thirst * growth + 0.1;
  return [
    ...top(atHand, shortlistLength, byWater),
    ...top(atHand, shortlistLength, ({ growth, recovery }) => growth + recovery),
    ...top(atHand, shortlistLength, ({ growth, cost }) => growth * (cost + 0.1)),
    ...top(worthwhile, 2, byWater),
  ].map(({ crop }) => crop);
}

export function outlookFor(setup: GranjerosSetup, farm: Farm, allowed = range(setup.crops.length)): Outlook {
  const ranked = setup.crops.map((_, crop) => destinationsFor(setup, crop));
  const nets = ranked.map((destinations) => netOf(setup, itemAt(destinations, 0)));
  const sowable = shortlist(setup, farm, allowed, nets);
  const held = farm.fields.flatMap((field) => field.flatMap((plot) => (plot?.stage === 'growing' ? [plot.crop] : [])));
  const places = new Map<string | null, number>();
  const outletOf = (destination: number): Outlet => {
    const { place } = itemAt(setup.destinations, destination);
    const number = places.get(place) ?? places.size;
    places.set(place, number);
    return { place: number, net: netOf(setup, destination) };
  };
  const prospects = [...new Set([...sowable, ...held, ...farm.store])].map((crop, slot) => {
    const { name, cost, growth, value, recovery, thirst } = itemAt(setup.crops, crop);
    const outlets = itemAt(ranked, crop)
      .slice(0, setup.demand === null ? 1 : outletsPerCrop)
      .map(outletOf)
      .filter(({ net }) => net > 0);
    const best = itemAt(nets, crop);
    return { name, cost, growth, value, recovery, thirst, crop, slot, sowable: sowable.includes(crop), outlets, best };
  });
  const horizon = Math.max(leastHorizon, ...prospects.map(({ growth }) => 3 * growth));
  return {
    prospects,
    sales: prospects
      .flatMap(({ outlets, slot }) => outlets.map(({ place, net }) => ({ place, net, slot })))
      .toSorted((one, other) => other.net - one.net),
    places: places.size,
    demand: setup.demand ?? 1_000_000,
    now: farm.turn,
    end: Math.min(setup.turns, farm.turn + horizon),
  };
}
