// What a screen reader needs beyond names and roles, and axe does not check. See docs/accessibility.md.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { act, ask, startGame } from './support/bridge';
import { dropFile } from './support/known-game';
import { temporaryFolder } from './support/launch';
import { button, expect, test } from './support/test';
import { drops } from './support/tours/connect4';
import { glance, handedOver } from './support/turns';

test('a game greets, keeps its own keys, and does not tell a move again after a dialog', async ({ open }) => {
  const { page } = await open({ renderer: 'canvas' });
  const live = page.locator('[aria-live=polite]');
  for (const [game, title] of [
    ['oca', 'La Oca'],
    ['granjeros', 'Granjeros'],
    ['rullo', 'Rullo'],
  ]) {
    await startGame(page, game, {}, game === 'oca' ? [null, null] : [null]);
    await expect(live.filter({ hasText: `${title}. Player 1 to move. F2 reads the position` })).toHaveCount(1);
    await expect(page.getByRole('application').locator(':focus')).toHaveCount(1);
  }

  await startGame(page, 'connect4', {}, [null, null]);
  const toBeHeard = page.getByRole('status').locator('> :not([aria-hidden])').last();
  await page.keyboard.press('e');
  await expect(toBeHeard).toHaveText('Ratings on.');
  await page.keyboard.press('e');
  await expect(toBeHeard).toHaveText('Ratings off.');
  await page.keyboard.press('4');
  await expect(toBeHeard).toContainText('column 4, row 1');

  await page.keyboard.press('F1');
  await expect(page.getByRole('dialog', { name: 'How to play Conecta 4' })).toBeFocused();
  const rules = page.getByRole('group', { name: 'Rules' });
  await rules.getByRole('table').last().waitFor();
  await page.keyboard.press('PageDown');
  await expect.poll(() => rules.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('gridcell', { name: /^Column 4, row 1/ })).toBeFocused();
  await expect(page.getByRole('status')).toContainText('column 4, row 1');
  await expect(toBeHeard).toHaveCount(0);
  await expect(live.filter({ hasText: 'F2 reads the position' })).toHaveCount(0);

  // The same refusal twice must differ in its text, or Orca says it once.
  await act(page, ...drops('44444'));
  await handedOver(page);
  await page.keyboard.press('4');
  await expect(toBeHeard).toContainText('full');
  const first = await toBeHeard.textContent();
  await page.keyboard.press('4');
  await expect.poll(() => toBeHeard.textContent()).not.toBe(first);
  await expect(toBeHeard).toContainText('full');
});

test('a question is read before it is answered, and a notice is heard inside a dialog', async ({ open }) => {
  const { page } = await open({ renderer: 'canvas' });
  await startGame(page, 'connect4', {}, [null, null]);
  await act(page, ...drops('4'));
  await button(page, 'Restart').press('Enter');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toBeFocused();

  const stranger = join(temporaryFolder(), 'stranger.png');
  await writeFile(stranger, 'no game');
  await dropFile(page, stranger);
  await expect(dialog.locator('[aria-live]')).toContainText('stranger.png');

  await glance(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('gridcell', { name: 'Column 4, row 1: empty' })).toBeFocused();
  await dropFile(page, stranger);
  await button(page, 'Dismiss').press('Enter');
  await expect(page.getByRole('gridcell', { name: 'Column 4, row 1: empty' })).toBeFocused();
});

test('the library says whose buttons they are, a replay reads its position, and no focus is dropped', async ({
  open,
}) => {
  const { page } = await open({ renderer: 'canvas' });
  await expect(page.getByRole('banner', { name: 'Home' })).toBeFocused();
  await startGame(page, 'connect4', {}, [null, null]);
  await act(page, ...drops('1212121'));
  await page.keyboard.press('ControlOrMeta+l');
  await expect(page.getByRole('banner', { name: 'Library' })).toBeFocused();

  const actions = page.getByRole('group', { name: /^Conecta 4 .*Player 1, Player 2/ });
  await button(actions, 'Replay').press('Enter');
  await expect(page.locator('[aria-live=polite]', { hasText: 'a replay of 7 moves' })).toHaveCount(1);
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /1 of 7/);
  await expect(page.getByRole('status')).toContainText('column 1, row 1');
  await page.keyboard.press('F2');
  await expect(page.getByRole('status')).toContainText('Player 2 to move. Column 1, from the bottom: Player 1.');

  await button(page, 'Library').press('Enter');
  const more = button(actions, 'More actions');
  const item = (name) => page.getByRole('menuitem', { name });
  await more.press('Enter');
  await item('Rename').and(page.locator(':focus')).press('ArrowDown');
  await item('Export').and(page.locator(':focus')).press('Escape');
  await expect(page.getByRole('menu')).toHaveCount(0);
  await expect(more).toBeFocused();
  await page.keyboard.press('Enter');
  await item('Rename').and(page.locator(':focus')).press('ArrowUp');
  await item('Delete').and(page.locator(':focus')).press('Enter');
  // Enter alone never agrees to a loss.
  await expect(page.getByRole('dialog')).toBeFocused();
  await glance(page);
  await page.keyboard.press('Enter');
  expect((await ask(page, 'library:list', { offset: 0, limit: 5 })).items).toHaveLength(1);
  await glance(page);
  await button(page.getByRole('dialog'), 'Delete').press('Enter');
  await expect(actions).toHaveCount(0);
  await expect(page.getByRole('banner', { name: 'Library' })).toBeFocused();
});
