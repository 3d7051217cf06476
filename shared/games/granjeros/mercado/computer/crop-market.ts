import { itemAt, range, sum } from '#shared/lists.ts';
import { lastHarvest } from '../../setup';
import type { Contract, MercadoView } from '../../types';
import { contractFor } from '../contracts';
import { havePlayed, orderOfPlay } from '../order';
import { buyersOf, Counter } from '../prices';
import type { Supply } from '../supply';
import { terms } from '../terms';
import type { Skill } from './skills';

const mostBuyers = 8;
/** How many turns after a crop sown now is ripe the computer goes on selling it. */
const turnsToSell = 3;
/** What a coin is worth for each turn that it comes later, since it buys no seed meanwhile and plans go wrong. */
const patience = 0.96;
/** Farmers are expected to wait rather than sell below this share of the best usual price. */
const reserve = 0.5;
/** The plots that a rival who sows the same crop is expected to give it, if it has no contract. */
const rivalPlots = 2;

/** One crop's cities and contract over the next turns, with everybody's harvests of it in their order of play. */
export class CropMarket {
  readonly contract: Contract | undefined;
  private readonly buyers: readonly number[];
  /** By seat, and then by turn from now. */
  private readonly harvests: readonly (readonly number[])[];
  /** By turn from now, the seats that have yet to play it. */
  private readonly orders: readonly (readonly number[])[];
  private readonly growth: number;

  constructor(
    private readonly view: MercadoView,
    private readonly seat: number,
    crop: number,
    private readonly skill: Skill,
    /** By seat. */
    supplies: readonly (readonly Supply[])[],
  ) {
    const { setup, turn } = view;
    this.buyers = buyersOf(view, crop).slice(0, mostBuyers);
    this.contract = skill.races ? contractFor(view, crop) : undefined;
    this.growth = itemAt(setup.crops, crop).growth;
    const turns = range(1 + Math.min(lastHarvest(setup) - turn, this.growth + turnsToSell));
    this.harvests = supplies.map((all, at) => {
      const seen = all.filter((one) => one.crop === crop && (at === seat || one.ahead <= skill.sight));
      return turns.map((ahead) => seen.find((one) => one.ahead === ahead)?.count ?? 0);
    });
    const played = havePlayed(view);
    this.orders = turns.map((ahead) =>
      orderOfPlay(view, turn + ahead).filter((at) => ahead > 0 || !played.includes(at)),
    );
  }

  /** What the crop is worth to this farmer if so many plots are sown now, and nothing more is shipped now. */
  ifSown(plots: number): number {
    const { seat, skill, growth } = this;
    const sowing = (byRivals: number) =>
      this.harvests.map((coming, at) => {
        const sown = at === seat ? plots : itemAt(this.orders, 0).includes(at) ? byRivals : 0;
        return coming.with(growth, itemAt(coming, growth) + sown);
      });
    const followed = skill.wariness > 0 ? this.worth(sowing(this.contract?.count ?? rivalPlots), 0) : 0;
    return (1 - skill.wariness) * this.worth(sowing(0), 0) + skill.wariness * followed;
  }

  /** What the crop is worth to this farmer if so many harvests are shipped now. */
  ifShipped(count: number): number {
    const { growth, orders } = this;
    // What has yet to be sown is taken to come as fast as what is growing now.
    const harvests = this.harvests.map((coming, at) => {
      const pace = sum(coming.slice(0, growth + 1)) / (growth + 1);
      const from = itemAt(orders, 0).includes(at) ? growth : growth + 1;
      const by = (ahead: number) => Math.round(pace * (ahead - from + 1));
      return coming.map((known, ahead) => known + (ahead < from ? 0 : by(ahead) - by(ahead - 1)));
    });
    return this.worth(harvests, count);
  }

  /** Plays the turns out, and gives what this farmer earns less a share of what the rivals do. */
  private worth(harvests: readonly (readonly number[])[], shipped: number): number {
    const { view, seat, skill, orders } = this;
    const farmers = view.farms.length;
    const counter = new Counter(view.mercado, this.buyers);
    const stocks = harvests.map(() => 0);
    const weight = (at: number, ahead: number) =>
      patience ** ahead * (at === seat ? 1 : -skill.rivalry / (farmers - 1));
    let { contract } = this;
    let total = 0;
    orders.forEach((order, ahead) => {
      const turn = view.turn + ahead;
      harvests.forEach((coming, at) => (stocks[at] = itemAt(stocks, at) + itemAt(coming, ahead)));
      if (turn > view.setup.turns) {
        const atFair = counter.sell(sum(stocks), () => Infinity).coins / Math.max(1, sum(stocks));
        total += sum(stocks.map((stock, at) => stock * atFair * weight(at, ahead)));
        return;
      }
      for (const at of order) {
        const now = ahead === 0 && at === seat;
        let stock = itemAt(stocks, at);
        let kept = 0;
        if (contract && turn <= contract.dueOn && !now) {
          const toCome = sum(itemAt(harvests, at).slice(ahead + 1, 1 + contract.dueOn - view.turn));
          if (stock >= contract.count) {
            stock -= contract.count;
            total += contract.pays * weight(at, ahead);
            contract = undefined;
          } else if (stock + toCome >= contract.count) {
            kept = Math.max(0, contract.count - toCome);
          }
        }
        const waits = !now && ahead < orders.length - 1 && (at !== seat || skill.holds);
        const least = waits ? reserve * counter.bestUsual : 0;
        const { taken, coins } = counter.sell(now ? shipped : stock - kept, () => terms.lorry, least);
        stocks[at] = Math.min(stock - sum(taken), itemAt(view.farms, at).storeSize);
        total += coins * weight(at, ahead);
      }
      counter.recover(farmers);
    });
    return total;
  }
}
