import { Chance } from '#shared/chance.ts';
import { Turn } from '#shared/games/granjeros/mercado/computer/turn.ts';
import { waterNeeded } from '#shared/games/granjeros/rules/chores.ts';
import { bestLoadsOf } from '#shared/games/granjeros/mercado/prices.ts';
import { inStore } from '#shared/games/granjeros/rules/trade.ts';
import { ripensInTime } from '#shared/games/granjeros/rules/wasted-seed.ts';
import { goods, type Good, type GranjerosSetup } from '#shared/games/granjeros/types.ts';
import { itemAt, range } from '#shared/lists.ts';
import { duel, type Farmer } from './games';

/** A way to play that is fixed before the game. It delivers any contract that it can, and ships at the best prices. */
export interface Recipe {
  /** Each turn, in this order, it sows up to so many plots of each crop that can still ripen. */
  readonly sows: readonly { readonly crop: number; readonly plots: number }[];
  /** The water that it leaves in the tank. */
  readonly spare: number;
  /** By crop, the most that it ships in a turn while the store has room for the rest. */
  readonly ships: readonly number[];
  readonly buys: readonly { readonly good: Good; readonly turn: number }[];
}

export function following({ sows, spare, ships, buys }: Recipe): Farmer {
  return (seen) => {
    const { setup } = seen;
    const turn = new Turn(seen);
    turn.deliver();
    for (const crop of new Set(turn.farm.store)) {
      const most = Math.max(itemAt(ships, crop), turn.farm.store.length - turn.farm.storeSize);
      turn.attempt({ type: 'ship', loads: bestLoadsOf(turn.view, crop, Math.min(most, inStore(turn.farm, crop))) });
    }
    buys.filter((buy) => buy.turn === seen.turn).forEach(({ good }) => turn.attempt({ type: 'buy', good }));
    for (const { crop, plots } of sows.filter((one) => ripensInTime(setup, turn.farm, one.crop))) {
      const water = Math.max(0, turn.farm.water - waterNeeded(setup, turn.farm) - spare);
      turn.sow(crop, Math.min(plots, Math.floor(water / itemAt(setup.crops, crop).thirst)));
    }
    return turn.end();
  };
}

function randomRecipe({ crops, turns }: GranjerosSetup, chance: Chance): Recipe {
  return {
    sows: chance.shuffled(range(crops.length)).map((crop) => ({ crop, plots: chance.pick([0, 1, 1, 2, 2, 3, 4, 12]) })),
    spare: chance.pick([0, 0, 2, 4, 8]),
    ships: crops.map(() => chance.pick([1, 2, 3, 4, 99, 99])),
    buys: range(chance.between(0, 3)).map(() => ({ good: chance.pick(goods), turn: chance.between(1, turns / 2) })),
  };
}

/** A recipe with one part of it, or one crop's, taken from another. */
function varied(recipe: Recipe, other: Recipe, chance: Chance): Recipe {
  const at = chance.between(0, recipe.sows.length - 1);
  const sowing = itemAt(recipe.sows, at);
  const rest = recipe.sows.toSpliced(at, 1);
  const change = chance.pick<Partial<Recipe>>([
    { sows: recipe.sows.with(at, { ...sowing, plots: itemAt(other.sows, at).plots }) },
    { sows: rest.toSpliced(chance.between(0, rest.length), 0, sowing) },
    { ships: recipe.ships.with(at, itemAt(other.ships, at)) },
    { spare: other.spare },
    { buys: other.buys },
  ]);
  return { ...recipe, ...change };
}

/**
 * The recipe that does best against a rival, of 300 at random and five generations of 60 variations on the best. They
 * are compared by their lead in coins, over more games the fewer are left, with seeds from `firstSeed` on.
 */
export function bestRecipe(setup: GranjerosSetup, rival: Farmer, firstSeed: number): { best: Recipe; tried: number } {
  const chance = Chance.fromSeed(firstSeed);
  const tried = new Set<string>();
  const fresh = (count: number, make: () => Recipe) => {
    const found: Recipe[] = [];
    for (let attempts = 0; found.length < count && attempts < count * 100; attempts++) {
      const recipe = make();
      if (!tried.has(JSON.stringify(recipe))) {
        tried.add(JSON.stringify(recipe));
        found.push(recipe);
      }
    }
    return found;
  };
  const top = (recipes: readonly Recipe[], games: number, kept: number) => {
    const seeds = range(games).map((game) => firstSeed + game);
    return recipes
      .map((recipe) => ({ recipe, lead: duel(setup, following(recipe), rival, seeds).lead }))
      .toSorted((one, other) => other.lead - one.lead)
      .slice(0, kept)
      .map(({ recipe }) => recipe);
  };
  const random = () => randomRecipe(setup, chance);
  let elite = top(top(fresh(300, random), 12, 20), 60, 5);
  for (let generation = 0; generation < 5; generation++) {
    const parents = elite;
    const children = fresh(60, () => varied(chance.pick(parents), random(), chance));
    elite = top([...parents, ...top(children, 20, 10)], 60, 5);
  }
  return { best: itemAt(top(elite, 300, 1), 0), tried: tried.size };
}
