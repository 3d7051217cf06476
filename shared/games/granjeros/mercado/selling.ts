import { accept, type Step } from '#shared/contract/game.ts';
import { itemAt } from '#shared/lists.ts';
import { refuse } from '#shared/result.ts';
import { cropName, cropNames } from '../crop-names';
import { say as sayRules } from '../messages';
import { loadByLoad } from '../rules/dealings';
import { inStore, placeName, storeWithout } from '../rules/trade';
import type { Load, MercadoView } from '../types';
import { withFarm } from './accounts';
import { contractFor, contractValues } from './contracts';
import { say } from './messages';
import { fallAt, roomAt, takingsOf } from './prices';

function shipLoad<View extends MercadoView>(view: View, seat: number, load: Load): Step<View> {
  const { setup, mercado } = view;
  const { destination, count } = load;
  const buyer = setup.destinations[destination];
  if (!buyer) {
    return refuse(sayRules('noSuchDestination'));
  }
  const farm = itemAt(view.farms, seat);
  const names = { crop: cropName(setup, buyer.crop), place: placeName(buyer) };
  const stock = inStore(farm, buyer.crop);
  if (stock < count) {
    return refuse(sayRules('notInStore', { ...names, stock }));
  }
  const left = roomAt(mercado, farm, destination);
  if (left < count) {
    return refuse(say('flooded', { ...names, left }));
  }
  const coins = takingsOf(mercado, load);
  const price = Math.max(0, itemAt(mercado.prices, destination) - count * fallAt(mercado, destination));
  const lowered = { ...view, mercado: { ...mercado, prices: mercado.prices.with(destination, price) } };
  const store = storeWithout(farm, buyer.crop, count);
  const paid = { ...farm, coins: farm.coins + coins, store, shipped: [...farm.shipped, load] };
  return accept(
    withFarm(lowered, seat, paid, { earned: [buyer.crop, coins] }),
    say('shipped', { ...names, count, coins, price }),
  );
}

/** Sells harvests at the going prices, each of which lowers that city's price for everybody. */
export function ship<View extends MercadoView>(before: View, seat: number, loads: readonly Load[]): Step<View> {
  return loadByLoad(before, loads, (view, load) => shipLoad(view, seat, load));
}

/** Fills a crop's contract whole, which takes it off the board. It moves no price. */
export function deliver<View extends MercadoView>(view: View, seat: number, crop: number): Step<View> {
  const { setup, mercado } = view;
  if (!setup.crops[crop]) {
    return refuse(sayRules('noSuchCrop', { found: crop + 1, crops: cropNames(setup) }));
  }
  const contract = contractFor(view, crop);
  if (!contract) {
    return refuse(say('noContract', { crop: cropName(setup, crop) }));
  }
  const farm = itemAt(view.farms, seat);
  const { count, pays } = contract;
  const values = contractValues(setup, contract);
  const stock = inStore(farm, crop);
  if (stock < count) {
    return refuse(say('shortOfContract', { ...values, stock }));
  }
  const taken = { ...view, mercado: { ...mercado, contracts: mercado.contracts.filter((open) => open !== contract) } };
  const paid = { ...farm, coins: farm.coins + pays, store: storeWithout(farm, crop, count) };
  return accept(
    withFarm(taken, seat, paid, { earned: [crop, pays], contracts: 1, fromContracts: pays }),
    say('delivered', { ...values, player: { seat } }),
  );
}
