import type { Chance } from '#shared/chance.ts';
import { itemAt, sum } from '#shared/lists.ts';
import { cropName } from '../crop-names';
import { placeName } from '../rules/trade';
import type { Contract, GranjerosSetup, MercadoView } from '../types';
import { bestByCrop } from './prices';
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
 * The contracts that a turn brings, each for a crop that has none and that can still be grown for it from seed. It pays
 * more than the crop ever fetches on the market. Cheap crops are asked for in larger numbers.
 */
export function newContracts(view: MercadoView, chance: Chance): Contract[] {
  const { setup, turn, mercado } = view;
  const { atStart, perFarmer, size, premium, ...odds } = terms.contracts;
  const offered = turn === 1 ? atStart : Number(chance.happens((odds.chance + perFarmer * view.farms.length) / 100));
  const free = Math.min(offered, odds.most - mercado.contracts.length);
  const best = bestByCrop(setup, mercado.usual);
  const worth = (size * sum(best)) / best.length;
  const most = Math.min(6, Math.ceil((setup.rows * setup.columns) / 2));
  const wanted = [...setup.crops.keys()].filter(
    (crop) =>
      itemAt(best, crop) > 0 && turn + itemAt(setup.crops, crop).growth <= setup.turns && !contractFor(view, crop),
  );
  return chance
    .shuffled(wanted)
    .slice(0, free)
    .map((crop) => {
      const buyers = setup.destinations.flatMap((destination, at) => (destination.crop === crop ? [at] : []));
      const count = Math.min(most, Math.max(2, Math.round(worth / itemAt(best, crop))));
      return {
        destination: chance.pick(buyers),
        count,
        pays: Math.ceil((count * itemAt(best, crop) * premium) / 100),
        dueOn: Math.min(setup.turns, turn + itemAt(setup.crops, crop).growth + chance.between(1, 2)),
      };
    });
}
