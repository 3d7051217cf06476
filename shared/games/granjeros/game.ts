import { stepWithoutSetup, withoutSetup, type Game } from '#shared/contract/game.ts';
import { ok, refuse } from '#shared/result.ts';
import { parseCommand } from './commands';
import { apprenticeTurn, expertTurn } from './computer/farmer';
import { say } from './messages';
import { picture } from './picture';
import { apply, results, start, view } from './rules/rules';
import { actionSchema, setupSchema, stateSchema } from './schemas';
import { limits, suggested } from './setup';
import {
  difficulties,
  levels,
  type GranjerosAction,
  type GranjerosSetup,
  type GranjerosState,
  type GranjerosView,
} from './types';

/** Coins compare only between games of one size and length, with our own files. */
function isStandard(setup: GranjerosSetup): boolean {
  const { rows, columns, turns } = suggested[setup.difficulty];
  return setup.standardMarket && setup.rows === rows && setup.columns === columns && setup.turns === turns;
}

export const granjeros: Game<GranjerosSetup, GranjerosState, GranjerosAction, GranjerosView> = {
  id: 'granjeros',
  title: say('title'),
  rulesVersion: 2,
  schemas: { setup: setupSchema, state: stateSchema, action: actionSchema },
  // Up to version 1, the state held the set-up too.
  migrate: { state: (stored) => withoutSetup(Object(stored)) },
  seats: { fewest: 1, most: limits.players },
  levels: Object.fromEntries(levels.map((level) => [level, say(level)])),

  start: (setup, seats, seed) => withoutSetup(start(setup, seats.length, seed)),
  awaited: ({ toMove }) => (toMove === null ? [] : [toMove]),
  apply: (setup, state, action) => stepWithoutSetup(apply({ ...state, setup }, action)),
  view: (setup, state) => view({ ...state, setup }),
  results: (setup, state) => results({ ...state, setup }),
  undo({ played }) {
    const last = played.at(-1);
    return !last || last.automatic || last.action.type === 'end'
      ? refuse(say('nothingToUndo'))
      : ok({ rewindTo: played.length - 1, fair: true });
  },
  parseCommand,
  bot: (seen, { level, seed }) => (level === 'expert' ? expertTurn(seen, seed) : apprenticeTurn(seen)),
  // A computer's turn is about six actions, and the more players there are, the longer a person waits.
  pace: ({ farms }) => (farms.length > 3 ? 350 : 600),

  progress: ({ turn, setup: { turns, rows, columns, difficulty } }) =>
    say('progress', { turn, turns, rows, columns, difficulty: say(difficulty) }),
  picture,
  statistics: {
    category: (setup) => (isStandard(setup) ? setup.difficulty : `${setup.difficulty}-custom`),
    categoryName(category) {
      const difficulty = difficulties.find((known) => category.startsWith(known)) ?? 'normal';
      return category === difficulty ? say(difficulty) : say('customGame', { difficulty: say(difficulty) });
    },
    records: [{ of: 'score', better: 'higher', name: say('mostCoins') }],
  },
};
