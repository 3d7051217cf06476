import type { Chance } from '#shared/chance.ts';
import { itemAt, range, sum } from '#shared/lists.ts';
import { currentFarm } from '../rules/plots';
import { netOf } from '../rules/trade';
import type { Farm, GranjerosSetup, Load, Mercado, MercadoView } from '../types';
import { terms } from './terms';

/** Deals out how much each city wants each of its crops. A destination that would ship at a loss pays nothing. */
export function dealPrices(setup: GranjerosSetup, chance: Chance): number[] {
  const { destinations } = setup;
  const wants = range(Math.ceil(destinations.length / terms.wants.length)).flatMap(() => chance.shuffled(terms.wants));
  return destinations.map((_, at) => Math.max(0, Math.round((netOf(setup, at) * itemAt(wants, at)) / 100)));
}

/** In percent of a usual price. With few destinations each takes more, or there would be next to no market. */
export function fallRate({ usual }: Mercado): number {
  // Asked for each of up to 2,000 destinations, so it counts no further than matters.
  let paying = 0;
  for (let at = 0; at < usual.length && paying < terms.wants.length; at++) {
    paying += Number(itemAt(usual, at) > 0);
  }
  return terms.fall * (Math.max(terms.fewDestinations, paying) / terms.wants.length);
}

/** What each harvest shipped takes off a destination's price. */
export function fallAt(mercado: Mercado, destination: number): number {
  return Math.max(1, Math.round((itemAt(mercado.usual, destination) * fallRate(mercado)) / 100));
}

/** A price one turn later. It recovers faster among more farmers, who ship more. */
function recovered(price: number, usual: number, farmers: number): number {
  return price + Math.ceil(((usual - price) * farmers) / (farmers + terms.slowness));
}

export function recoveredPrices({ mercado: { prices, usual }, farms }: MercadoView): number[] {
  return prices.map((price, at) => recovered(price, itemAt(usual, at), farms.length));
}

/** How many more harvests a destination takes from a farm in this turn: a lorry's load, or until its price is 0. */
export function roomAt(mercado: Mercado, { shipped }: Farm, destination: number): number {
  const sent = sum(shipped.map((load) => (load.destination === destination ? load.count : 0)));
  return Math.min(terms.lorry - sent, Math.ceil(itemAt(mercado.prices, destination) / fallAt(mercado, destination)));
}

/** What a load brings now, each harvest less than the one before. It must be within `roomAt`. */
export function takingsOf(mercado: Mercado, { destination, count }: Load): number {
  return count * itemAt(mercado.prices, destination) - (fallAt(mercado, destination) * count * (count - 1)) / 2;
}

export function takingsOfAll(mercado: Mercado, loads: readonly Load[]): number {
  return sum(loads.map((load) => takingsOf(mercado, load)));
}

/** The destinations that take a crop, the one that pays most now first. */
export function buyersOf(
  { setup, mercado: { prices } }: Pick<MercadoView, 'setup' | 'mercado'>,
  crop: number,
): number[] {
  return setup.destinations
    .flatMap((destination, at) => (destination.crop === crop ? [at] : []))
    .toSorted((one, other) => itemAt(prices, other) - itemAt(prices, one));
}

/** By crop, the highest of these prices. */
export function bestByCrop({ crops, destinations }: GranjerosSetup, prices: readonly number[]): number[] {
  const best = crops.map(() => 0);
  destinations.forEach(({ crop }, at) => (best[crop] = Math.max(itemAt(best, crop), itemAt(prices, at))));
  return best;
}

/** Some destinations' prices, on which sales can be tried out. */
export class Counter {
  private readonly usual: readonly number[];
  private readonly falls: readonly number[];
  private readonly prices: number[];

  constructor(mercado: Mercado, buyers: readonly number[]) {
    this.usual = buyers.map((buyer) => itemAt(mercado.usual, buyer));
    this.falls = buyers.map((buyer) => fallAt(mercado, buyer));
    this.prices = buyers.map((buyer) => itemAt(mercado.prices, buyer));
  }

  get bestUsual(): number {
    return Math.max(...this.usual);
  }

  /**
   * Sells up to `most` harvests, each where it brings most, and none for nothing or under `least`. `room` is how many
   * each buyer takes, and `taken` how many each did.
   */
  sell(most: number, room: (buyer: number) => number, least = 0): { coins: number; taken: number[] } {
    const { prices } = this;
    const taken = prices.map(() => 0);
    let coins = 0;
    for (let count = 0; count < most; count++) {
      const offers = prices.map((price, buyer) => (itemAt(taken, buyer) < room(buyer) ? price : 0));
      const price = Math.max(0, ...offers);
      if (price === 0 || price < least) {
        break;
      }
      const buyer = offers.indexOf(price);
      prices[buyer] = Math.max(0, price - itemAt(this.falls, buyer));
      taken[buyer] = itemAt(taken, buyer) + 1;
      coins += price;
    }
    return { coins, taken };
  }

  recover(farmers: number): void {
    this.prices.forEach((price, buyer) => (this.prices[buyer] = recovered(price, itemAt(this.usual, buyer), farmers)));
  }
}

/** The loads in which the farmer to move sells up to `count` harvests of a crop for the most coins now. */
export function bestLoadsOf(view: MercadoView, crop: number, count: number): Load[] {
  const open = buyersOf(view, crop)
    .map((destination) => ({ destination, room: roomAt(view.mercado, currentFarm(view), destination) }))
    .filter(({ room }) => room > 0)
    .slice(0, count);
  const counter = new Counter(
    view.mercado,
    open.map(({ destination }) => destination),
  );
  const { taken } = counter.sell(count, (buyer) => itemAt(open, buyer).room);
  return open
    .map(({ destination }, buyer) => ({ destination, count: itemAt(taken, buyer) }))
    .filter((load) => load.count > 0);
}

export type Trend = 'rising' | 'falling' | 'steady';

/** A price is falling once anybody has shipped there in this turn, and otherwise rising if it has just recovered. */
export function trendAt({ prices, opening, before }: Mercado, destination: number): Trend {
  const price = itemAt(prices, destination);
  return price < itemAt(opening, destination) ? 'falling' : price > itemAt(before, destination) ? 'rising' : 'steady';
}
