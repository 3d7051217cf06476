import { itemAt, range } from '#shared/lists.ts';
import type { Board } from '../boards';
import { racingTeams, teamName } from './teams';
import type { ClassSetup, ClassState, Marking, Standing } from './types';

export const classBoard: Board = { side: 6, squares: 36, faces: 6, geese: [9, 18, 27] };

/** What a question gives a team in which everyone is right. All the geese together add less than one question. */
export const worth = { plain: 100, afterGoose: 130 } as const;

export function isRight({ answers }: Marking, answer: number | null): boolean {
  return answer !== null && itemAt(answers, answer).right;
}

/** The part of a team that was right, from 0 to 1. */
function shareOf(marking: Marking, team: number): number {
  const present = marking.pupils.filter((pupil) => pupil.team === team);
  const right = present.filter(({ answer }) => isRight(marking, answer));
  return present.length > 0 ? right.length / present.length : Number(marking.ticked.includes(team));
}

type Progress = Pick<Standing, 'points' | 'gained' | 'square' | 'from' | 'goose'>;
const atStart: Progress = { points: 0, gained: 0, square: 0, from: 0, goose: false };

/** The board is as long as the game: a team that is always right reaches the goal by the last question. */
function advance(before: Progress, share: number, questions: number): Progress {
  const gained = Math.round(share * (before.goose ? worth.afterGoose : worth.plain));
  const points = before.points + gained;
  const square = Math.round(classBoard.squares * Math.min(1, points / (worth.plain * questions)));
  const goose = classBoard.geese.some((pond) => before.square < pond && pond <= square);
  return { points, gained, square, from: before.square, goose };
}

/** The racing teams. A question that is only revealed has not moved them yet. */
export function standingsOf(setup: ClassSetup, state: ClassState): Standing[] {
  const played = state.markings.slice(0, state.phase === 'revealed' ? -1 : undefined);
  const progress = range(setup.teams).map((team) =>
    played.reduce(
      (before, marking) => (marking ? advance(before, shareOf(marking, team), setup.questions.length) : before),
      atStart,
    ),
  );
  const hasNext = state.phase !== 'over' && played.length < setup.questions.length;
  return racingTeams(setup, state).map((team) => {
    const own = itemAt(progress, team);
    const place = 1 + progress.filter(({ points }) => points > own.points).length;
    return { ...own, team, name: teamName(state.names, team), place, goose: own.goose && hasNext };
  });
}

export function byPlace(standings: readonly Standing[]): Standing[] {
  return standings.toSorted((a, b) => a.place - b.place);
}
