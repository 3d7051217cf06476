import { ok, refuse, type Result } from '#shared/result.ts';
import { say as sayRules } from '../messages';
import { currentFarm } from '../rules/plots';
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
