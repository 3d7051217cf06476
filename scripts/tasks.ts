import { join } from 'node:path';
import { appEnvironment, findElectron } from '#main/cli/electron-runtime.ts';
import { runProgram } from '#main/cli/run-program.ts';
import { whyNoSandbox } from '#main/cli/sandbox.ts';
import { Refused } from '#shared/result.ts';
import { translate } from '#shared/words/translate.ts';
import { build } from './build';
import { buildFolder, projectFolder } from './project.mjs';
import { SetupError } from './setup/commands.mjs';
import { commandScript } from './setup/dependencies.mjs';
import { withDisplay } from './setup/display';

/** Takes the arguments after `--`, and resolves with an exit code. */
type Task = (args: string[]) => Promise<number>;

function tool(packageName: string, command: string, ...fixed: string[]): Task {
  return (args) => runProgram(process.execPath, [commandScript(packageName, command), ...fixed, ...args]);
}

let building: Promise<void> | undefined;

/** Builds first. Tasks that run one after another, as in `npm test`, share one build. */
function built(task: Task): Task {
  return (args) => (building ??= build()).then(() => task(args));
}

/** Gives a task a fresh build, a display, and a runtime that the processes it starts need not look for again. */
function withApp(task: Task): Task {
  return built((args) => {
    process.env.ELECTRON_OVERRIDE_DIST_PATH = findElectron(projectFolder).folder;
    return withDisplay(() => task(args));
  });
}

/** For a tool that starts the app itself and hides its output. Says once if that will be without the sandbox. */
function drivingApp(task: Task): Task {
  return withApp((args) => {
    const noSandbox = whyNoSandbox(findElectron(projectFolder).executable, appEnvironment());
    if (noSandbox) {
      console.error(translate(noSandbox, 'en'));
    }
    return task(args);
  });
}

// npm moves to the project's folder; a file named on the command line is where the person typed it.
const start: Task = (args) =>
  runProgram(process.execPath, [join(buildFolder, 'cli.cjs'), ...args], { cwd: process.env.INIT_CWD });

const unitTests = built(tool('vitest', 'vitest', 'run'));
const endToEndTests = drivingApp(tool('@playwright/test', 'playwright', 'test', '--project=app'));

const tasks: Record<string, Task> = {
  build: () => build().then(() => 0),
  start: withApp(start),
  test: async () => (await unitTests([])) || endToEndTests([]),
  'test:unit': unitTests,
  'test:e2e': endToEndTests,
  'with-app': drivingApp(tool('tsx', 'tsx')),
  'test:install': drivingApp(tool('@playwright/test', 'playwright', 'test', '--project=install')),
  dist: built(async () => (await import('./packaging/package-app')).packageInstallers().then(() => 0)),
  screenshots: drivingApp(tool('tsx', 'tsx', 'scripts/screenshots.ts')),
  bench: built(tool('tsx', 'tsx', 'scripts/bench/connect4-solver.ts')),
  icons: tool('tsx', 'tsx', 'scripts/make-icons.ts'),
  lint: tool('oxlint', 'oxlint', '--deny-warnings'),
  format: tool('prettier', 'prettier', '--write', '--log-level=warn', '.'),
  'format:check': tool('prettier', 'prettier', '--check', '.'),
  typecheck: tool('typescript', 'tsc'),
};

export async function runTask(name: string, args: string[]): Promise<number> {
  const task = tasks[name];
  if (task === undefined) {
    throw new SetupError(`There is no task "${name}". The tasks are: ${Object.keys(tasks).join(', ')}.`);
  }
  try {
    return await task(args);
  } catch (error) {
    throw error instanceof Refused ? new SetupError(translate(error.reason, 'en')) : error;
  }
}
