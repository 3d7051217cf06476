import { Chance } from '#shared/chance.ts';
import type { GranjerosAction, MercadoView } from '../../types';
import { waterBest } from '../farmhands';
import { loadsToShip } from './shipping';
import type { Skill } from './skills';
import { planSowing, prospectsFor, type Sowing } from './sowing';
import { Turn } from './turn';

/** What a purchase is taken to bring by the end of the game, from what it changes in this turn's sowing. */
const returns = {
  field: (without: Sowing, then: Sowing, turnsLeft: number) => (then.gain - without.gain) * (0.2 + 0.4 * turnsLeft),
  tank: (without: Sowing, then: Sowing, turnsLeft: number) =>
    then.gain - without.gain + 0.3 * (without.spilled - then.spilled) * (turnsLeft - 1),
};

/** A computer farmer's turn: it delivers what it can, ships, buys and sows. It sees only what a person would. */
export function mercadoTurn(seen: MercadoView, skill: Skill, seed: number): GranjerosAction[] {
  const turn = new Turn(seen);
  turn.deliver();
  turn.attempt({ type: 'ship', loads: loadsToShip(turn.view, turn.seat, skill) });
  turn.follow(waterBest(turn.view, turn.farm));
  const prospects = prospectsFor(turn.view, turn.seat, skill, Chance.fromSeed(seed));
  let plan = planSowing(turn.view, turn.farm, prospects);
  for (const good of skill.buys ? (['field', 'tank'] as const) : []) {
    const trial = new Turn(turn.view);
    if (trial.attempt({ type: 'buy', good })) {
      const then = planSowing(trial.view, trial.farm, prospects);
      if (returns[good](plan, then, seen.setup.turns - seen.turn) > turn.farm.coins - trial.farm.coins) {
        turn.attempt({ type: 'buy', good });
        plan = then;
      }
    }
  }
  plan.plots.forEach((count, crop) => turn.sow(crop, count));
  return turn.end();
}
