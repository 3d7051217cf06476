import { itemAt, sum } from '#shared/lists.ts';
import type { Value } from '#shared/words/message.ts';
import { say } from '../messages';
import type { Destination, Farm, Good, GranjerosSetup, Load, Market } from '../types';

export function placeName({ place }: Destination): Value {
  return place ?? say('localMarket');
}

/** What one harvest earns there, after shipping. Below 0 it is a loss. */
export function netOf({ crops, destinations }: Market, destination: number): number {
  const { crop, cost } = itemAt(destinations, destination);
  return itemAt(crops, crop).value - cost;
}

export function netOfLoads(market: Market, loads: readonly Load[]): number {
  return sum(loads.map(({ destination, count }) => count * netOf(market, destination)));
}

/** The destinations that take a crop, best net first. */
export function destinationsFor(market: Market, crop: number): number[] {
  return market.destinations
    .flatMap((destination, index) => (destination.crop === crop ? [index] : []))
    .toSorted((one, other) => netOf(market, other) - netOf(market, one));
}

/** What one harvest earns at its best destination. */
export function bestNet(market: Market, crop: number): number {
  return netOf(market, itemAt(destinationsFor(market, crop), 0));
}

/** What a plot of this crop leaves at its best destination, after seed and shipping. */
export function profitOf(market: Market, crop: number): number {
  return bestNet(market, crop) - itemAt(market.crops, crop).cost;
}

/** How many more harvests, of any crop, a destination's place takes in this turn. Infinity if demand has no limit. */
export function demandLeft(setup: GranjerosSetup, shipped: readonly Load[], destination: number): number {
  if (setup.demand === null) {
    return Infinity;
  }
  const { place } = itemAt(setup.destinations, destination);
  const there = shipped.filter((load) => itemAt(setup.destinations, load.destination).place === place);
  return setup.demand - sum(there.map(({ count }) => count));
}

export function inStore(farm: Farm, crop: number): number {
  return farm.store.filter((stored) => stored === crop).length;
}

/** The store less its oldest `count` harvests of a crop. */
export function storeWithout(farm: Farm, crop: number, count: number): number[] {
  let seen = 0;
  return farm.store.filter((stored) => stored !== crop || ++seen > count);
}

export function priceOf({ prices }: GranjerosSetup, farm: Farm, good: Good): number {
  return good === 'field' ? prices.land * (farm.fields.length + 1) : prices[good].price;
}

/** What selling a field brings. It is always less than was paid for the last one. */
export function salePrice(setup: GranjerosSetup, farm: Farm): number {
  return Math.floor(priceOf(setup, farm, 'field') / 2);
}
