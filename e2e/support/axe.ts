import type { Page } from '@playwright/test';
import axe from 'axe-core';

/** What axe finds on the page as it stands, as `rule: element`. Loading axe costs more than a run, so it is loaded once. */
export async function axeFaults(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !window.axe)) {
    await page.evaluate(axe.source);
  }
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });
}
