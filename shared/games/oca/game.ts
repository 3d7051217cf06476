import { stepWithoutSetup, withoutSetup, type Game } from '#shared/contract/game.ts';
import { refuse } from '#shared/result.ts';
import type { Value } from '#shared/words/message.ts';
import { picturesOf } from './asking';
import { boardNames, boards } from './boards';
import { parseCommand } from './commands';
import { computerAction } from './computer';
import { levels } from './levels';
import { say } from './messages';
import { pace } from './pace';
import { picture } from './picture';
import { apply, results, start, view } from './rules';
import { actionSchema, setupSchema, stateSchema } from './schemas';
import type { OcaAction, OcaSetup, OcaState, OcaView } from './types';

export function sourceName(source: OcaSetup['source']): Value {
  return 'theme' in source ? say(source.theme) : source.name;
}

export const oca: Game<OcaSetup, OcaState, OcaAction, OcaView> = {
  id: 'oca',
  title: say('title'),
  rulesVersion: 4,
  schemas: { setup: setupSchema, state: stateSchema, action: actionSchema },
  // Up to version 2, the state held the set-up too.
  migrate: { state: (stored) => withoutSetup(Object(stored)) },
  content: ['questions'],
  attachments: ({ questions }) => picturesOf(questions),
  seats: { fewest: 1, most: 4 },
  levels: Object.fromEntries(levels.map((level) => [level, say(level)])),

  start: (setup, seats, seed) => withoutSetup(start(setup, seats, seed)),
  awaited: ({ phase, turn }) => (phase.kind === 'over' ? [] : [turn]),
  apply: (setup, state, action) => stepWithoutSetup(apply({ ...state, setup }, action)),
  view: (setup, state) => view({ ...state, setup }),
  isAutomatic: ({ type }) => type === 'guess',
  needsConsent: ({ phase, turn }, { type }) =>
    type === 'overrule' && phase.kind === 'verdict' && !phase.right
      ? say('asksToOverrule', { player: { seat: turn } })
      : null,
  results: (_setup, state) => results(state),
  undo: () => refuse(say('noUndo')),
  parseCommand,
  bot: (seen, { level, seed }) => [
    computerAction(
      seen,
      seed,
      levels.find((known) => known === level),
    ),
  ],
  pace,

  progress: ({ board, source, squares }) =>
    say('progress', { pack: sourceName(source), square: Math.max(...squares), squares: boards[board].squares }),
  picture,
  statistics: {
    // Whoever plays alone always arrives first, so those games are counted apart.
    category: ({ board }, seats) => `${board}-${seats.length === 1 ? 'alone' : 'race'}`,
    categoryName(category) {
      const board = boardNames.find((name) => category.startsWith(name));
      return say(category.endsWith('alone') ? 'alone' : 'race', { board: board ? say(board) : category });
    },
    records: [{ of: 'score', better: 'lower', name: say('fewestTurns') }],
  },
};
