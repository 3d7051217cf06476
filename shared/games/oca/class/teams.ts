import type { Attendance } from '#shared/contract/game.ts';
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

/** The teams that have been counted in some question. */
function countedTeams({ teams }: ClassSetup, { markings }: ClassState): number[] {
  return range(teams).filter((team) =>
    markings.some((marking) => marking?.pupils.some((pupil) => pupil.team === team)),
  );
}

/** A team that has had nobody at any question stays out of the race. */
export function racingTeams(setup: ClassSetup, state: ClassState): number[] {
  const counted = countedTeams(setup, state);
  return counted.length > 0
    ? counted
    : range(setup.teams).filter((team) => setup.devices === 'none' || state.members.includes(team));
}

/**
 * The team with the fewest members present. Once two teams are racing, a pupil is not put alone on the starting line,
 * though a team's one device is.
 */
export function teamForNewcomer(setup: ClassSetup, state: ClassState, attendance: Attendance): number {
  const eachHasOne = setup.devices === 'pupil';
  const racing = eachHasOne ? countedTeams(setup, state) : [];
  const sizes = range(setup.teams).map((team) => {
    const devices = attendance.filter((device, seat) => device !== null && state.members[seat] === team);
    const here = devices.filter((device) => device === 'here');
    // A team whose one device has gone to sleep still has it.
    return eachHasOne
      ? { team, first: here.length, second: devices.length }
      : { team, first: devices.length, second: here.length };
  });
  const open = sizes.filter(({ team }) => racing.length < 2 || racing.includes(team));
  return itemAt(
    open.toSorted((a, b) => a.first - b.first || a.second - b.second),
    0,
  ).team;
}

/** Whether a pupil may still choose their team: not once a question has counted them in one. */
export function mayPick({ picking }: ClassSetup, { markings, phase }: ClassState, seat: number): boolean {
  const wasCounted = () => markings.some((marking) => marking?.pupils.some((pupil) => pupil.seat === seat));
  return picking && phase !== 'over' && !wasCounted();
}
