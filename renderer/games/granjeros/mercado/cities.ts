import { buyersOf } from '#shared/games/granjeros/mercado/prices.ts';
import { placeName } from '#shared/games/granjeros/rules/trade.ts';
import type { Contract, MercadoView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import type { Value } from '#shared/words/message.ts';

const mostCities = 12;
const mostOffers = 4;

export interface City {
  readonly name: Value;
  readonly km: number | null;
  /** The destinations to show, in the order of their crops. */
  readonly offers: readonly number[];
  readonly moreOffers: number;
  readonly contracts: readonly Contract[];
}

/**
 * The cities to draw, nearest first, and how many are left out. Where the files have too many cities, or a city too many
 * crops, those with a contract and those that pay most for the chosen crop come first.
 */
export function citiesOf(view: MercadoView, crop: number): { cities: City[]; more: number } {
  const { destinations } = view.setup;
  const { contracts } = view.mercado;
  const ranked = new Set([...contracts.map((one) => one.destination), ...buyersOf(view, crop), ...destinations.keys()]);
  const places = new Map<string | null, number[]>();
  for (const at of ranked) {
    const { place } = itemAt(destinations, at);
    places.set(place, [...(places.get(place) ?? []), at]);
  }
  const cities = [...places.values()].slice(0, mostCities).map((all) => {
    const routes = all.map((at) => itemAt(destinations, at));
    const distances = routes.flatMap(({ km }) => km ?? []);
    const isChosen = (at: number) => Number(itemAt(destinations, at).crop === crop);
    const offers = all.toSorted((one, other) => isChosen(other) - isChosen(one)).slice(0, mostOffers);
    return {
      name: placeName(itemAt(routes, 0)),
      km: distances.length > 0 ? Math.min(...distances) : null,
      offers: offers.toSorted((one, other) => itemAt(destinations, one).crop - itemAt(destinations, other).crop),
      moreOffers: all.length - offers.length,
      contracts: contracts.filter(({ destination }) => all.includes(destination)),
      first: Math.min(...all),
    };
  });
  return {
    cities: cities.toSorted((one, other) => (one.km ?? 0) - (other.km ?? 0) || one.first - other.first),
    more: places.size - cities.length,
  };
}
