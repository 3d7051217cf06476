import { itemAt, range } from '#shared/lists.ts';
import type { Value } from '#shared/words/message.ts';
import { say } from './messages';
import type { ClassSetup, ClassState } from './types';

/** In the order of `seatLooks`. */
const colours = ['red', 'yellow', 'blue', 'green', 'purple', 'pink', 'teal', 'brown'] as const;

export function teamName(names: ClassState['names'], team: number): Value {
  const colour = say(itemAt(colours, team));
  return names[team] ?? say('colourTeam', { colour, inSentence: say('theColourTeam', { colour }) });
}

/** A team that has never had a device stays out of the race. */
export function racingTeams({ devices, teams }: ClassSetup, { members, markings }: ClassState): number[] {
  const wasCounted = (team: number) => markings.some((marking) => marking?.pupils.some((pupil) => pupil.team === team));
  return range(teams).filter((team) => devices === 'none' || members.includes(team) || wasCounted(team));
}

/**
 * The team with the fewest members present. Once the race is on, a pupil is not put alone on the starting line, though a
 * team's one device is.
 */
export function teamForNewcomer(setup: ClassSetup, state: ClassState, absent: readonly number[]): number {
  const racing = setup.devices === 'pupil' && state.markings.length > 0 ? racingTeams(setup, state) : [];
  const open = racing.length > 0 ? racing : range(setup.teams);
  const away = new Set(absent);
  const sizeOf = (team: number, present: boolean) =>
    state.members.filter((each, seat) => each === team && !(present && away.has(seat))).length;
  // A team whose one device has gone to sleep still has it.
  const firstBy = setup.devices === 'pupil';
  const bySize = (a: number, b: number) =>
    sizeOf(a, firstBy) - sizeOf(b, firstBy) || sizeOf(a, !firstBy) - sizeOf(b, !firstBy);
  return itemAt(open.toSorted(bySize), 0);
}

/** Whether a pupil may still choose their team: not once a question has counted them in one. */
export function mayPick({ picking }: ClassSetup, { markings, phase }: ClassState, seat: number): boolean {
  const wasCounted = () => markings.some((marking) => marking?.pupils.some((pupil) => pupil.seat === seat));
  return picking && phase !== 'over' && !wasCounted();
}
