import { Chance } from '#shared/chance.ts';
import { ok, type Result } from '#shared/result.ts';
import { greedyLoads } from '../rules/best-loads';
import { harvestAll, waterAll } from '../rules/chores';
import { currentFarm, findPlots } from '../rules/plots';
import { priceOf, salePrice } from '../rules/trade';
import { work } from '../rules/work';
import { limits } from '../setup';
import { goods, type Farm, type Good, type GranjerosAction, type GranjerosSetup, type GranjerosView } from '../types';
import { Foresight, type Forecast } from './foresight';
import { outlookFor, type Outlook } from './outlook';
import { Sketch, type Style } from './sketch';

/** Restricts what the computer may sow and buy. The benchmark uses it to measure what each choice is worth. */
export interface Leeway {
  readonly crops?: number[];
  readonly goods?: readonly Good[];
}

const purchasesInATurn = 3;

/** Ranks crops by profit per turn in the ground, and expects slightly more water than the average roll brings. */
const apprenticeStyle: Style = { water: 0.1, land: 1, coins: 0, rain: 18 };

/** Builds up a turn's actions. Each is tried against the rules and kept only if accepted. */
class TurnBuilder {
  readonly actions: GranjerosAction[] = [];

  constructor(
    readonly setup: GranjerosSetup,
    public farm: Farm,
  ) {}

  attempt(action: Result<GranjerosAction>): void {
    if (action.ok && action.value.type !== 'end') {
      const step = work(this.setup, this.farm, action.value);
      if (step.ok) {
        this.farm = step.state;
        this.actions.push(action.value);
      }
    }
  }

  doChores(): void {
    this.attempt(harvestAll(this.setup, this.farm));
    this.attempt(ok({ type: 'ship', loads: greedyLoads(this.setup, this.farm) }));
    this.attempt(waterAll(this.setup, this.farm));
  }

  sow(outlook: Outlook, style: Style): void {
    const counts = new Map<number, number>();
    Sketch.of(outlook, this.farm).sow(style, (crop, count) => counts.set(crop, (counts.get(crop) ?? 0) + count));
    const free = findPlots(this.setup, this.farm, (plot) => plot === null).map(({ at }) => at);
    let sown = 0;
    for (const [crop, count] of counts) {
      this.attempt(ok({ type: 'sow', crop, plots: free.slice(sown, sown + count) }));
      sown += count;
    }
    this.attempt(ok({ type: 'water', plots: free.slice(0, sown) }));
  }

  /** Ends the turn. In the last one, it first sells all the fields that it can, since only coins count. */
  finish(): GranjerosAction[] {
    if (this.farm.turn === this.setup.turns) {
      for (let field = this.farm.fields.length - 1; field > 0; field--) {
        this.attempt(ok({ type: 'sell', field }));
      }
    }
    return [...this.actions, { type: 'end' }];
  }
}

/** The forecast for the farm with one thing more, the resale of land included; null if it cannot be bought. */
function forecastWith(
  good: Good,
  { setup, farm }: TurnBuilder,
  outlook: Outlook,
  foresight: Foresight,
  plain: Sketch,
  style: Style,
) {
  const price = priceOf(setup, farm, good);
  if (price > farm.coins || (good === 'field' && farm.fields.length >= limits.fields)) {
    return null;
  }
  const sketch = new Sketch(outlook).copyFrom(plain);
  sketch.coins -= price;
  if (good === 'field') {
    sketch.free += setup.rows * setup.columns;
    const resale = salePrice(setup, { ...farm, fields: [...farm.fields, []] });
    return foresight.forecast(sketch, style).coins + resale;
  }
  sketch[`${good}Size`] += setup.prices[good].adds;
  return foresight.forecast(sketch, style).coins;
}

/** Does the chores, and sows by one rule of thumb. It never buys anything. */
export function apprenticeTurn(view: GranjerosView): GranjerosAction[] {
  const turn = new TurnBuilder(view.setup, currentFarm(view));
  turn.doChores();
  turn.sow(outlookFor(view.setup, turn.farm), apprenticeStyle);
  return turn.finish();
}

/**
 * Does the chores, then simulates the coming turns with made-up rolls, for several ways of sowing and for each
 * purchase, and picks whatever ends with most coins. The work is bounded for any field size, market or game length.
 */
export function expertTurn(view: GranjerosView, seed: number, leeway: Leeway = {}): GranjerosAction[] {
  const turn = new TurnBuilder(view.setup, currentFarm(view));
  turn.doChores();
  const outlook = outlookFor(view.setup, turn.farm, leeway.crops);
  const foresight = new Foresight(outlook, Chance.fromSeed(seed));
  let sketch = Sketch.of(outlook, turn.farm);
  let plan: Forecast = foresight.bestStyle(sketch);
  for (let bought = 0; bought < purchasesInATurn; bought++) {
    let choice: Good | null = null;
    let best = plan.coins;
    for (const good of leeway.goods ?? goods) {
      const coins = forecastWith(good, turn, outlook, foresight, sketch, plan.style) ?? 0;
      // Six simulations are a small sample, so a purchase must gain over a quarter of its price to rule out luck.
      if (coins > Math.max(best, plan.coins + priceOf(view.setup, turn.farm, good) / 4)) {
        choice = good;
        best = coins;
      }
    }
    if (choice === null) {
      break;
    }
    turn.attempt(ok({ type: 'buy', good: choice }));
    sketch = Sketch.of(outlook, turn.farm);
    plan = foresight.bestStyle(sketch);
  }
  turn.sow(outlook, plan.style);
  return turn.finish();
}
