import { axeFaults, themeRules } from './support/axe';
import { changeSettings } from './support/bridge';
import { expect, resize, test } from './support/test';
import { textFaults } from './support/text-faults';
import { tours } from './support/tours/all';
import { atRest } from './support/tours/tour';

for (const [part, tour] of Object.entries(tours)) {
  test(`${part}: at 800×600, axe finds nothing in any theme, and all text fits in both languages`, async ({ open }) => {
    const launched = await open({ renderer: 'canvas' });
    const { page } = launched;
    // The smallest window, less its menu bar.
    await resize(launched, 800, 575);
    await changeSettings(page, { motion: 'reduced', muted: true });
    await tour(page, async (screen) => {
      for (const [theme, language] of [
        ['dark', 'es'],
        ['contrast', 'es'],
        ['light', 'en'],
      ] as const) {
        await changeSettings(page, { theme, language });
        await atRest(page);
        // The page in high contrast is the one just checked in the dark, with other colours.
        const rules = theme === 'contrast' ? themeRules : undefined;
        const faults = [...(await axeFaults(page, rules)), ...(await page.evaluate(textFaults))];
        expect.soft(faults, `${screen}, ${theme}, ${language}`).toEqual([]);
      }
    });
  });
}
