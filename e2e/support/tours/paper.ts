import { played, writeLesson } from '#main/games/oca/report/lesson.testing.ts';
import { dropFile } from '../known-game';
import { temporaryFolder } from '../launch';
import { button } from '../test';
import { peek, type Tour } from './tour';

const lesson = {
  pupils: ['Roja', 'Oro', 'A name as long as a pupil may ever have.'],
  moves: [
    ...played(0, [[1], [0], [1]]),
    ...played(1, ['Quito', null, 'Lima']),
    ...played(2, [
      [0, 2],
      [0, 2],
      [0, 2],
    ]),
  ],
};

/** La Oca's report, and what is printed. */
export const paper: Tour = async (page, visit) => {
  await button(page, 'Rullo options').click();
  await peek(page, visit, 'Print sheets', 'print-rullo');

  await button(page, 'Home').click();
  await button(page, 'La Oca options').click();
  await button(page, 'Question packs').click();
  await button(page, 'Print').click();
  await page.getByRole('spinbutton', { name: 'To question' }).fill('3');
  await page.keyboard.press('Tab');
  await visit('print-worksheet');
  await button(page.getByRole('dialog').last(), 'Close').click();
  await button(page, 'Close').click();

  await dropFile(page, (await writeLesson(temporaryFolder(), lesson)).path);
  await page.locator('[data-game=oca-class]').waitFor();
  await button(page, 'Home').click();
  await button(page, 'Library').click();
  await button(page, 'Report').click();
  await page.getByRole('dialog').waitFor();
  await visit('report');
  await page.getByRole('radio', { name: 'Pupils' }).check();
  await button(page, 'Oro').click();
  await visit('report-pupils');
  await peek(page, visit, 'Print', 'print-report');
};
