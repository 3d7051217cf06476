import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';
import type { RulloAction, RulloPosition } from '../schemas';
import { showHint, showNudge } from './help';
import { placeOf } from './names';

/** Why a lesson turns an action down: it lets no mistake onto the board. Null if it has nothing against it. */
export function objection({ setup, on, locked, guide }: RulloPosition, action: RulloAction): Message | null {
  if (setup.source !== 'lesson' || !('cell' in action) || locked[action.cell] || !on[action.cell]) {
    return null;
  }
  const place = placeOf(setup.puzzle, action.cell);
  if (guide[action.cell]) {
    return action.type === 'switch' ? say('lessonKeeps', place) : null;
  }
  return action.type === 'lock' ? say('lessonDrops', place) : null;
}

/** In a lesson there is always help on show: whole hints up to the first cell switched off, and nudges from then on. */
export function coach(state: RulloPosition, events: readonly Message[] = []) {
  if (state.setup.source !== 'lesson' || state.ending || state.hint || state.nudge) {
    return { state, events };
  }
  const helped = state.on.includes(false) ? showNudge(state, 'nudgedBriefly') : showHint(state);
  return { state: helped.state, events: [...events, helped.event] };
}
