import type { Page } from '@playwright/test';
import { gestureMs } from '#renderer/kit/gestures.ts';
import { expect, gameRoot } from './test';

/** Waits until a person's input is taken again, or the game is over. */
export async function handedOver(page: Page): Promise<void> {
  await expect(gameRoot(page)).toHaveAttribute('data-awaiting', /^(person|nobody)$/);
}

/** Lets a person's reaction time pass, so that the next press is not the second half of a double tap. */
export function glance(page: Page): Promise<void> {
  return page.waitForTimeout(gestureMs + 50);
}
