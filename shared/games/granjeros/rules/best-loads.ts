import { itemAt } from '#shared/lists.ts';
import type { Farm, GranjerosSetup, Load } from '../types';
import { netOf, netOfLoads } from './trade';

/** A place, which may buy several crops. */
interface Buyer {
  /** How many more harvests it takes in this turn. */
  room: number;
  /** The routes that carry something to it. */
  readonly supplies: Set<Route>;
}

/** The harvests of one crop in the store. */
interface Pile {
  /** Those not yet given to a route, nor set aside to stay in the store. */
  left: number;
  readonly routes: Route[];
  /** What one more harvest of it would add: the potential that keeps Dijkstra's edge costs non-negative. */
  worth: number;
}

/** A destination that takes a pile without a loss. */
interface Route {
  readonly destination: number;
  readonly net: number;
  readonly pile: Pile;
  readonly buyer: Buyer;
  count: number;
}

/** Every route that ships from the store without a loss, best net first, each with a count of 0. */
function routesFor(setup: GranjerosSetup, farm: Farm): Route[] {
  const piles = new Map<number, Pile>();
  for (const crop of farm.store) {
    const pile = piles.get(crop) ?? { left: 0, routes: [], worth: 0 };
    piles.set(crop, pile);
    pile.left++;
  }
  const buyers = new Map<string | null, Buyer>();
  const buyerAt = (destination: number) => {
    const { place } = itemAt(setup.destinations, destination);
    const buyer = buyers.get(place) ?? { room: setup.demand ?? Infinity, supplies: new Set() };
    buyers.set(place, buyer);
    return buyer;
  };
  farm.shipped.forEach(({ destination, count }) => (buyerAt(destination).room -= count));
  setup.destinations.forEach(({ crop }, destination) => {
    const [pile, net] = [piles.get(crop), netOf(setup, destination)];
    if (pile && net >= 0) {
      pile.routes.push({ destination, net, pile, buyer: buyerAt(destination), count: 0 });
      pile.worth = Math.max(pile.worth, net);
    }
  });
  return [...piles.values()].flatMap(({ routes }) => routes).toSorted((one, other) => other.net - one.net);
}

/** A count below 0 takes harvests back. */
function send(route: Route, count: number): void {
  route.count += count;
  route.pile.left -= count;
  route.buyer.room -= count;
  route.buyer.supplies[route.count > 0 ? 'add' : 'delete'](route);
}

/** Sends the remaining harvests by the best routes that have room, and returns the loads of all the routes. */
function fillRoutes(routes: readonly Route[]): Load[] {
  routes.forEach((route) => send(route, Math.max(0, Math.min(route.pile.left, route.buyer.room))));
  return routes.filter(({ count }) => count > 0).map(({ destination, count }) => ({ destination, count }));
}

/** A chain of swaps, in each of which a pile takes the place of another at a full buyer. It leaves `pile` to be placed. */
interface Chain {
  readonly pile: Pile;
  /** The coins that it gives up, measured against the piles' worth. */
  readonly loss: number;
  readonly last?: { readonly before: Chain; readonly taken: Route; readonly freed: Route };
}

/** A chain whose last pile goes by `route` to a buyer with room, or else stays in the store. */
interface Outcome {
  readonly chain: Chain;
  readonly loss: number;
  readonly route?: Route;
}

/** The best way to place one more harvest of a pile, by Dijkstra's search. It brings each pile's worth up to date. */
function bestOutcome(pile: Pile): Outcome {
  const start = { pile, loss: 0 };
  const open = new Map<Pile, Chain>([[pile, start]]);
  const searched = new Map<Pile, Chain>();
  let best: Outcome = { chain: start, loss: pile.worth };
  while (open.size > 0) {
    const chain = [...open.values()].reduce((least, other) => (other.loss < least.loss ? other : least));
    if (chain.loss >= best.loss) {
      break;
    }
    open.delete(chain.pile);
    searched.set(chain.pile, chain);
    const ifKept = chain.loss + chain.pile.worth;
    best = ifKept < best.loss ? { chain, loss: ifKept } : best;
    for (const taken of chain.pile.routes) {
      const ifSent = ifKept - taken.net;
      if (ifSent >= best.loss) {
        continue;
      }
      if (taken.buyer.room > 0) {
        best = { chain, loss: ifSent, route: taken };
        continue;
      }
      for (const freed of taken.buyer.supplies) {
        const loss = ifSent + freed.net - freed.pile.worth;
        if (!searched.has(freed.pile) && loss < (open.get(freed.pile)?.loss ?? best.loss)) {
          open.set(freed.pile, { pile: freed.pile, loss, last: { before: chain, taken, freed } });
        }
      }
    }
  }
  searched.forEach((chain) => (chain.pile.worth -= best.loss - chain.loss));
  return best;
}

/** Places as many harvests of a pile as its best outcome has room for. */
function placeSome(pile: Pile): void {
  const { chain, route } = bestOutcome(pile);
  const swaps = [];
  for (let swap = chain.last; swap; swap = swap.before.last) {
    swaps.push(swap);
  }
  const count = Math.min(pile.left, route?.buyer.room ?? Infinity, ...swaps.map(({ freed }) => freed.count));
  for (const { taken, freed } of swaps) {
    send(freed, -count);
    send(taken, count);
  }
  if (route) {
    send(route, count);
  } else {
    chain.pile.left -= count;
  }
}

/**
 * Fills the best nets first, never at a loss. It can pay less than `bestLoads`, by filling a place with a crop that had
 * somewhere else to go. The computer ships this way, and what a seed gives depends on it.
 */
export function greedyLoads(setup: GranjerosSetup, farm: Farm): Load[] {
  return fillRoutes(routesFor(setup, farm));
}

/**
 * The loads that bring the most coins in this turn, none at a loss: a transportation problem, solved by successive
 * shortest paths. Where `greedyLoads` pays as much, those are the ones given.
 */
export function bestLoads(setup: GranjerosSetup, farm: Farm): Load[] {
  const routes = routesFor(setup, farm);
  const stocks = new Map(routes.map(({ pile }) => [pile, pile.left]));
  for (const pile of stocks.keys()) {
    while (pile.left > 0) {
      placeSome(pile);
    }
  }
  // What was set aside may still go where it nets nothing, which makes room in the store.
  stocks.forEach((stock, pile) => (pile.left = pile.routes.reduce((left, { count }) => left - count, stock)));
  const [best, greedy] = [fillRoutes(routes), greedyLoads(setup, farm)];
  return netOfLoads(setup, best) > netOfLoads(setup, greedy) ? best : greedy;
}
