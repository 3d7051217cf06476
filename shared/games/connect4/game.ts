import type { Game } from '#shared/contract/game.ts';
import { ok, refuse } from '#shared/result.ts';
import { discCount } from './board';
import { parseCommand } from './commands';
import { isLevel, levels } from './levels';
import { say } from './messages';
import { picture } from './picture';
import { drop, results, start, view } from './rules';
import { actionSchema, setupSchema, stateSchema } from './schemas';
import type { Connect4Action, Connect4Setup, Connect4State, Connect4View } from './types';

/** It has no `bot` of its own: `maestro` needs the solver and the book, so its service's job calls `chooseColumn`. */
export const connect4: Game<Connect4Setup, Connect4State, Connect4Action, Connect4View> = {
  id: 'connect4',
  title: say('title'),
  rulesVersion: 2,
  schemas: { setup: setupSchema, state: () => stateSchema, action: actionSchema },
  seats: { fewest: 2, most: 2 },
  levels: Object.fromEntries(levels.map((level) => [level, say(level)])),

  start,
  awaited: (state) => (view(state).toMove === null ? [] : [state.turn]),
  apply: (_setup, state, { column }) => drop(state, column),
  view: (_setup, state) => view(state),
  results: (_setup, state) => results(state),
  undo({ played }) {
    const rewindTo = played.findLastIndex(({ automatic }) => !automatic);
    return rewindTo < 0 ? refuse(say('nothingToUndo')) : ok({ rewindTo });
  },
  parseCommand,
  // Long enough for the person's disc to land before the reply falls.
  pace: () => 450,

  progress: (board) => say('progress', { columns: board.columns, rows: board.rows, discs: discCount(board) }),
  picture,
  statistics: {
    category(_setup, seats, seat) {
      const opponent = seats[1 - seat];
      return opponent?.kind === 'computer' ? opponent.level : 'two-people';
    },
    categoryName: (category) => say(isLevel(category) ? category : 'twoPeople'),
    records: [{ of: 'score', better: 'lower', name: say('fewestDiscs') }],
  },
};
