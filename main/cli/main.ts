import { CommanderError } from 'commander';
import { existsSync } from 'node:fs';
import { services } from '#main/games/registry.ts';
import { serviceOf } from '#main/games/service.ts';
import type { Terminal } from '#main/games/terminal.ts';
import { version } from '#main/version.ts';
import { Refused } from '#shared/result.ts';
import { stackOf } from '#shared/stack-of.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import type { Message, Values, Wording } from '#shared/words/message.ts';
import { languageFor } from '#shared/words/translate.ts';
import { checkFiles } from './check';
import { launchChoices, launchCommand, type Launch } from './launch-options';
import { say } from './messages';
import { openApp } from './open-app';
import { openTerminal } from './open-terminal';
import { readFlags } from './read-flags';

/** Our wording for one of Commander's headings or error codes; undefined if we have none. */
function reworded(key: string, values: Values = {}): Message | undefined {
  const wording = new Map<string, Wording>(Object.entries(say.catalog)).get(key);
  return wording && { key, wording, values };
}

/** Commander's complaint in the terminal's language. It quotes the words at fault, which is all that we need of it. */
function usageProblem({ code, message }: CommanderError): Message | string {
  const key = code.replace('commander.', '');
  const quoted = [...message.matchAll(/'([^']*)'/g)].map((match, index) => [index, match[1] ?? '']);
  const problem = reworded(key, { 0: '', 1: '', ...Object.fromEntries(quoted) });
  return problem ? say('seeHelp', { problem }) : message;
}

/** Checks the files and flags before the window opens, so that a mistake is reported in the terminal. */
function checkLaunch(launch: Launch): void {
  const missing = launch.files.find((file) => !existsSync(file));
  if (missing !== undefined) {
    throw new Refused(say('noSuchFile', { name: missing }));
  }
  if (launch.class && launch.files.length === 0) {
    throw new Refused(say('classNeedsFile'));
  }
  if (launch.range !== undefined && launch.game !== 'rullo') {
    throw new Refused(say('rangeNeedsRullo'));
  }
  if (launch.market && launch.game !== 'granjeros') {
    throw new Refused(say('marketNeedsGranjeros'));
  }
  if (launch.game !== undefined) {
    launchChoices(serviceOf(services, launch.game), launch);
  } else if (launch.size ?? launch.level) {
    throw new Refused(say('needsGame'));
  }
}

async function run(args: string[], terminal: Terminal): Promise<void> {
  const { words } = terminal;
  const translated = (label: string) => words(reworded(label) ?? label);
  const program = launchCommand(words)
    .description(words(say('description')))
    .version(version, '-V, --version', words(say('versionHelp')))
    .helpOption('-h, --help', words(say('helpHelp')))
    // The games' commands inherit the translated `help` command. It is then turned off here, where `help` names a file.
    .helpCommand('help [command]', words(say('helpCommandHelp')))
    .helpCommand(false)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .configureHelp({
      styleTitle: translated,
      styleOptionDescription: (text) => text.replace(/(?<=\()(?:choices|default):/, translated),
    })
    .action(async (files: string[], flags: Omit<Launch, 'files'>) => {
      checkLaunch({ ...flags, files });
      process.exitCode = await openApp(__dirname, process.argv.slice(2), terminal.tell);
    });
  const check = program
    .command('check')
    .description(words(say('checkHelp')))
    .argument('<file>', words(say('fileHelp')))
    .argument('[second]', words(say('secondHelp')))
    .action(async (file: string, second: string | undefined, choices: ReadChoices) => {
      const paths = second === undefined ? [file] : [file, second];
      const { kind, data, warnings } = await checkFiles(services, paths, choices, [terminal.folders.home]);
      terminal.print(JSON.stringify({ kind, data, warnings: warnings.map(words) }));
    });
  readFlags(words).forEach((flag) => check.addOption(flag));
  services.forEach((service) => service.addCommands?.(program, terminal));
  await program.parseAsync(args, { from: 'user' });
}

/** `--lang` may stand anywhere, and is needed before any help text is written, so it is taken out first. */
function takeLanguage(args: readonly string[]) {
  const split = args.flatMap((arg) => (arg.startsWith('--lang=') ? arg.split('=') : [arg]));
  const at = split.indexOf('--lang');
  const asked = at === -1 ? undefined : split[at + 1];
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const system =
    process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : LC_ALL || LC_MESSAGES || LANG;
  const language = languageFor([asked, system]);
  return { language, rest: asked === language ? split.toSpliced(at, 2) : split };
}

const { language, rest } = takeLanguage(process.argv.slice(2));
const terminal = openTerminal(__dirname, language);
// `recreo … | head` closes the pipe, and that is no error.
process.stdout.on('error', () => process.exit());
run(rest, terminal).catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode;
    if (error.exitCode !== 0 && error.code !== 'commander.help') {
      terminal.tell(usageProblem(error));
    }
    return;
  }
  terminal.tell(error instanceof Refused ? error.reason : stackOf(error));
  process.exitCode = 1;
});
