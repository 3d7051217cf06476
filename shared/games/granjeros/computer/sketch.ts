import { itemAt } from '#shared/lists.ts';
import { waterPerPip } from '../setup';
import type { Farm } from '../types';
import type { Outlook, Prospect } from './outlook';

/** How the computer sows: how much weight it gives to the water, land and coins that a crop ties up. */
export interface Style {
  readonly water: number;
  readonly land: number;
  readonly coins: number;
  /** The water that the next roll is expected to bring. */
  readonly rain: number;
}

/** Plots of one crop that ripen together. */
export interface Batch {
  readonly prospect: Prospect;
  readonly ripeOn: number;
  count: number;
}

/** The discount on a harvest that has to wait a turn for a buyer. */
const waitDiscount = 0.85;

/**
 * A simplified farm for simulation: counts instead of plots, played by rules of thumb. A turn costs the same on any
 * size of field, which lets the planner simulate hundreds of futures.
 */
export class Sketch {
  turn: number;
  coins = 0;
  water = 0;
  tankSize = 0;
  storeSize = 0;
  free = 0;
  private batches: Batch[] = [];
  private readonly stock: Int32Array;
  /** By turns from now: plots that come free, and harvests that wait in the store. */
  private readonly freed: Int32Array;
  private readonly held: Int32Array;
  /** By turns from now and place: the harvests that are meant for it. */
  private readonly booked: Int32Array;
  private readonly sold: Int32Array;
  /** All of the above in one block, to be copied at once. */
  private readonly counts: Int32Array;

  constructor(private readonly outlook: Outlook) {
    const { prospects, places, now, end } = outlook;
    const span = end - now + 2;
    this.turn = now;
    this.counts = new Int32Array(prospects.length + span * (2 + places) + places);
    let used = 0;
    const part = (length: number) => this.counts.subarray(used, (used += length));
    this.stock = part(prospects.length);
    this.freed = part(span);
    this.held = part(span);
    this.booked = part(span * places);
    this.sold = part(places);
  }

  /** From a farm that has been harvested and watered in this turn. Plots that are still thirsty count as lost. */
  static of(outlook: Outlook, farm: Farm): Sketch {
    const sketch = new Sketch(outlook);
    const { coins, water, tankSize, storeSize } = farm;
    Object.assign(sketch, { coins, water, tankSize, storeSize });
    const prospects = new Map(outlook.prospects.map((prospect) => [prospect.crop, prospect]));
    for (const plot of farm.fields.flat()) {
      const prospect = plot && prospects.get(plot.crop);
      if (plot === null) {
        sketch.free++;
      } else if (plot.stage === 'growing' && prospect && plot.wateredOn === farm.turn && plot.ripeOn <= outlook.end) {
        sketch.plant(prospect, plot.ripeOn, 1);
      } else {
        sketch.release('freeOn' in plot ? plot.freeOn : farm.turn + 1, 1);
      }
    }
    for (const prospect of farm.store.slice(0, storeSize).flatMap((crop) => prospects.get(crop) ?? [])) {
      add(sketch.stock, prospect.slot, 1);
      sketch.book(prospect, farm.turn + 1, 1);
    }
    return sketch;
  }

  copyFrom(other: Sketch): this {
    this.turn = other.turn;
    this.coins = other.coins;
    this.water = other.water;
    this.tankSize = other.tankSize;
    this.storeSize = other.storeSize;
    this.free = other.free;
    this.batches = other.batches.map(({ prospect, ripeOn, count }) => ({ prospect, ripeOn, count }));
    this.counts.set(other.counts);
    return this;
  }

  /** Plays the next turn's roll and chores. */
  advance(roll: number): void {
    this.turn++;
    this.water = Math.min(this.tankSize, this.water + roll * waterPerPip);
    let kept = 0;
    // The oldest batches have had the most spent on them, and drink first.
    for (const batch of this.batches) {
      const { slot, thirst, recovery } = batch.prospect;
      if (batch.ripeOn === this.turn) {
        add(this.stock, slot, batch.count);
        this.release(this.turn + recovery, batch.count);
        continue;
      }
      const watered = Math.min(batch.count, affordable(this.water, thirst));
      this.water -= watered * thirst;
      this.release(this.turn + 1, batch.count - watered);
      batch.count = watered;
      if (watered > 0) {
        this.batches[kept++] = batch;
      }
    }
    this.batches.length = kept;
    this.free += this.freed[this.turn - this.outlook.now] ?? 0;
    this.ship();
  }

