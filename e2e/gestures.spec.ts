import type { Locator, Page } from '@playwright/test';
import type { Seat } from '#shared/contract/seat.ts';
import { oca } from '#shared/games/oca/game.ts';
import { after, seedWhere, setupOf } from '#shared/games/oca/games.testing.ts';
import { act, ask, snapshot, startGame } from './support/bridge';
import { clickColumn, discs, holdComputerReplies } from './support/connect4';
import { dropGame, writeSave } from './support/known-game';
import { boardAtRest, button, expect, gameRoot, pointOf, test } from './support/test';
import { glance, handedOver } from './support/turns';

const renderer = 'canvas';
const twoPeople = [null, null];

/** As a keyboard repeats it, and for longer than any hand-over, with the burst that follows it. */
async function hold(page: Page, key: string, ms = 900): Promise<void> {
  for (let held = 0; held <= ms; held += 150) {
    await page.keyboard.down(key);
    await page.waitForTimeout(150);
  }
  await page.keyboard.up(key);
}

/** A slow one, whose second click comes once the first has had all its effects. Only its count gives it away. */
async function doubleClick(page: Page, where: Locator | { x: number; y: number }): Promise<void> {
  await ('x' in where ? page.mouse.move(where.x, where.y) : where.hover());
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await glance(page);
    await handedOver(page);
  }
}

/** Both go out at once, so that a busy machine cannot stretch them into two deliberate presses. */
async function tap(page: Page, ...keys: string[]): Promise<void> {
  await Promise.all(keys.flatMap((key) => [page.keyboard.down(key), page.keyboard.up(key)]));
}

/** Makes each gesture in turn, and expects it to take `count` forward by exactly one. */
async function expectOneEach(page: Page, count: () => Promise<number>, gestures: Record<string, () => unknown>) {
  for (const [name, gesture] of Object.entries(gestures)) {
    const before = await count();
    await gesture();
    await expect.poll(count, name).toBeGreaterThan(before);
    await glance(page);
    await handedOver(page);
    expect(await count(), name).toBe(before + 1);
  }
}

const steps = (page: Page) => async () => (await snapshot(page)).step;

test('Conecta 4: each held key, double tap and double click drops one disc, and the next person is shown', async ({
  open,
}) => {
  const { page } = await open({ renderer });
  await startGame(page, 'connect4', { columns: 12, rows: 12 }, twoPeople);
  await boardAtRest(page);
  const sign = page.locator('.turn-sign');
  await expect(sign).toHaveText('Player 1’s turn');
  await expectOneEach(page, steps(page), {
    'a held Enter': () => hold(page, 'Enter'),
    'a held Space': () => hold(page, 'Space'),
    'a held digit': () => hold(page, '1'),
    'two taps': () => tap(page, '9', '9'),
    'the code 3312, typed on the board': () => tap(page, ...'3312'),
    'a double click': async () => doubleClick(page, await pointOf(page, 'Column 11, row 1:')),
    'a quick double click': async () => {
      const { x, y } = await pointOf(page, 'Column 12, row 1:');
      await page.mouse.dblclick(x, y);
    },
  });
  await expect(sign).toHaveText('Player 2’s turn');
});

test('Conecta 4: what is pressed or typed while the computer thinks is refused, and never played later', async ({
  open,
}) => {
  const launched = await open({ renderer, args: ['--game', 'connect4'] });
  const { page } = launched;
  await boardAtRest(page);
  const release = await holdComputerReplies(launched);
  for (const column of [1, 2, 3, 4]) {
    await clickColumn(page, column);
  }
  await page.keyboard.type('3312');
  await page.getByRole('textbox', { name: 'Command' }).fill('5');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('it is the computer’s turn');
  await release();
  await handedOver(page);
  await glance(page);
  expect(await snapshot(page)).toMatchObject({ step: 2, awaiting: 'person' });
});

test('Rullo: each held key and double click acts once, and quick moves on different cells all count', async ({
  open,
}) => {
  const { page } = await open({ renderer, args: ['--game', 'rullo', '--level', 'expert'] });
  await boardAtRest(page);
  await expectOneEach(page, steps(page), {
    'a held Space': () => hold(page, 'Space'),
    'a held Enter': () => hold(page, 'Enter'),
    'a held C': () => hold(page, 'c'),
    'a held Y': () => hold(page, 'y'),
    'a double click on a cell': async () => doubleClick(page, await pointOf(page, 'Row 3, column 3:')),
    'a double click on Check': () => doubleClick(page, button(page, 'Check')),
    'a held undo': async () => {
      await page.keyboard.down('ControlOrMeta');
      await hold(page, 'z');
      await page.keyboard.up('ControlOrMeta');
    },
  });
  const before = await steps(page)();
  await page.getByRole('gridcell', { name: 'Row 5, column 1:' }).focus();
  for (const key of ['Space', 'ArrowRight', 'Space', 'ArrowRight', 'Space']) {
    await page.keyboard.press(key);
  }
  await expect.poll(steps(page)).toBe(before + 3);
});

