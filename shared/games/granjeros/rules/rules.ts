/** The game under whichever set of rules it has. */
import type { Step } from '#shared/contract/game.ts';
import { refuse } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { withEveningChores } from '../mercado/farmhands';
import * as mercado from '../mercado/turns';
import { say } from '../messages';
import {
  isMercado,
  type Farm,
  type GranjerosAction,
  type GranjerosPosition,
  type GranjerosSetup,
  type GranjerosView,
} from '../types';
import * as classic from './classic';
import { currentFarm } from './plots';
import { closeTurn } from './time';

export function start(setup: GranjerosSetup, players: number, seed: number): GranjerosPosition {
  return (setup.mercado ? mercado : classic).start(setup, players, seed);
}

/** Everything but the generator, which holds the rolls and the contracts to come. */
export function view({ chance: _chance, ...seen }: GranjerosPosition): GranjerosView {
  return seen;
}

/** Whose turn has begun and what the die brought; or who won. */
export function announcements(state: GranjerosView): Message[] {
  return isMercado(state) ? mercado.announcements(state) : classic.announcements(state);
}

/** The farm of the player to move, as ending the turn now would leave it. */
export function farmAtEnd(state: GranjerosView): Farm {
  const farm = currentFarm(state);
  return closeTurn(state.setup, isMercado(state) ? withEveningChores(state, farm) : farm);
}

export function apply(state: GranjerosPosition, action: GranjerosAction): Step<GranjerosPosition> {
  if (state.toMove === null) {
    return refuse(say('over'));
  }
  return isMercado(state) ? mercado.apply(state, state.toMove, action) : classic.apply(state, state.toMove, action);
}
