import type { Page } from '@playwright/test';
import { button } from '../test';

/** Called with the app standing still on a screen. It leaves the app as it found it, in English. */
export type Visit = (screen: string) => Promise<void>;

export type Tour = (page: Page, visit: Visit) => Promise<void>;

/** Opens a dialog by a button, visits it, and dismisses it. */
export async function peek(page: Page, visit: Visit, name: string | RegExp, screen: string): Promise<void> {
  const before = await page.getByRole('dialog').count();
  await button(page, name).last().click();
  await page.getByRole('dialog').nth(before).waitFor();
  await visit(screen);
  await button(page.getByRole('dialog').last(), 'Close').click();
}

/** A game's new-game screen and rules, and then its own tour, which starts on the new-game screen. */
export function gameTour(game: string, title: string, play: Tour): Tour {
  return async (page, visit) => {
    const visitOwn: Visit = (screen) => visit(`${game}-${screen}`);
    await button(page, `${title} options`).click();
    await page.locator('form').waitFor();
    await visitOwn('new');
    await page.keyboard.press('F1');
    await page.getByRole('dialog').getByRole('table').last().waitFor();
    await visitOwn('rules');
    await page.keyboard.press('Escape');
    await play(page, visitOwn);
  };
}

/** Waits until nothing is loading, drawing or animating. */
export async function atRest(page: Page): Promise<void> {
  await page.waitForFunction(
    (busy) =>
      !document.querySelector(busy) && document.getAnimations().every(({ playState }) => playState === 'finished'),
    '[aria-busy=true], .loading, canvas[data-drawing], .board-canvas:empty',
  );
}
