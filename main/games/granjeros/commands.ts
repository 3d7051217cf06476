import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import type { Matches } from '#main/app/matches.ts';
import type { ServiceContext } from '#main/games/service.ts';
import type { Terminal } from '#main/games/terminal.ts';
import type { Match } from '#main/match/match.ts';
import { openSaveFile, readSaveFile } from '#main/saves/exchange.ts';
import type { Library } from '#main/saves/library.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import { Refused } from '#shared/result.ts';
import { FarmConsole } from './console';
import { newGameFrom, type SetupFlags } from './flags';
import { say } from './messages';
import { picturesToCome } from './pictures/moments';
import { paintForTerminal, painterOf } from './pictures/painters';

interface Flags extends SetupFlags {
  readonly bitmaps?: string;
  readonly resume?: string;
  readonly json?: boolean;
}

type Context = ServiceContext & { readonly library: Library };

async function resumed(path: string, setupFlags: SetupFlags, matches: Matches, context: Context): Promise<Match> {
  // Looked at first, so that another game's save is not copied into the library for nothing.
  const { game } = (await readSaveFile(path, context.library.games)).data.value;
  if (game.id !== granjeros.id) {
    throw new Refused(say('otherGame', { file: basename(path), game: game.title }));
  }
  const { data: save, warnings } = await openSaveFile(context.library, path, context.owner);
  const flags = Object.keys(setupFlags).map((name) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`);
  [...warnings, ...(flags.length > 0 ? [say('keepsItsSetup', { flags, count: flags.length })] : [])].forEach(
    context.notice,
  );
  return matches.resume(save);
}

async function started(flags: SetupFlags, matches: Matches, context: Context): Promise<Match> {
  const { data, warnings } = await newGameFrom(flags, context.folders.assets);
  warnings.forEach(context.notice);
  return matches.start(granjeros, data.setup, data.seats, data.seed);
}

function play({ bitmaps, resume, json = false, ...setupFlags }: Flags, terminal: Terminal): Promise<void> {
  return terminal.atTable(async (matches, context) => {
    paintForTerminal(context, bitmaps === undefined ? null : resolve(bitmaps));
    const { id } = await (resume === undefined
      ? started(setupFlags, matches, context)
      : resumed(resume, setupFlags, matches, context));
    const match = matches.matchOf(granjeros, id);
    const estimate = picturesToCome(match);
    if (estimate.large) {
      terminal.tell(estimate.words);
    }
    const album = await painterOf(match).album;
    await new FarmConsole(match, terminal, context.disk, json).run();
    if (await context.disk.flush()) {
      terminal.tell(say('saved', { path: match.save.log.path }));
      terminal.tell(say('picturesIn', { path: album.folder }));
    }
  });
}

const options = [
  ['--players <A,B>', 'playersOption'],
  ['--rows <N>', 'rowsOption'],
  ['--columns <M>', 'columnsOption'],
  ['--turns <L>', 'turnsOption'],
  ['--difficulty <D>', 'difficultyOption'],
  ['--crops <F>', 'cropsOption'],
  ['--destinations <F>', 'destinationsOption'],
  ['--limited-demand', 'limitedOption'],
  ['--no-limited-demand', 'unlimitedOption'],
  ['--seed <S>', 'seedOption'],
  ['--bitmaps <DIR>', 'bitmapsOption'],
  ['--every-action', 'everyActionOption'],
  ['--resume <SAVE>', 'resumeOption'],
  ['--json', 'jsonOption'],
] as const;

export function addCommands(program: Command, terminal: Terminal): void {
  const command = program.command('granjeros').description(terminal.words(say('gameCommand')));
  for (const [flag, description] of options) {
    command.option(flag, terminal.words(say(description)));
  }
  command.action((flags: Flags) => play(flags, terminal));
}
