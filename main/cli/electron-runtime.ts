import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { Refused } from '#shared/result.ts';
import { say } from './runtime-messages';
import { whyNoSandbox } from './sandbox';

export interface ElectronRuntime {
  /** The unpacked distribution, as ELECTRON_OVERRIDE_DIST_PATH and electron-builder's `electronDist` name it. */
  readonly folder: string;
  readonly executable: string;
}

const executableNames: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'electron.exe',
  darwin: 'Electron.app/Contents/MacOS/Electron',
};

export function electronExecutableIn(folder: string): string {
  return join(folder, executableNames[process.platform] ?? 'electron');
}

function runtimeIn(folder: string): ElectronRuntime | undefined {
  const executable = electronExecutableIn(folder);
  return existsSync(executable) ? { folder, executable } : undefined;
}

// The `electron` package is only located, never loaded: loading it starts a download that cannot be skipped.
function officialRuntime(packageFolder: string): ElectronRuntime | undefined {
  const searched = createRequire(join(packageFolder, 'package.json')).resolve.paths('electron') ?? [];
  const installer = searched.map((folder) => join(folder, 'electron', 'install.js')).find((path) => existsSync(path));
  if (installer === undefined) {
    return undefined;
  }
  if (process.env.RECREO_SKIP_ELECTRON_DOWNLOAD !== '1') {
    // Returns at once when the right version is there already.
    spawnSync(process.execPath, [installer], { stdio: ['ignore', process.stderr.fd, 'inherit'] });
  }
  return runtimeIn(join(dirname(installer), 'dist'));
}

function fallbackRuntime(packageFolder: string): ElectronRuntime | undefined {
  if (process.platform !== 'linux') {
    return undefined;
  }
  const script = join(packageFolder, 'scripts', 'setup', 'electron-from-conda.mjs');
  const { status, stdout } = spawnSync(process.execPath, [script], {
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
  });
  return status === 0 ? runtimeIn(stdout.trim()) : undefined;
}

/**
 * The first of: the folder in ELECTRON_OVERRIDE_DIST_PATH, Electron's own download, and on Linux the runtime that
 * `scripts/setup/electron-from-conda.mjs` assembles. Blocks while it fetches one; throws `Refused` if there is none.
 */
export function findElectron(packageFolder: string): ElectronRuntime {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const runtime = override
    ? runtimeIn(resolve(override))
    : (officialRuntime(packageFolder) ?? fallbackRuntime(packageFolder));
  if (runtime === undefined) {
    throw new Refused(override ? say('overrideHasNoElectron', { folder: override }) : say('noElectron'));
  }
  return runtime;
}

/** Turns the sandbox off only where it cannot start. The default is the Electron of the checkout that npm runs in. */
export function sandboxSwitches(executable = findElectron(process.cwd()).executable): string[] {
  return whyNoSandbox(executable, appEnvironment()) ? ['--no-sandbox'] : [];
}

/** This process's environment, less the variable that would make Electron behave as plain Node. */
export function appEnvironment(): Record<string, string> {
  const kept = Object.entries(process.env).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && entry[0] !== 'ELECTRON_RUN_AS_NODE',
  );
  return Object.fromEntries(kept);
}
