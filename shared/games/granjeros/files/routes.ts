import { atLine, type Place } from '#shared/text/place.ts';
import type { Reading } from '#shared/text/user-file.ts';
import { say } from '../messages';
import { nameKey } from '../names';

/** A place that takes a crop, as a file has it: the crop is still a name. */
export interface Offer {
  readonly at: Place;
  readonly place: string;
  readonly crop: string;
  readonly km: number | null;
  readonly cost: number;
}

/** A one-way line from `origin` to `place`. */
export interface Leg extends Offer {
  readonly origin: string;
}

export const storeKey = 'almacen';

/** Dijkstra's search over one crop's legs: the cheapest way to each place, by the place's key. */
function cheapestWays(legs: readonly Leg[]): Map<string, Offer> {
  const keyed = legs.map((leg) => ({ leg, from: nameKey(leg.origin), to: nameKey(leg.place) }));
  const settled = new Map<string, Offer>();
  const open = new Map<string, Offer>();
  const leave = (here: string, cost: number, km: number | null) => {
    for (const { leg, from, to } of keyed) {
      if (from === here && to !== storeKey && !settled.has(to) && cost + leg.cost < (open.get(to)?.cost ?? Infinity)) {
        const distance = km === null || leg.km === null ? null : km + leg.km;
        open.set(to, { at: leg.at, place: leg.place, crop: leg.crop, km: distance, cost: cost + leg.cost });
      }
    }
  };
  leave(storeKey, 0, 0);
  while (open.size > 0) {
    const [key, way] = [...open].reduce((one, other) => (other[1].cost < one[1].cost ? other : one));
    open.delete(key);
    settled.set(key, way);
    leave(key, way.cost, way.km);
  }
  return settled;
}

/** Every place that a crop can reach from the store over its own legs takes it, at the cost of the cheapest way. */
export function offersAlong(legs: readonly Leg[]): Reading<Offer[]> {
  const cropOf = legs.map(({ crop }) => nameKey(crop));
  const ways = new Map(
    [...new Set(cropOf)].map((crop) => [crop, cheapestWays(legs.filter((_, index) => cropOf[index] === crop))]),
  );
  const stranded = legs.filter(
    ({ origin, crop }) => nameKey(origin) !== storeKey && !ways.get(nameKey(crop))?.has(nameKey(origin)),
  );
  return {
    data: [...ways.values()].flatMap((found) => [...found.values()]).toSorted((a, b) => a.at.line - b.at.line),
    warnings: stranded.map(({ at, origin, crop }) => atLine(at, say('unreachable', { place: origin, crop }))),
  };
}
