import { itemAt, range, sum } from '#shared/lists.ts';
import { inStore } from '../../rules/trade';
import type { Load, MercadoView } from '../../types';
import { bestLoadsOf } from '../prices';
import { suppliesOf } from '../supply';
import { CropMarket } from './crop-market';
import type { Skill } from './skills';

/** More than this of one crop is never kept, which bounds the work however large the store. */
const mostKept = 12;

/** What to ship now. The rest waits for a contract or a better price, as far as the store has room. */
export function loadsToShip(view: MercadoView, seat: number, skill: Skill): Load[] {
  const farm = itemAt(view.farms, seat);
  const supplies = view.farms.map(suppliesOf);
  const stocks = [...new Set(farm.store)].map((crop) => {
    const stock = inStore(farm, crop);
    const market = new CropMarket(view, seat, crop, skill, supplies);
    const keeps = skill.holds || market.contract;
    const worths = range(keeps ? 1 + Math.min(stock, mostKept) : 1).map((kept) => market.ifShipped(stock - kept));
    return { crop, stock, worths, kept: worths.indexOf(Math.max(...worths)) };
  });
  const lossOf = ({ worths, kept }: (typeof stocks)[number]) =>
    kept === 0 ? Infinity : itemAt(worths, kept) - itemAt(worths, kept - 1);
  while (sum(stocks.map(({ kept }) => kept)) > farm.storeSize) {
    stocks.reduce((one, other) => (lossOf(other) < lossOf(one) ? other : one)).kept--;
  }
  return stocks.flatMap(({ crop, stock, kept }) => bestLoadsOf(view, crop, stock - kept));
}
