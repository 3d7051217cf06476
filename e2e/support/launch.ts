import { _electron as electron, type ElectronApplication, type Page } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { appEnvironment, findElectron, sandboxSwitches } from '#main/cli/electron-runtime.ts';
import { projectFolder } from '../../scripts/project.mjs';

export type Renderer = 'webgl' | 'canvas';

export interface LaunchOptions {
  /** RECREO_HOME. A fresh folder unless given; give an earlier launch's to start again where that one stopped. */
  readonly home?: string;
  /** The app's own arguments. `--lang en` is added unless they choose a language. */
  readonly args?: readonly string[];
  /** WebGL unless given. */
  readonly renderer?: Renderer;
  readonly env?: Readonly<Record<string, string>>;
}

export interface LaunchedApp {
  readonly app: ElectronApplication;
  readonly page: Page;
  readonly home: string;
}

export const rendererSwitches: Record<Renderer, string[]> = {
  // Where there is no GPU, Chromium offers WebGL in software only if told to.
  webgl: ['--ignore-gpu-blocklist'],
  canvas: ['--disable-gpu', '--disable-3d-apis'],
};

/** Tests measure pixels and colours, and run two windows at once, whatever the screen that they run on. */
export const screenSwitches = [
  '--force-device-scale-factor=1',
  '--force-color-profile=srgb',
  // On Windows and macOS, a window that another one covers would draw no frames.
  '--disable-backgrounding-occluded-windows',
];

const temporaryFolders: string[] = [];
process.on('exit', () => {
  temporaryFolders.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
});

/** An empty folder that lasts until this process ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'recreo-'));
  temporaryFolders.push(folder);
  return folder;
}

/**
 * Has every function that is evaluated in the main process run as an async one. The inspector holds a plain function's
 * answer only weakly until the next microtasks, so a busy app may lose it: "Resulting promise was garbage collected".
 */
function evaluateAsync(app: ElectronApplication): void {
  for (const name of ['evaluate', 'evaluateHandle'] as const) {
    const send = app[name].bind(app) as (work: unknown, given: unknown) => unknown;
    // Playwright sends a function as its text.
    const asAsync = (work: object) =>
      Object.assign(() => undefined, { toString: () => `async (...given) => (${work.toString()})(...given)` });
    Object.assign(app, {
      [name]: (work: unknown, given: unknown) => send(typeof work === 'function' ? asAsync(work) : work, given),
    });
  }
}

/**
 * Starts the app as built in `out/`, and waits for its page. The caller closes `app`. It needs a display, which
 * `npm run test:e2e` and `npm run with-app` see to, and no test runner.
 */
export async function launchApp(options: LaunchOptions = {}): Promise<LaunchedApp> {
  const { home = temporaryFolder(), args = [], renderer = 'webgl', env } = options;
  const language = args.some((arg) => /^--lang(=|$)/.test(arg)) ? [] : ['--lang', 'en'];
  const { executable } = findElectron(projectFolder);
  const switches = [...sandboxSwitches(executable), ...screenSwitches, ...rendererSwitches[renderer]];
  const app = await electron.launch({
    executablePath: executable,
    args: [projectFolder, ...switches, ...args, ...language],
    // Playwright would otherwise turn the sandbox off on every Linux.
    chromiumSandbox: true,
    env: { ...appEnvironment(), RECREO_HOME: home, RECREO_ROOM_ADDRESS: '127.0.0.1', ...env },
  });
  evaluateAsync(app);
  try {
    const page = await app.firstWindow({ timeout: 60_000 });
    // The display's own pointer rests on the board, and moves a game's cursor whenever another window uncovers this one.
    // A test's pointer does not come through the display, and still arrives.
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.setIgnoreMouseEvents(true));
    await page.waitForLoadState();
    return { app, page, home };
  } catch (error) {
    await app.close();
    throw error;
  }
}