  /** Sows and waters, the best return on what is scarce first. `record` is told of each sowing. */
  sow(style: Style, record?: (crop: number, count: number) => void): void {
    const { prospects, end } = this.outlook;
    let due = 0;
    for (const { prospect, ripeOn, count } of this.batches) {
      due += ripeOn > this.turn + 1 ? count * prospect.thirst : 0;
    }
    while (this.free > 0) {
      let choice: Prospect | null = null;
      let bestScore = 0;
      let most = 0;
      for (const prospect of prospects) {
        const { cost, growth, recovery, thirst } = prospect;
        if (!prospect.sowable || this.turn + growth > end || cost > this.coins || thirst > this.water) {
          continue;
        }
        const later = growth > 1 ? thirst : 0;
        const room = Math.min(
          affordable(this.water + style.rain - due, thirst + later),
          affordable(this.tankSize - due, later),
        );
        const busy = Math.min(growth + recovery, end - this.turn);
        const tiedUp = style.water * thirst * growth + style.land * busy + style.coins * cost * growth;
        const score = room > 0 ? (this.nextNet(prospect, this.turn + growth) - cost) / tiedUp : 0;
        if (score > bestScore) {
          choice = prospect;
          bestScore = score;
          most = room;
        }
      }
      if (!choice) {
        return;
      }
      const { cost, growth, thirst } = choice;
      const wanted = Math.min(this.free, most, affordable(this.coins, cost), affordable(this.water, thirst));
      const count = this.plant(choice, this.turn + growth, wanted);
      this.free -= count;
      this.coins -= count * cost;
      this.water -= count * thirst;
      due += growth > 1 ? count * thirst : 0;
      record?.(choice.crop, count);
    }
  }

  private ship(): void {
    const { sales, demand } = this.outlook;
    this.sold.fill(0);
    for (const { slot, place, net } of sales) {
      const count = Math.min(this.stock[slot] ?? 0, demand - (this.sold[place] ?? 0));
      if (count > 0) {
        add(this.stock, slot, -count);
        add(this.sold, place, count);
        this.coins += count * net;
      }
    }
    let room = this.storeSize;
    for (let slot = 0; slot < this.stock.length; slot++) {
      const kept = Math.min(room, this.stock[slot] ?? 0);
      this.stock[slot] = kept;
      room -= kept;
    }
  }

  /** The best outlet that is not yet fully booked for a turn. */
  private outletOn({ outlets }: Prospect, turn: number) {
    const { now, places, demand } = this.outlook;
    for (const outlet of outlets) {
      if ((this.booked[(turn - now) * places + outlet.place] ?? 0) < demand) {
        return outlet;
      }
    }
    return null;
  }

  private nextNet(prospect: Prospect, turn: number): number {
    const atOnce = this.outletOn(prospect, turn);
    if (atOnce) {
      return atOnce.net;
    }
    const canWait = turn < this.outlook.end && (this.held[turn - this.outlook.now] ?? 0) < this.storeSize;
    return canWait ? waitDiscount * (this.outletOn(prospect, turn + 1)?.net ?? 0) : 0;
  }

  /** Books as many harvests as the next outlet takes, at least one, and says how many. */
  private book(prospect: Prospect, turn: number, wanted: number): number {
    const { now, places, demand } = this.outlook;
    const atOnce = this.outletOn(prospect, turn);
    const outlet = atOnce ?? this.outletOn(prospect, turn + 1);
    if (!outlet) {
      return 1;
    }
    const index = (turn - now + (atOnce ? 0 : 1)) * places + outlet.place;
    const count = atOnce ? Math.min(wanted, demand - (this.booked[index] ?? 0)) : 1;
    add(this.booked, index, count);
    add(this.held, turn - now, atOnce ? 0 : count);
    return count;
  }

  private plant(prospect: Prospect, ripeOn: number, wanted: number): number {
    const count = this.book(prospect, ripeOn, wanted);
    const index = this.batches.findLastIndex((batch) => batch.prospect === prospect && batch.ripeOn === ripeOn);
    if (index === -1) {
      this.batches.push({ prospect, ripeOn, count });
    } else {
      itemAt(this.batches, index).count += count;
    }
    return count;
  }

  private release(turn: number, count: number): void {
    if (turn <= this.outlook.end) {
      add(this.freed, turn - this.outlook.now, count);
    }
  }
}

function add(counts: Int32Array, index: number, amount: number): void {
  counts[index] = (counts[index] ?? 0) + amount;
}

/** How many the budget buys. At a price of 0, more than any farm has plots for. */
function affordable(budget: number, price: number): number {
  return price === 0 ? 1_000_000 : Math.floor(budget / price);
}
