/**
 * The fair that closes a game of Mercado. Everybody sells at once and for the same price, or whoever played first in
 * the last turn would have the whole market to themselves.
 */
import { itemAt, sum } from '#shared/lists.ts';
import { inStore } from '../rules/trade';
import type { MercadoView, Plot } from '../types';
import { withFarm } from './accounts';
import { buyersOf, Counter, recoveredPrices } from './prices';

/** Every farm brings its store and what is ripe a turn after the last. A crop's takings are shared by the harvest. */
export function afterFair<View extends MercadoView>(before: View): View {
  const mercado = { ...before.mercado, prices: recoveredPrices(before) };
  const farms = before.farms.map((farm) => {
    const isReady = (plot: Plot) => plot?.stage === 'growing' && plot.ripeOn === farm.turn + 1;
    const ready = farm.fields.flat().flatMap((plot) => (plot && isReady(plot) ? [plot.crop] : []));
    const fields = farm.fields.map((field) => field.map((plot) => (isReady(plot) ? null : plot)));
    return { ...farm, fields, store: [...farm.store, ...ready] };
  });
  let view = { ...before, farms };
  for (const crop of new Set(farms.flatMap(({ store }) => store))) {
    const brought = farms.map((farm) => inStore(farm, crop));
    const takings = new Counter(mercado, buyersOf(before, crop)).sell(sum(brought), () => Infinity).coins;
    brought.forEach((count, seat) => {
      const coins = Math.floor((takings * count) / sum(brought));
      const farm = itemAt(view.farms, seat);
      view = withFarm(view, seat, { ...farm, coins: farm.coins + coins }, { earned: [crop, coins], fromFair: coins });
    });
  }
  const paid = view.farms.map((farm) => ({ ...farm, store: [], coinsByTurn: farm.coinsByTurn.with(-1, farm.coins) }));
  return { ...view, farms: paid };
}
