import { Command, Option } from 'commander';
import { fileURLToPath } from 'node:url';
import { languages, type Language, type Message } from '../../shared/words/message';
import { say } from './messages';

/** What `recreo` without a subcommand was asked to open. */
export interface Launch {
  readonly files: readonly string[];
  readonly lang?: Language;
  readonly game?: string;
  readonly size?: string;
  readonly level?: string;
}

/** The `recreo` command's own arguments, which the app is started with too. */
export function launchCommand(words: (message: Message) => string): Command {
  return new Command('recreo')
    .argument('[file...]', words(say('fileHelp')))
    .addOption(new Option('--lang <language>', words(say('langHelp'))).choices(languages))
    .option('--game <game>', words(say('gameHelp')))
    .option('--size <size>', words(say('sizeHelp')))
    .option('--level <level>', words(say('levelHelp')));
}

const valued = /^--(lang|game|size|level)$/;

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
  const ours = args.filter((arg) => !arg.startsWith('-') || valued.test(arg.split('=')[0] ?? ''));
  const command = launchCommand(() => '')
    .exitOverride()
    .configureOutput({ outputError: () => undefined });
  try {
    command.parse(ours, { from: 'user' });
  } catch {
    // The command line reports a bad flag before it starts the app. Started directly, the app just opens.
  }
  return { ...command.opts(), files: command.args.map(pathOf) };
}
