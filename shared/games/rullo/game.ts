import { stepWithoutSetup, withoutSetup, type Game } from '#shared/contract/game.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from './messages';
import { picture } from './picture';
import { isPreset } from './presets';
import { parseCommand } from './rules/commands';
import { apply, start, undo } from './rules/rules';
import { view, type RulloView } from './rules/view';
import { actionSchema, setupSchema, stateSchema } from './schemas';
import type { RulloAction, RulloSetup, RulloState } from './schemas';
import { rangeLabel, usualRange, type RangeName } from './values';

/**
 * Where a game's result and time are counted: under its preset, as a puzzle of the day, a lesson or a rung, or else by
 * its size.
 */
export function categoryOf({ source, puzzle, range }: Pick<RulloView, 'source' | 'puzzle' | 'range'>): string {
  if (isLearning(source)) {
    return source;
  }
  return inRange(isPreset(source) ? source : `size-${puzzle.size}`, range);
}

/** Other numbers than the usual are counted apart, as `easy:2-4`. */
export function inRange(category: string, range: RangeName): string {
  return range === usualRange ? category : `${category}:${range}`;
}

/** The kinds of puzzle that add to a player's progress. */
export function isLearning(source: string): source is 'daily' | 'lesson' | 'ladder' {
  return ['daily', 'lesson', 'ladder'].includes(source);
}

function categoryName(category: string): Message {
  const [kind = '', range] = category.split(':');
  const name = isPreset(kind) || isLearning(kind) ? say(kind) : say('ownBoard', { size: kind.replace('size-', '') });
  return range === undefined ? name : say('withRange', { name, range: rangeLabel(range) });
}

/** Null where no record is kept: lessons and rungs are all different, so their times do not compare. */
function scoreOf(setup: RulloSetup, { ending, points }: RulloState): number | null {
  if (ending === 'solved' || setup.stage !== null) {
    return null;
  }
  return setup.points ? points : 0;
}

export const rullo: Game<RulloSetup, RulloState, RulloAction, RulloView> = {
  id: 'rullo',
  title: say('title'),
  rulesVersion: 3,
  schemas: { setup: setupSchema, state: stateSchema, action: actionSchema },
  // Up to version 1, the state held the set-up too. Version 3 added the fields below.
  migrate: {
    setup: (stored) => ({ ...Object(stored), stage: null, range: usualRange, aids: false }),
    state: (stored) => ({ ...withoutSetup(Object(stored)), nudge: null, lineLocks: [] }),
  },
  seats: { fewest: 1, most: 1 },
  levels: {},

  start: (setup) => withoutSetup(start(setup)),
  awaited: ({ ending }) => (ending ? [] : [0]),
  apply: (setup, state, action) => stepWithoutSetup(apply({ ...state, setup }, action)),
  view: (setup, state) => view({ ...state, setup }),
  results: (setup, state) =>
    state.ending && [{ outcome: state.ending, score: scoreOf(setup, state), assisted: state.assisted }],
  isAutomatic: ({ type }) => type === 'found',
  milestone: ({ date, stage }) => (stage === null ? (date === null ? null : { daily: date }) : { done: stage }),
  undo,
  parseCommand,

  progress: ({ puzzle, met }) =>
    say('progress', { size: puzzle.size, met: met.filter(Boolean).length, lines: met.length }),
  picture,
  statistics: {
    category: categoryOf,
    categoryName,
    records: [{ of: 'time', better: 'lower', name: say('bestTime') }],
  },
};
