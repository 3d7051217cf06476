import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launchApp, type LaunchedApp, type LaunchOptions } from './launch';

export { expect };

interface OpenOptions extends LaunchOptions {
  /** As if the system asked for it. Animating takes half of a move's CPU time, so ask where the board is incidental. */
  readonly motion?: 'reduced';
}

export type Open = (options?: OpenOptions) => Promise<LaunchedApp>;

/** With software WebGL, Chromium would paint the page's text and boxes through it too, at several times the cost. */
const paintPageDirectly = '--disable-gpu-rasterization';

/** `open` starts the real app. Each one is closed after the test, which fails if anything reached its error log. */
export const test = base.extend<{ open: Open; expectedErrors: RegExp | null }>({
  expectedErrors: [null, { option: true }],
  async open({ expectedErrors }, use) {
    const launched: LaunchedApp[] = [];
    await use(async ({ motion, args = [], ...options } = {}) => {
      const switches = options.renderer === 'canvas' ? [] : [paintPageDirectly];
      const opened = await launchApp({ ...options, args: [...switches, ...args] });
      launched.push(opened);
      if (motion === 'reduced') {
        await opened.page.emulateMedia({ reducedMotion: 'reduce' });
      }
      return opened;
    });
    for (const { app, home } of launched) {
      await app.close();
      const log = await readFile(join(home, 'logs', 'recreo.log'), 'utf8').catch(() => '');
      expect(expectedErrors?.test(log) ? '' : log, 'the error log').toBe('');
    }
  },
});

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

/** Opens an item's menu of further actions, and chooses one. */
export async function chooseMore(item: Locator, name: string): Promise<void> {
  await button(item, 'More actions').click();
  await item.getByRole('menuitem', { name }).click();
}

/** The game's root element, with `data-outcome`, and `data-awaiting`: `person`, `computer` or `nobody`. */
export const gameRoot = (page: Page) => page.locator('[data-outcome]');

/** Waits until the board is drawn and its animations have ended. */
export async function boardAtRest(page: Page): Promise<void> {
  await expect(page.locator('.board canvas:not([data-drawing])')).toBeVisible();
}

/** The centre of a cell on the page. The accessible grid takes no pointer events, so a click there hits the canvas. */
export async function pointOf(page: Page, name: string | RegExp): Promise<{ x: number; y: number }> {
  await expect(page.locator('.board canvas')).toBeVisible();
  const box = await page.getByRole('gridcell', { name }).boundingBox();
  if (!box) {
    throw new Error(`The cell ${name} is not on the board`);
  }
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function clickCell(page: Page, name: string | RegExp, which: 'left' | 'right' = 'left'): Promise<void> {
  const { x, y } = await pointOf(page, name);
  await page.mouse.click(x, y, { button: which });
}

export async function typeCommand(page: Page, line: string): Promise<void> {
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type(line);
  await page.keyboard.press('Enter');
}

/** Which of PixiJS's renderers is drawing: a canvas gives only the kind of context that it already has. */
export function rendererOf(page: Page): Promise<'webgl' | 'canvas'> {
  return page
    .locator('.board canvas')
    .evaluate((canvas: HTMLCanvasElement) => (canvas.getContext('2d') ? 'canvas' : 'webgl'));
}

/** The colour on screen at a point, as red, green and blue. */
export async function colourAt({ app }: LaunchedApp, { x, y }: { x: number; y: number }): Promise<number[]> {
  return app.evaluate(
    async ({ BrowserWindow }, rect) => {
      const picture = await BrowserWindow.getAllWindows()[0]?.capturePage(rect);
      return [...(picture?.toBitmap().subarray(0, 3) ?? [])].reverse();
    },
    { x: Math.round(x), y: Math.round(y), width: 1, height: 1 },
  );
}

/** Has the system's open and save dialogs answer with these paths, as if a person had chosen them. */
export async function answerDialogs({ app }: LaunchedApp, ...paths: string[]): Promise<void> {
  await app.evaluate(({ dialog }, filePaths) => {
    Object.assign(dialog, {
      showOpenDialog: async () => ({ canceled: false, filePaths }),
      showSaveDialog: async () => ({ canceled: false, filePath: filePaths[0] }),
    });
  }, paths);
}

/** Sets the size of the page within its window. */
export async function resize({ app, page }: LaunchedApp, width: number, height: number): Promise<void> {
  await app.evaluate(
    ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]?.setContentSize(size.width, size.height),
    { width, height },
  );
  await page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) <= 1, width);
}

/** Presses Tab until a control has the focus. */
export async function tabTo(page: Page, control: Locator): Promise<void> {
  await control.waitFor();
  for (let tabs = 0; tabs < 40 && !(await control.evaluate((element) => element.matches(':focus'))); tabs++) {
    await page.keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
}
