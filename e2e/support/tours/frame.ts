import { act, ask, snapshot, startGame } from '../bridge';
import { button } from '../test';
import { drops } from './connect4';
import { peek, type Tour } from './tour';

export const shell: Tour = async (page, visit) => {
  await visit('home-empty');
  for (const screen of ['Library', 'Statistics']) {
    await button(page, screen).click();
    await visit(`${screen.toLowerCase()}-empty`);
    await button(page, 'Home').click();
  }
  await button(page, 'Settings').click();
  await visit('settings');
  await peek(page, visit, 'Keyboard shortcuts', 'shortcuts');
  await peek(page, visit, 'About Recreo', 'about');
  await button(page, 'Close').click();

  await ask(page, 'players:register', { name: '4.º B', password: 'secret' });
  await ask(page, 'players:register', { name: 'Ñandú', password: '' });
  await button(page, /^Players/).click();
  await visit('players');
  await peek(page, visit, 'New player', 'register');
  await peek(page, visit, '4.º B', 'sign-in');
  await peek(page, visit, 'Set a password', 'password');
  await peek(page, visit, 'Delete player', 'delete-player');
  await button(page, 'Close').click();
};

export const library: Tour = async (page, visit) => {
  for (const columns of ['1212121', '4453356', '71212131', '1212121']) {
    await startGame(page, 'connect4', {}, [null, null]);
    await act(page, ...drops(columns));
  }
  await button(page, 'Undo').click();
  await page.getByText('Practice', { exact: true }).waitFor();
  await act(page, ...drops('3'));
  await visit('practice');
  await peek(page, visit, 'Resign', 'resign');
  await peek(page, visit, 'Save', 'save');
  await ask(page, 'match:save', { matchId: (await snapshot(page)).matchId, name: 'Trampa doble' });
  const firstMoves = {
    granjeros: { type: 'sow', crop: 0, plots: [{ field: 0, row: 0, column: 0 }] },
    oca: { type: 'roll' },
    rullo: { type: 'switch', cell: 0 },
  };
  for (const [game, action] of Object.entries(firstMoves)) {
    await startGame(page, game);
    await page.locator('[data-awaiting=person]').waitFor();
    await act(page, action);
  }
  await button(page, 'Home').click();
  await visit('home');
  await button(page, 'Statistics').click();
  await visit('statistics');
  await page.keyboard.press('ControlOrMeta+l');
  await visit('library');
  await button(page, 'More actions').last().click();
  await page.getByRole('menu').waitFor();
  await visit('library-menu');
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await page.getByRole('dialog').waitFor();
  await visit('delete-save');
  await button(page, 'Close').click();
  await button(page, 'Replay').last().click();
  await button(page, 'Next move').click();
  await visit('replay');
};
