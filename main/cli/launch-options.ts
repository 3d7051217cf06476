import { Command, Option } from 'commander';
import { fileURLToPath } from 'node:url';
import type { Choices } from '#main/app/boxes.ts';
import type { GameService, LaunchFlags } from '#main/games/service.ts';
import { say as sayGame } from '#shared/contract/messages.ts';
import { Refused } from '#shared/result.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import { languages, type Language, type Message } from '#shared/words/message.ts';
import { say } from './messages';
import { readFlags } from './read-flags';

/** What `recreo` without a subcommand was asked to open. */
export interface Launch extends ReadChoices, LaunchFlags {
  readonly files: readonly string[];
  readonly lang?: Language;
  readonly game?: string;
  readonly room?: boolean;
  readonly class?: boolean;
}

/** The `recreo` command's own arguments, which the app is started with too. */
export function launchCommand(words: (message: Message) => string): Command {
  const command = new Command('recreo')
    .argument('[file...]', words(say('fileHelp')))
    .addOption(new Option('--lang <language>', words(say('langHelp'))).choices(languages))
    .option('--game <game>', words(say('gameHelp')))
    .option('--size <size>', words(say('sizeHelp')))
    .option('--level <level>', words(say('levelHelp')))
    .option('--range <range>', words(say('rangeHelp')))
    .option('--market', words(say('marketHelp')))
    .option('--room', words(say('roomHelp')))
    .option('--class', words(say('classHelp')));
  readFlags(words).forEach((flag) => command.addOption(flag));
  return command;
}

/** What `--game` starts. With `--room`, every seat but the first awaits a device. Throws `Refused` for a bad flag. */
export function launchChoices(service: GameService, launch: Launch): Choices {
  const { options, seats } = service.quickStart(launch);
  if (launch.room && service.game.seats.most === 1) {
    throw new Refused(sayGame('playedAlone', { game: service.game.title }));
  }
  return { options, seats: seats.map((seat, index) => (launch.room && index > 0 ? { kind: 'device' } : seat)) };
}

/** A Linux desktop may hand a file over as its `file:` address. */
function pathOf(arg: string): string {
  try {
    return arg.startsWith('file:') ? fileURLToPath(arg) : arg;
  } catch {
    return arg;
  }
}

/** Reads the app's own arguments, among which Chromium and the system put switches of theirs. */
export function parseLaunch(args: readonly string[]): Launch {
  const command = launchCommand(() => '')
    .exitOverride()
    .configureOutput({ outputError: () => undefined });
  const isOurs = (arg: string) => command.options.some(({ long }) => long === arg.split('=')[0]);
  const ours = args.filter((arg, at) => !arg.startsWith('-') || isOurs(arg) || args[at - 1] === '--separator');
  try {
    command.parse(ours, { from: 'user' });
  } catch {
    // The command line reports a bad flag before it starts the app. Started directly, the app just opens.
  }
  return { ...command.opts(), files: command.args.map(pathOf) };
}
