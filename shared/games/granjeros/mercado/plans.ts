/** What a farmer may ask for in general terms, as the actions that do it. */
import { sum } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { cropName } from '../crop-names';
import { say as sayRules } from '../messages';
import { currentFarm, findPlots } from '../rules/plots';
import { inStore } from '../rules/trade';
import type { Contract, GranjerosAction, MercadoView } from '../types';
import { cropOf } from './contracts';
import { say } from './messages';
import { bestLoadsOf } from './prices';

/** The contracts that the farmer to move can fill now. */
export function deliverable(view: MercadoView): Contract[] {
  const farm = currentFarm(view);
  return view.mercado.contracts.filter((contract) => inStore(farm, cropOf(view.setup, contract)) >= contract.count);
}

/** Delivers every contract that can be filled, and ships the rest of the store for the most coins now. */
export function sellAll(view: MercadoView): Result<GranjerosAction[]> {
  const farm = currentFarm(view);
  const filled = new Map(deliverable(view).map((contract) => [cropOf(view.setup, contract), contract.count]));
  const loads = [...new Set(farm.store)].flatMap((crop) =>
    bestLoadsOf(view, crop, inStore(farm, crop) - (filled.get(crop) ?? 0)),
  );
  const actions: GranjerosAction[] = [
    ...[...filled.keys()].map((crop) => ({ type: 'deliver', crop }) as const),
    ...(loads.length > 0 ? [{ type: 'ship', loads } as const] : []),
  ];
  return actions.length > 0
    ? ok(actions)
    : refuse(farm.store.length > 0 ? say('allFlooded') : sayRules('nothingToShip'));
}

/** So many harvests of a crop, each to the city that pays most for it then. */
export function shipBest(view: MercadoView, crop: number, count: number): Result<GranjerosAction> {
  const loads = bestLoadsOf(view, crop, count);
  const taken = sum(loads.map((load) => load.count));
  const stock = inStore(currentFarm(view), crop);
  const values = { crop: cropName(view.setup, crop), stock, taken };
  if (stock < count) {
    return refuse(sayRules('notInStore', values));
  }
  return taken < count ? refuse(say('cropFlooded', values)) : ok({ type: 'ship', loads });
}

/** Up to so many free plots, those of one field first. */
export function sowFree(view: MercadoView, crop: number, count: number, field = 0): Result<GranjerosAction> {
  const free = findPlots(view.setup, currentFarm(view), (plot) => plot === null).map(({ at }) => at);
  const plots = [...free.filter((at) => at.field === field), ...free.filter((at) => at.field !== field)].slice(
    0,
    count,
  );
  return plots.length > 0 ? ok({ type: 'sow', crop, plots }) : refuse(sayRules('noFreePlots'));
}
