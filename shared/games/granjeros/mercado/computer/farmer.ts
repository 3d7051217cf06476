import { Chance } from '#shared/chance.ts';
import type { GranjerosAction, MercadoView } from '../../types';
import { waterBest } from '../farmhands';
import { buyWhatPays } from './purchases';
import { loadsToShip } from './shipping';
import type { Skill } from './skills';
import { planSowing, prospectsFor } from './sowing';
import { Turn } from './turn';

/** A computer farmer's turn: it delivers what it can, ships, buys and sows. It sees only what a person would. */
export function mercadoTurn(seen: MercadoView, skill: Skill, seed: number): GranjerosAction[] {
  const turn = new Turn(seen);
  turn.deliver();
  turn.attempt({ type: 'ship', loads: loadsToShip(turn.view, turn.seat, skill) });
  turn.follow(waterBest(turn.view, turn.farm));
  const prospects = prospectsFor(turn.view, turn.seat, skill, Chance.fromSeed(seed));
  const plain = planSowing(turn.view, turn.farm, prospects);
  const plan = skill.buys ? buyWhatPays(turn, prospects, plain) : plain;
  plan.plots.forEach((count, crop) => turn.sow(crop, count));
  return turn.end();
}
