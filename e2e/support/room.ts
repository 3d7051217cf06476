import type { ElectronApplication, Locator } from '@playwright/test';
import { once } from 'node:events';
import { axeFaults } from './axe';
import { changeSettings } from './bridge';
import type { LaunchedApp, LaunchOptions } from './launch';
import { insecureName, launchBrowser, openPhone, type Phone, type PhoneOptions } from './phones';
import { test as base, button, expect, gameRoot } from './test';
import { textFaults } from './text-faults';
import { atRest } from './tours/tour';
import { openWire, type Wire } from './wire';

export interface Party {
  /** The host's app. It is another after `killAndResume`. */
  host: LaunchedApp;
  /** What lies between the room and the phones that are `insecure`. */
  readonly wire: Wire;
  /** Starts the host's app, muted and with reduced motion. */
  start(options?: LaunchOptions): Promise<LaunchedApp>;
  /** Opens the QR code's address. An `insecure` phone reaches it by a name, over the wire. */
  scan(options: PhoneOptions & { insecure?: boolean; url?: string }): Promise<Phone>;
  /** Scans, and joins under this name. */
  join(name: string, options?: Partial<PhoneOptions> & { insecure?: boolean }): Promise<Phone>;
  /** Kills the host's process, starts the app again, and continues the last game. */
  killAndResume(): Promise<void>;
}

/** `party` is a host and its guests' phones. The test fails if any phone's page has had an error. */
export const test = base.extend<{ party: Party }>({
  async party({ open }, use, { parallelIndex }) {
    // Each worker has ports of its own, so that a room that opens again finds its port still free.
    const port = 22_000 + 20 * parallelIndex + 100 * (process.ppid % 50);
    const wire = await openWire(port);
    const launching: Promise<ElectronApplication> = launchBrowser('canvas', wire.port);
    const phones: Phone[] = [];
    const party: Party = {
      host: null,
      wire,
      async start(options) {
        party.host = await open({ renderer: 'canvas', ...options, env: { RECREO_ROOM_PORT: String(port) } });
        await changeSettings(party.host.page, { motion: 'reduced', muted: true });
        return party.host;
      },
      async scan({ insecure, url, ...options }) {
        const address = url ?? (await party.host.page.locator('[data-room-url]').getAttribute('data-room-url'));
        const phone = await openPhone(
          await launching,
          insecure ? address.replace('127.0.0.1', insecureName) : address,
          options,
        );
        phones.push(phone);
        await phone.page.emulateMedia({ reducedMotion: 'reduce' });
        expect(await phone.page.evaluate(() => isSecureContext)).toBe(!insecure);
        return phone;
      },
      async join(name, options) {
        const phone = await party.scan({ device: name, ...options });
        await phone.page.getByRole('textbox').fill(name);
        await phone.page.keyboard.press('Enter');
        await expect(phone.page.locator('.guest-waiting, [data-outcome]')).toBeVisible();
        return phone;
      },
      async killAndResume() {
        const { app, home } = party.host;
        const child = app.process();
        await Promise.all([once(child, 'exit'), child.kill('SIGKILL')]);
        const { page } = await party.start({ home });
        await button(page, /^Continue /)
          .first()
          .click();
        await expect(gameRoot(page)).toBeVisible();
      },
    };
    await use(party);
    await (await launching).close();
    wire.close();
    expect(phones.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

export { expect };

/** What a phone says of its connection. */
export const connection = ({ page }: Phone) => page.locator('.guest-link');

/** Touches the middle of something with a finger. It need not take pointer events itself, as a grid's cell does not. */
export async function tap(phone: Phone, target: Locator): Promise<void> {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await phone.touch({ x: x + width / 2, y: y + height / 2 });
}

/** Runs in the page. Lists the controls that are too small for a finger. */
function smallTargets(): string[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  return [...scope.querySelectorAll('button, select, input:not([type=checkbox])')]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.closest('.command-box'))
    .map((control) => ({ name: control.ariaLabel ?? control.textContent, box: control.getBoundingClientRect() }))
    .filter(({ box }) => Math.min(box.width, box.height) < 43.5)
    .map(({ name, box }) => `“${name}” is ${Math.round(box.width)}×${Math.round(box.height)}`);
}

/** Checks what a phone shows, upright at 360×640 and sideways: axe, the fit of its text, and the size of its controls. */
export async function checkPhone(phone: Phone, screen: string): Promise<void> {
  const { page } = phone;
  for (const [width, height, colorScheme] of [
    [640, 360, 'dark'],
    [360, 640, 'light'],
  ] as const) {
    await phone.resize(width, height);
    await page.emulateMedia({ colorScheme });
    await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))');
    await atRest(page);
    if (process.env.RECREO_PICTURES) {
      await page.screenshot({ path: `${process.env.RECREO_PICTURES}/${screen}-${width}.png` });
    }
    const faults = [
      ...(await axeFaults(page)),
      ...(await page.evaluate(textFaults)),
      ...(await page.evaluate(smallTargets)),
    ];
    expect.soft(faults, `${screen}, ${width}×${height}`).toEqual([]);
  }
}
