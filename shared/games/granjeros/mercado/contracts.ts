import type { Chance } from '#shared/chance.ts';
import { itemAt, sum } from '#shared/lists.ts';
import { cropName } from '../crop-names';
import { destinationsFor, placeName } from '../rules/trade';
import { newFarm } from '../setup';
import type { Contract, GranjerosSetup, MercadoView } from '../types';
import { bestByCrop } from './prices';
import { countOf, suppliesOf } from './supply';
import { terms } from './terms';

export function cropOf({ destinations }: GranjerosSetup, contract: Contract): number {
  return itemAt(destinations, contract.destination).crop;
}

export function contractFor({ setup, mercado }: MercadoView, crop: number): Contract | undefined {
  return mercado.contracts.find((contract) => cropOf(setup, contract) === crop);
}

/** What a message needs to name a contract. */
export function contractValues(setup: GranjerosSetup, contract: Contract) {
  const destination = itemAt(setup.destinations, contract.destination);
  const { count, pays, dueOn } = contract;
  return { place: placeName(destination), crop: cropName(setup, destination.crop), count, coins: pays, dueOn };
}

/**
 * The contract that a turn brings, if any. It is for a crop that has none, that can still be grown for it from seed, and that
 * nobody has enough of yet, so it is a race and no windfall. It pays more than the crop ever fetches on the market.
 */
export function newContract(view: MercadoView, chance: Chance): Contract | null {
  const { setup, turn, farms, mercado } = view;
  const { perFarmer, size, premium, mostHarvests, ...odds } = terms.contracts;
  // A race favours whoever opens the turn in which it is ripe, so the game starts with one for each place in the order.
  const posts = chance.happens((odds.chance + perFarmer * farms.length) / 100) || turn <= Math.max(2, farms.length);
  if (!posts || mercado.contracts.length >= odds.most) {
    return null;
  }
  const { tankSize } = newFarm(setup);
  const best = bestByCrop(setup, mercado.usual);
  const worth = (size * sum(best)) / best.length;
  const most = Math.min(mostHarvests, Math.ceil((setup.rows * setup.columns) / 2));
  const supplies = farms.map(suppliesOf);
  const wanted = setup.crops.flatMap(({ growth, thirst }, crop) => {
    const price = itemAt(best, crop);
    const count = Math.min(most, Math.floor(tankSize / thirst), Math.max(2, Math.round(worth / Math.max(1, price))));
    const isGrown = supplies.some((supply) => countOf(supply, crop) >= count);
    const possible = price > 0 && count > 0 && turn + growth <= setup.turns;
    return possible && !contractFor(view, crop) && !isGrown ? [{ crop, growth, price, count }] : [];
  });
  if (wanted.length === 0) {
    return null;
  }
  const { crop, growth, price, count } = chance.pick(wanted);
  return {
    destination: chance.pick(destinationsFor(setup, crop)),
    count,
    pays: Math.ceil((count * price * premium) / 100),
    dueOn: Math.min(setup.turns, turn + growth + chance.between(1, 2)),
  };
}
