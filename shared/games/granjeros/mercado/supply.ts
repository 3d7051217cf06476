import { sum } from '#shared/lists.ts';
import type { Farm } from '../types';

/** Harvests of a crop that a farm will have to sell so many turns from now. At 0 they are ripe or in the store. */
export interface Supply {
  readonly crop: number;
  readonly ahead: number;
  readonly count: number;
}

/** What a farm will bring to the market, soonest first. */
export function suppliesOf(farm: Farm): Supply[] {
  const supplies = new Map<string, Supply>();
  const add = (crop: number, ahead: number) => {
    const key = `${crop} ${ahead}`;
    supplies.set(key, { crop, ahead, count: (supplies.get(key)?.count ?? 0) + 1 });
  };
  farm.store.forEach((crop) => add(crop, 0));
  for (const plot of farm.fields.flat()) {
    if (plot?.stage === 'growing' || plot?.stage === 'ripe') {
      add(plot.crop, plot.stage === 'ripe' ? 0 : plot.ripeOn - farm.turn);
    }
  }
  return [...supplies.values()].toSorted((one, other) => one.ahead - other.ahead || one.crop - other.crop);
}

/** How many harvests of a crop there will be within so many turns. */
export function countOf(supplies: readonly Supply[], crop: number, within = Infinity): number {
  return sum(supplies.map((supply) => (supply.crop === crop && supply.ahead <= within ? supply.count : 0)));
}
