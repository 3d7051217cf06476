/** The chores that Mercado does for a farmer. */
import type { Result } from '#shared/result.ts';
import { harvestAll, waterAll, waterNeeded } from '../rules/chores';
import { work } from '../rules/work';
import type { Farm, GranjerosAction, GranjerosSetup, MercadoView } from '../types';
import { contractFor } from './contracts';
import { bestByCrop } from './prices';

/** The farm after a chore, or as it is if there is none to do. */
function after(setup: GranjerosSetup, farm: Farm, chore: Result<GranjerosAction>): Farm {
  const step = chore.ok && chore.value.type !== 'end' && work(setup, farm, chore.value);
  return step && step.ok ? step.state : farm;
}

/** As a farmer's turn begins: what is ripe is harvested, and what grows is watered if there is enough for all of it. */
export function withMorningChores(setup: GranjerosSetup, farm: Farm): Farm {
  const reaped = after(setup, farm, harvestAll(setup, farm));
  return waterNeeded(setup, reaped) <= reaped.water ? after(setup, reaped, waterAll(setup, reaped)) : reaped;
}

/** Waters first what brings most for its water, at today's prices or under a contract. */
export function waterBest(view: MercadoView, farm: Farm): Result<GranjerosAction> {
  const nets = bestByCrop(view.setup, view.mercado.prices).map((price, crop) => {
    const contract = contractFor(view, crop);
    return contract ? contract.pays / contract.count : price;
  });
  return waterAll(view.setup, farm, nets);
}

/** As a farmer's turn ends: any water that is left goes to the plots that are still thirsty. */
export function withEveningChores(view: MercadoView, farm: Farm): Farm {
  return after(view.setup, farm, waterBest(view, farm));
}
