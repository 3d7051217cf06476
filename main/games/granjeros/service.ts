import type { GameService } from '#main/games/service.ts';
import { botJob } from '#main/worker/bot-job.ts';
import { readSize } from '#shared/contract/typed-words.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import { say } from '#shared/games/granjeros/messages.ts';
import { optionsSchema } from '#shared/games/granjeros/schemas.ts';
import { defaultOptions, limits, parseDifficulty, setUp, setupWarnings } from '#shared/games/granjeros/setup.ts';
import type {
  GranjerosAction,
  GranjerosOptions,
  GranjerosSetup,
  GranjerosState,
  GranjerosView,
} from '#shared/games/granjeros/types.ts';
import { unwrap } from '#shared/result.ts';
import { addCommands } from './commands';
import { files } from './files';
import { fileHandlers, fieldHandlers } from './handlers';
import { ourMarket } from './market-files';
import { ownMarket } from './own-files';
import { Album } from './pictures/album';
import { pictureHandlers } from './pictures/handlers';
import { pictureJob } from './pictures/job';
import { followMatch } from './pictures/painters';
import { defaultSeats, levelCalled } from './seats';

export const granjerosService: GameService<
  GranjerosOptions,
  GranjerosSetup,
  GranjerosState,
  GranjerosAction,
  GranjerosView
> = {
  game: granjeros,
  options: optionsSchema,
  async prepare(options, context) {
    const market =
      options.files === 'own'
        ? await ownMarket(context)
        : { data: await ourMarket(context.folders.assets), warnings: [] };
    const setup = setUp(options, market.data);
    // Several warnings become one notice, so as not to cover the farm. The new-game screen lists them all.
    const ofFiles =
      market.warnings.length > 1 ? [say('someWarnings', { count: market.warnings.length })] : market.warnings;
    return { data: setup, warnings: [...ofFiles, ...setupWarnings(setup)] };
  },
  async forBox(options, context) {
    const { rules, difficulty, rows, columns, turns, files: whose } = options;
    // Refuses if the player's own files are gone or wrong.
    await (whose === 'own' && ownMarket(context));
    return { options, says: [say(rules), say(difficulty), say('boxSize', { rows, columns, turns })] };
  },
  /** `--level` is the computer's, or else the game's difficulty. */
  quickStart({ size, level = 'normal', market }) {
    const rules = market ? 'mercado' : 'classic';
    const rival = levelCalled(level, rules);
    const options = defaultOptions(rival ? 'normal' : unwrap(parseDifficulty(level)), 'ours', rules);
    return {
      options: size === undefined ? options : { ...options, ...unwrap(readSize(size, 1, limits.side)) },
      seats: rival ? [{ kind: 'person' }, { kind: 'computer', level: rival }] : [...defaultSeats],
    };
  },
  suggests: { market: true },
  bot: botJob(granjeros),
  files,
  jobs: [pictureJob],
  handlers: { ...fileHandlers, ...fieldHandlers, ...pictureHandlers },
  watch: followMatch,
  forget: async (matchId, context) => (await Album.open(context, matchId)).forget(),
  addCommands,
};
