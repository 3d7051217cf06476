import { stepWithoutSetup, withoutSetup, type Game } from '#shared/contract/game.ts';
import { say } from './messages';
import { picture } from './picture';
import { isPreset } from './presets';
import { parseCommand } from './rules/commands';
import { apply, start, undo } from './rules/rules';
import { view, type RulloView } from './rules/view';
import { actionSchema, setupSchema, stateSchema } from './schemas';
import type { RulloAction, RulloSetup, RulloState } from './schemas';

/** Where a game's result and time are counted: under its preset, as a puzzle of the day, or else by its size. */
export function categoryOf({ source, puzzle }: Pick<RulloView, 'source' | 'puzzle'>): string {
  return isPreset(source) || source === 'daily' ? source : `size-${puzzle.size}`;
}

export const rullo: Game<RulloSetup, RulloState, RulloAction, RulloView> = {
  id: 'rullo',
  title: say('title'),
  rulesVersion: 2,
  schemas: { setup: setupSchema, state: stateSchema, action: actionSchema },
  // Up to version 1, the state held the set-up too.
  migrate: { state: (stored) => withoutSetup(Object(stored)) },
  seats: { fewest: 1, most: 1 },
  levels: {},

  start: (setup) => withoutSetup(start(setup)),
  awaited: ({ ending }) => (ending ? [] : [0]),
  apply: (setup, state, action) => stepWithoutSetup(apply({ ...state, setup }, action)),
  view: (setup, state) => view({ ...state, setup }),
  results: (setup, { ending, points, assisted }) =>
    ending && [{ outcome: ending, score: ending === 'solved' ? null : setup.points ? points : 0, assisted }],
  isAutomatic: ({ type }) => type === 'found',
  milestone: ({ date }) => (date === null ? null : { daily: date }),
  undo,
  parseCommand,

  progress: ({ puzzle, met }) =>
    say('progress', { size: puzzle.size, met: met.filter(Boolean).length, lines: met.length }),
  picture,
  statistics: {
    category: categoryOf,
    categoryName: (category) =>
      isPreset(category) || category === 'daily'
        ? say(category)
        : say('ownBoard', { size: category.replace('size-', '') }),
    records: [{ of: 'time', better: 'lower', name: say('bestTime') }],
  },
};
