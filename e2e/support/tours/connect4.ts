import { act, startGame } from '../bridge';
import { button } from '../test';
import { gameTour } from './tour';

export const drops = (columns: string) => [...columns].map((column) => ({ type: 'drop', column: Number(column) - 1 }));

export const connect4 = gameTour('connect4', 'Conecta 4', async (page, visit) => {
  await startGame(page, 'connect4', {}, [null, null]);
  await act(page, ...drops('4444432663233563'));
  await visit('play');

  await page.getByRole('switch', { name: 'Rate the columns' }).check();
  await button(page, 'Hint').click();
  await page.locator('.connect4-badge.hint').waitFor();
  await page.locator('.connect4-rating strong:not(:empty)').waitFor();
  await visit('ratings');

  await act(page, ...drops('664367522272557'));
  await visit('ending');

  await button(page, 'Review the game').click();
  await button(page, /^14\. /).click();
  await page.getByText('Odd and even rows').waitFor();
  await visit('review');

  await button(page, 'Analyse').click();
  await page.getByRole('switch', { name: 'Show threats' }).check();
  await page.keyboard.press('1');
  await page.locator('.connect4-rating strong:not(:empty)').waitFor();
  await visit('analysis');
});
