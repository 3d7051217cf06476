import type { Page } from '@playwright/test';
import axe from 'axe-core';

/** The rules whose findings can change with the theme alone. */
export const themeRules = ['color-contrast', 'link-in-text-block', 'scrollable-region-focusable'];

/** What axe finds on the page as it stands, as `rule: element`. Loading axe costs more than a run, so it is loaded once. */
export async function axeFaults(page: Page, runOnly?: string[]): Promise<string[]> {
  if (await page.evaluate(() => !window.axe)) {
    await page.evaluate(axe.source);
  }
  return page.evaluate(async (only) => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'], ...(only && { runOnly: only }) });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  }, runOnly);
}
