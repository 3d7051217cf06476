import type { Step } from '#shared/contract/game.ts';
import { refuse } from '#shared/result.ts';
import { say } from '../messages';
import type { Farm, GranjerosAction, GranjerosSetup } from '../types';
import { buy, sell, ship } from './dealings';
import { harvest, sow, water } from './fieldwork';

/**
 * Any action but ending the turn, on one farm. It needs no state, so a screen can ask what an action would do. Mercado
 * has its own rules for selling harvests, which do.
 */
export function work(setup: GranjerosSetup, farm: Farm, action: Exclude<GranjerosAction, { type: 'end' }>): Step<Farm> {
  switch (action.type) {
    case 'sow':
      return sow(setup, farm, action.crop, action.plots);
    case 'water':
      return water(setup, farm, action.plots);
    case 'harvest':
      return harvest(setup, farm, action.plots);
    case 'ship':
      return ship(setup, farm, action.loads);
    case 'deliver':
      return refuse(say('onlyInMercado'));
    case 'buy':
      return buy(setup, farm, action.good);
    case 'sell':
      return sell(setup, farm, action.field);
  }
}
