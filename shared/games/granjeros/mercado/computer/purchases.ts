import { itemAt, sum } from '#shared/lists.ts';
import { waterPerPip } from '../../setup';
import type { Crop, MercadoView } from '../../types';
import { fallRate } from '../prices';
import { terms } from '../terms';
import { planSowing, type Prospect, type Sowing } from './sowing';
import { Turn } from './turn';

const averageRain = 3.5 * waterPerPip;

/**
 * How much land or water a farmer needs to keep up with the market. `use` is what one harvest takes of it. A city is
 * taken to buy as fast as its price recovers at three quarters down, which allows for contracts too.
 */
function needed({ setup, farms, mercado }: MercadoView, use: (crop: Crop) => number): number {
  const harvestsInATurn = 75 / fallRate(mercado) / (farms.length + terms.slowness);
  const uses = setup.destinations.map(({ crop }, at) => {
    const figures = itemAt(setup.crops, crop);
    return itemAt(mercado.usual, at) > 2 * figures.cost ? use(figures) : 0;
  });
  return harvestsInATurn * sum(uses);
}

/** What a purchase is taken to bring by the end of the game, from what it changes in this turn's sowing. */
function returnOf(good: 'field' | 'tank', { view, farm }: Turn, without: Sowing, then: Sowing): number {
  const turnsLeft = view.setup.turns - view.turn;
  const now = then.gain - without.gain;
  if (good === 'field') {
    const lasts = needed(view, ({ growth, recovery }) => growth + recovery) > farm.fields.flat().length;
    return lasts ? now * (0.2 + 0.4 * turnsLeft) : now / 2;
  }
  const lasts = needed(view, ({ growth, thirst }) => growth * thirst) > averageRain;
  return now + (lasts ? 0.3 * (without.spilled - then.spilled) * (turnsLeft - 1) : 0);
}

/** Buys a field and a larger tank if they will pay for themselves, and gives the sowing that the farm then allows. */
export function buyWhatPays(turn: Turn, prospects: readonly Prospect[], plain: Sowing): Sowing {
  let plan = plain;
  for (const good of ['field', 'tank'] as const) {
    const trial = new Turn(turn.view);
    if (trial.attempt({ type: 'buy', good })) {
      const then = planSowing(trial.view, trial.farm, prospects);
      if (returnOf(good, turn, plan, then) > turn.farm.coins - trial.farm.coins) {
        turn.attempt({ type: 'buy', good });
        plan = then;
      }
    }
  }
  return plan;
}
