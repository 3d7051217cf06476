import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { asMatchOf } from '#main/games/service.ts';
import type { Terminal, TerminalPlay } from '#main/games/terminal.ts';
import type { Match } from '#main/match/match.ts';
import { openSaveFile, readSaveFile } from '#main/saves/exchange.ts';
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

async function resumed(
  path: string,
  setupFlags: SetupFlags,
  { library, context, resume }: TerminalPlay,
): Promise<Match> {
  // Looked at first, so that another game's save is not copied into the library for nothing.
  const { game } = (await readSaveFile(path, library)).data.value;
  if (game.id !== granjeros.id) {
    throw new Refused(say('otherGame', { file: basename(path), game: game.title }));
  }
  const { data: save, warnings } = await openSaveFile(library, path, context.owner);
  const flags = Object.keys(setupFlags).map((name) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`);
  [...warnings, ...(flags.length > 0 ? [say('keepsItsSetup', { flags, count: flags.length })] : [])].forEach(
    context.notice,
  );
  return resume(save);
}

async function started(flags: SetupFlags, { context, start }: TerminalPlay): Promise<Match> {
  const { data, warnings } = await newGameFrom(flags, context.folders.assets);
  warnings.forEach(context.notice);
  return start({ game: granjeros, ...data });
}

function play({ bitmaps, resume, json = false, ...setupFlags }: Flags, terminal: Terminal): Promise<void> {
  return terminal.play(async (connection) => {
    const { context } = connection;
    paintForTerminal(context, bitmaps === undefined ? null : resolve(bitmaps));
    const opening = resume === undefined ? started(setupFlags, connection) : resumed(resume, setupFlags, connection);
    const match = asMatchOf(granjeros, await opening);
    const estimate = picturesToCome(match);
    if (estimate.large) {
      terminal.tell(estimate.words);
    }
    const album = await painterOf(match).album;
    await new FarmConsole(match, connection, terminal, json).run();
    if (await context.disk.flush()) {
      terminal.tell(say('saved', { path: match.save.log.file }));
      terminal.tell(say('picturesIn', { path: album.folder }));
    }
  });
}

const options = [
  ['--market', 'marketOption'],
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
