import { goOn, projector } from '../class';
import { button } from '../test';
import { peek, type Tour } from './tour';

/** La Oca for a class with no devices, at its most crowded: eight teams. */
export const classGame: Tour = async (page, visit) => {
  await button(page, 'For the class').click();
  await page.getByRole('radio', { name: 'No devices' }).check();
  await page.getByRole('switch', { name: 'In the pack’s order' }).check();
  await page.getByRole('spinbutton', { name: 'How many' }).fill('4');
  await page.getByRole('spinbutton', { name: 'Teams' }).fill('8');
  await page.keyboard.press('Tab');
  await visit('class-new');
  await peek(page, visit, 'Rules', 'class-rules');
  await button(page, 'Form the teams').click();
  await button(page, 'Another name for Red team').click();
  await page.getByRole('textbox', { name: 'The team’s name' }).fill('The table by the windows');
  await page.keyboard.press('Enter');
  await projector(page).getByText('The table by the windows').waitFor();
  await visit('class-teams');
  for (const [round, keys] of ['1235', '124'].entries()) {
    await goOn(page, 'asking');
    await goOn(page, 'revealed');
    for (const key of keys) {
      await page.keyboard.press(key);
    }
    await page
      .locator('[aria-pressed=true]')
      .nth(keys.length - 1)
      .waitFor();
    await (round === 0 && visit('class-answer'));
    await goOn(page, 'moving');
  }
  await visit('class-board');
  await button(page, 'Pause').click();
  await button(page, 'Finish now').click();
  await button(page.getByRole('dialog'), 'Finish now').click();
  await page.getByRole('list', { name: 'Podium' }).waitFor();
  await visit('class-podium');
};
