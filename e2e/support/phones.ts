import { _electron as electron, type ElectronApplication, type Page } from '@playwright/test';
import { join } from 'node:path';
import { appEnvironment, findElectron, sandboxSwitches } from '#main/cli/electron-runtime.ts';
import { projectFolder } from '../../scripts/project.mjs';
import { rendererSwitches, screenSwitches, temporaryFolder, type Renderer } from './launch';

/** The browser takes it for 127.0.0.1. Unlike that address, it is no secure context, and nor is any real room. */
export const insecureName = 'recreo.test';

export interface PhoneOptions {
  /** Pages of one device share its storage, as its tabs would. */
  readonly device: string;
  readonly width?: number;
  readonly height?: number;
  readonly language?: string;
}

export interface Phone {
  readonly page: Page;
  /** Uncaught errors, and whatever broke the page's security policy. */
  readonly errors: string[];
  resize(width: number, height: number): Promise<void>;
  /** Touches a point of the page with one finger. */
  touch(point: { x: number; y: number }): Promise<void>;
}

/** A second Electron that is only a browser, so that the tests need no other. The caller closes it. With a `wirePort`, the insecure name leads there, whatever port an address gives. */
export function launchBrowser(renderer: Renderer = 'canvas', wirePort?: number): Promise<ElectronApplication> {
  const { executable } = findElectron(projectFolder);
  return electron.launch({
    executablePath: executable,
    args: [
      join(import.meta.dirname, 'plain-browser.cjs'),
      ...sandboxSwitches(executable),
      ...screenSwitches,
      ...rendererSwitches[renderer],
      `--host-resolver-rules=MAP ${insecureName} 127.0.0.1${wirePort ? `:${wirePort}` : ''}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--no-proxy-server',
    ],
    chromiumSandbox: true,
    env: { ...appEnvironment(), BROWSER_FOLDER: temporaryFolder(), ELECTRON_DISABLE_SECURITY_WARNINGS: '1' },
  });
}

/** Opens an address on a phone-sized page with a touch screen. */
export async function openPhone(browser: ElectronApplication, url: string, options: PhoneOptions): Promise<Phone> {
  const { device, width = 360, height = 640, language = 'en' } = options;
  const opened = browser.waitForEvent('window');
  await browser.evaluate(async ({ BrowserWindow }, partition) => {
    const window = new BrowserWindow({ width: 1100, height: 900, webPreferences: { partition, spellcheck: false } });
    window.setIgnoreMouseEvents(true);
    await window.loadURL('about:blank');
  }, device);
  const page = await opened;
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error.stack)));
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  const tools = await page.context().newCDPSession(page);
  const resize = async (wide, tall) => {
    await tools.send('Emulation.setDeviceMetricsOverride', {
      width: wide,
      height: tall,
      deviceScaleFactor: 1,
      mobile: true,
    });
  };
  await resize(width, height);
  await tools.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  await tools.send('Emulation.setUserAgentOverride', {
    userAgent: 'Mozilla/5.0 (Linux; Android 13) Chrome/120.0 Mobile',
    acceptLanguage: language,
  });
  await page.goto(url);
  const touch = async (point) => {
    await tools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await tools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  return { page, errors, resize, touch };
}
