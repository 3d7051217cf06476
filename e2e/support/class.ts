import type { Locator, Page } from '@playwright/test';
import { gestureMs } from '#renderer/kit/gestures.ts';
import { expect } from './test';

export const projector = (page: Page) => page.locator('.class-projector');

/** Presses the remote's "forward" key, as a press of its own and no bounce of the last. */
export async function forward(page: Page): Promise<void> {
  await page.waitForTimeout(gestureMs);
  await page.keyboard.press('PageDown');
}

export async function goOn(page: Page, phase: 'asking' | 'revealed' | 'moving' | 'over'): Promise<void> {
  await forward(page);
  await expect(projector(page)).toHaveAttribute('data-phase', phase);
}

/** Presses the remote's "back" key until it has reached this button. */
export async function stepTo(target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  for (
    let presses = 0;
    presses < 20 && !(await target.evaluate((self) => self === document.activeElement));
    presses++
  ) {
    await target.page().keyboard.press('PageUp');
  }
  await expect(target).toBeFocused();
}
