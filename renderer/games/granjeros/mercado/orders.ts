import { cropOf } from '#shared/games/granjeros/mercado/contracts.ts';
import { buyersOf } from '#shared/games/granjeros/mercado/prices.ts';
import { deliverable } from '#shared/games/granjeros/mercado/sell-all.ts';
import { currentFarm, findPlots } from '#shared/games/granjeros/rules/plots.ts';
import type { GranjerosAction, MercadoView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { say as sayFarm } from '../messages';
import { say } from './messages';

/** The next free plot, in the field in sight if it has one. */
export function sowOne(view: MercadoView, crop: number, field: number): Result<GranjerosAction> {
  const free = findPlots(view.setup, currentFarm(view), (plot) => plot === null).map(({ at }) => at);
  const at = free.find((one) => one.field === field) ?? free[0];
  return at ? ok({ type: 'sow', crop, plots: [at] }) : refuse(sayFarm('noFreePlots'));
}

/** One harvest, to the city that pays most for it now. */
export function shipOne(view: MercadoView, crop: number): Result<GranjerosAction> {
  return ok({ type: 'ship', loads: [{ destination: itemAt(buyersOf(view, crop), 0), count: 1 }] });
}

/** The chosen crop's contract if it can be filled, or else any other that can. */
export function deliverOne(view: MercadoView, crop: number): Result<GranjerosAction> {
  const crops = deliverable(view).map((contract) => cropOf(view.setup, contract));
  const filled = crops.includes(crop) ? crop : crops[0];
  return filled === undefined ? refuse(say('nothingToDeliver')) : ok({ type: 'deliver', crop: filled });
}
