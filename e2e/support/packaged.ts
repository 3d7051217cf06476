import { chromium, expect, type Page } from '@playwright/test';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { appEnvironment } from '#main/cli/electron-runtime.ts';
import { sandboxFails } from '#main/cli/sandbox.ts';
import { packageForTests } from '../../scripts/packaging/package-app';
import { devToolsAddress } from './dev-tools';
import { temporaryFolder } from './launch';

export interface Packaged {
  readonly executable: string;
  readonly shim: string;
  readonly archive: string;
  /** Makes the folder writable again, so that it can be removed. */
  release(): void;
}

/** Root is `nobody` here, so that Chromium's sandbox and the folder's permissions both hold. */
const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

export function usersFolder(): string {
  const folder = temporaryFolder();
  chmodSync(folder, 0o777);
  return folder;
}

function unpackTarball(output: string): Packaged {
  const folder = join(usersFolder(), 'Mis juegos', 'Recreo año 1');
  mkdirSync(folder, { recursive: true });
  const tarball = readdirSync(output).find((name) => name.endsWith('.tar.gz'));
  execFileSync('tar', ['-xzf', join(output, String(tarball)), '-C', folder, '--strip-components=1']);
  execFileSync('chmod', ['-R', 'a-w', folder]);
  return {
    executable: join(folder, 'recreo-app'),
    shim: join(folder, 'recreo'),
    archive: join(folder, 'resources', 'app.asar'),
    release: () => execFileSync('chmod', ['-R', 'u+w', folder]),
  };
}

/** Packages the build, or takes the packages in the folder RECREO_PACKAGED. On Linux it unpacks the tar.gz read-only. */
export async function installPackaged(): Promise<Packaged> {
  const output = resolve(process.env.RECREO_PACKAGED ?? temporaryFolder());
  await (process.env.RECREO_PACKAGED || packageForTests(output));
  if (process.platform === 'linux') {
    return unpackTarball(output);
  }
  const [folder, ...paths] =
    process.platform === 'win32'
      ? ['win-unpacked', 'Recreo.exe', 'bin/recreo.cmd', 'resources/app.asar']
      : [
          `${process.arch === 'arm64' ? 'mac-arm64' : 'mac'}/Recreo.app/Contents`,
          'MacOS/Recreo',
          'Resources/recreo',
          'Resources/app.asar',
        ];
  const [executable = '', shim = '', archive = ''] = paths.map((path) => join(output, folder, path));
  return { executable, shim, archive, release: () => undefined };
}

function environment(home: string) {
  const { ELECTRON_OVERRIDE_DIST_PATH: _checkout, ...inherited } = appEnvironment();
  // A desktop's locale is UTF-8, and a build machine's may not be. Electron needs that to load from a folder with an ñ.
  const locale = process.platform === 'linux' && { LC_ALL: 'C.UTF-8' };
  const own = { RECREO_HOME: join(home, 'data'), RECREO_ROOM_ADDRESS: '127.0.0.1' };
  return { ...inherited, ...locale, ...own, ...('uid' in user && { HOME: home }) };
}

/** Runs the shim to its end, with no display. */
export function runShim({ shim }: Packaged, args: string[], { input = '', env = {}, home = usersFolder() } = {}) {
  const windows = process.platform === 'win32';
  const options = {
    ...user,
    input,
    cwd: home,
    shell: windows,
    env: { ...environment(home), DISPLAY: undefined, WAYLAND_DISPLAY: undefined, ...env },
  };
  // Windows runs the shim in a shell, which would split a path at its spaces.
  const quoted = (word: string) => (windows ? `"${word}"` : word);
  const { status, stdout, stderr } = spawnSync(quoted(shim), args.map(quoted), { ...options, encoding: 'utf8' });
  return { status, stdout, stderr };
}

/** Whether the app cannot start with its sandbox here, for the user that it runs as. */
export function lacksSandbox({ executable }: Packaged): boolean {
  return sandboxFails(executable, { ...user, env: environment(usersFolder()) });
}

/** Starts a program as the user, with `home` as its folder and the data folder inside that. */
export function startAsUser(program: string, args: string[], home: string) {
  return spawn(program, args, { ...user, cwd: home, env: environment(home) });
}

/** Opens the window, plays, and quits as a person would. Playwright's own launcher needs a fuse that is off. */
export async function inWindow(
  packaged: Packaged,
  home: string,
  args: string[],
  play: (page: Page) => Promise<void>,
): Promise<void> {
  const switches = ['--remote-debugging-port=0', '--lang=en', ...(lacksSandbox(packaged) ? ['--no-sandbox'] : [])];
  const app = startAsUser(packaged.executable, [...switches, ...args], home);
  const ended = once(app, 'exit');
  try {
    const browser = await chromium.connectOverCDP(await devToolsAddress(app.stderr));
    const [context] = browser.contexts();
    const page = context?.pages()[0] ?? (await context?.waitForEvent('page'));
    await (page && play(page));
    // A signal would not do: on Windows it ends the app before its files are written. Electron quits without a reply.
    (await browser.newBrowserCDPSession()).send('Browser.close').catch(() => undefined);
    await expect.poll(() => app.exitCode, 'the app’s exit code').toBe(0);
  } finally {
    app.kill('SIGKILL');
    await ended;
  }
}
