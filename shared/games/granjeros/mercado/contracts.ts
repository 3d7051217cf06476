import type { Chance } from '#shared/chance.ts';
import { itemAt, sum } from '#shared/lists.ts';
import { cropName } from '../crop-names';
import { destinationsFor, placeName } from '../rules/trade';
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
 * The contracts that a turn brings. Each is for a crop that has none, that can still be grown for it from seed, and that
 * nobody has enough of yet, so it is a race and no windfall. It pays more than the crop ever fetches on the market.
 */
export function newContracts({ setup, turn, farms, mercado }: MercadoView, chance: Chance): Contract[] {
  const { atStart, perFarmer, size, premium, mostHarvests, ...odds } = terms.contracts;
  const offered = turn === 1 ? atStart : Number(chance.happens((odds.chance + perFarmer * farms.length) / 100));
  const best = bestByCrop(setup, mercado.usual);
  const worth = (size * sum(best)) / best.length;
  const most = Math.min(mostHarvests, Math.ceil((setup.rows * setup.columns) / 2));
  const supplies = farms.map(suppliesOf);
  const wanted = setup.crops.flatMap(({ growth }, crop) => {
    const price = itemAt(best, crop);
    const count = Math.min(most, Math.max(2, Math.round(worth / Math.max(1, price))));
    const isOpen = mercado.contracts.some((contract) => cropOf(setup, contract) === crop);
    const isGrown = supplies.some((supply) => countOf(supply, crop) >= count);
    return price > 0 && turn + growth <= setup.turns && !isOpen && !isGrown ? [{ crop, growth, price, count }] : [];
  });
  return chance
    .shuffled(wanted)
    .slice(0, Math.min(offered, odds.most - mercado.contracts.length))
    .map(({ crop, growth, price, count }) => ({
      destination: chance.pick(destinationsFor(setup, crop)),
      count,
      pays: Math.ceil((count * price * premium) / 100),
      dueOn: Math.min(setup.turns, turn + growth + chance.between(1, 2)),
    }));
}
