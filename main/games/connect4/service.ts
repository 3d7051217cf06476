import type { GameService } from '#main/games/service.ts';
import { classicSize, discCount } from '#shared/games/connect4/board.ts';
import { connect4 } from '#shared/games/connect4/game.ts';
import { defaultLevel, parseLevel } from '#shared/games/connect4/levels.ts';
import { parseSize } from '#shared/games/connect4/notation.ts';
import { setUp } from '#shared/games/connect4/rules.ts';
import { optionsSchema } from '#shared/games/connect4/schemas.ts';
import { rematchOf } from '#shared/games/connect4/series.ts';
import type {
  Connect4Action,
  Connect4Options,
  Connect4Setup,
  Connect4State,
  Connect4View,
} from '#shared/games/connect4/types.ts';
import { unwrap } from '#shared/result.ts';
import { addCommands } from './commands';
import { files } from './files';
import { handlers } from './handlers';
import { hintJob, moveJob, reviewJob, weighJob } from './jobs';
import { puzzleHandlers } from './puzzles/handlers';
import { composeJob, mistakeJob, refuteJob } from './puzzles/jobs';

export const connect4Service: GameService<Connect4Options, Connect4Setup, Connect4State, Connect4Action, Connect4View> =
  {
    game: connect4,
    options: optionsSchema,
    prepare: async (options) => ({ data: unwrap(setUp(options)), warnings: [] }),
    renew: async (setup, _context, _state, results) => rematchOf(setup, results),
    isPractice: (setup) => discCount(setup) > 0,
    forBox: async ({ position: _position, ...options }) => ({ options, says: [`${options.columns}×${options.rows}`] }),
    quickStart: ({ size, level = defaultLevel }) => ({
      options: { ...(size === undefined ? classicSize : unwrap(parseSize(size))), first: 0 },
      seats: [{ kind: 'person' }, { kind: 'computer', level: unwrap(parseLevel(level)) }],
    }),
    bot: moveJob,
    jobs: [hintJob, weighJob, reviewJob, refuteJob, mistakeJob, composeJob],
    handlers: { ...handlers, ...puzzleHandlers },
    files,
    addCommands,
  };