test('La Oca: each held key, double tap and double click rolls for one person, or passes one card', async ({
  open,
}) => {
  const { page } = await open({ renderer });
  const seats: Seat[] = [{ kind: 'person', player: 'guest' }, { kind: 'person' }];
  const setup = setupOf({ inOrder: true, answering: 'choice' });
  const roll = { type: 'roll' } as const;
  const seed = seedWhere(setup, seats, (first) => after(first, roll, roll, roll).phase.kind === 'pick');
  const from = async (actions) => {
    await dropGame(page, await writeSave(oca, { setup, seats, seed, actions }));
    await expect.poll(steps(page)).toBe(actions.length);
    await boardAtRest(page);
    await glance(page);
  };
  const once = async (actions, gestures: Record<string, () => unknown>) => {
    for (const [name, gesture] of Object.entries(gestures)) {
      await from(actions);
      await expectOneEach(page, steps(page), { [name]: gesture });
    }
  };
  const keys = {
    'a held Enter': () => hold(page, 'Enter'),
    'a held Space': () => hold(page, 'Space'),
    'two taps of Enter': () => tap(page, 'Enter', 'Enter'),
  };
  await once([], {
    ...keys,
    'a double click on Roll': () => doubleClick(page, button(page, 'Roll')),
    'a double click on the die': () => doubleClick(page, page.locator('.oca-die')),
    'a double click on the board': async () => doubleClick(page, await pointOf(page, /^Square 1$/)),
  });
  await once([roll, roll, roll, { type: 'pick', number: 1 }, { type: 'choose', option: 0 }], {
    ...keys,
    'a double click on the verdict’s button': () => doubleClick(page, page.locator('.oca-card .primary')),
  });
});

/** How many turns of Granjeros have ended. */
const turnsEnded = (page: Page) => async () => {
  const { view, toMove, seats } = await snapshot(page);
  return (view.turn - 1) * seats.length + toMove;
};

for (const [who, levels] of [
  ['two people', twoPeople],
  ['one person alone', [null]],
] as const) {
  test(`Granjeros, ${who}: each held key, double tap and double click ends one turn`, async ({ open }) => {
    const { page } = await open({ renderer });
    await startGame(page, 'granjeros', { rules: 'classic', turns: 30 }, [...levels]);
    await boardAtRest(page);
    const endTurn = button(page, 'End turn');
    const key = (await endTurn.getAttribute('aria-keyshortcuts')).toLowerCase();
    const pressed = (name: string) => () => endTurn.focus().then(() => hold(page, name, 1800));
    await expectOneEach(page, turnsEnded(page), {
      'the held end key': () => hold(page, key, 1800),
      'two taps of the end key': () => tap(page, key, key),
      'Enter held on the button': pressed('Enter'),
      'Space held on the button': pressed('Space'),
      'a double click': () => doubleClick(page, endTurn),
    });
  });
}

test('Granjeros: a warning is confirmed by one press that saw it, and a card says who is next', async ({ open }) => {
  const { page } = await open({ renderer });
  await startGame(page, 'granjeros', { rules: 'classic', turns: 30 }, twoPeople);
  await boardAtRest(page);
  await act(page, { type: 'sow', crop: 0, plots: [{ field: 0, row: 0, column: 0 }] });
  await button(page, 'End turn').focus();
  await hold(page, 'Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await turnsEnded(page)()).toBe(0);

  await Promise.all([expect(page.locator('.hand-over')).toHaveText('Player 2’s turn'), hold(page, 'Enter', 3000)]);
  await handedOver(page);
  await expect(page.locator('.hand-over')).toBeHidden();
  expect([await turnsEnded(page)(), await steps(page)()]).toEqual([1, 2]);
});

test('the key or the click that starts a game makes no move in it', async ({ open }) => {
  const { page } = await open({ renderer });
  await button(page, 'Play La Oca').focus();
  await page.keyboard.down('Enter');
  await boardAtRest(page);
  await hold(page, 'Enter');
  expect(await steps(page)()).toBe(0);

  await button(page, 'Home').click();
  await doubleClick(page, button(page, 'Play Conecta 4'));
  await expect(gameRoot(page)).toHaveAttribute('data-game', 'connect4');
  await expect(discs(page)).toHaveCount(0);
  expect((await ask(page, 'library:list', { offset: 0, limit: 9 })).total).toBe(0);
});
