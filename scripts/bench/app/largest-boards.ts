import type { Page } from '@playwright/test';
import { itemAt, range } from '#shared/lists.ts';
import { act, startGame } from '../../../e2e/support/bridge';
import { handedOver } from '../../../e2e/support/turns';

interface LargestBoard {
  readonly game: string;
  readonly options: object;
  readonly seats: number;
  /** One of a run of inputs that keep the board moving. */
  move(page: Page, count: number): Promise<void>;
  readonly zooms?: boolean;
  /** Crowds a board that starts empty. */
  fill?(page: Page): Promise<void>;
}

const pressing =
  (...keys: string[]) =>
  (page: Page, count: number) =>
    page.keyboard.press(itemAt(keys, count % keys.length));

export const largestBoards: readonly LargestBoard[] = [
  { game: 'connect4', options: { columns: 12, rows: 12 }, seats: 2, move: pressing(...'1256903478') },
  {
    game: 'rullo',
    options: { source: 'expert' },
    seats: 1,
    move: pressing('Space', 'ArrowRight', 'Enter', 'ArrowDown'),
  },
  {
    game: 'oca',
    options: { board: 'grandote' },
    seats: 4,
    // Whichever of these the turn is waiting for is played, and the rest are refused.
    async move(page, count) {
      for (const action of [
        { type: 'accept' },
        { type: 'pass' },
        { type: 'pick', number: (count % 24) + 1 },
        { type: 'roll' },
      ]) {
        await act(page, action).catch(() => undefined);
      }
    },
  },
  {
    game: 'granjeros',
    options: { rules: 'classic', rows: 20, columns: 20, turns: 500 },
    seats: 6,
    move: (page, count) =>
      count % 4 === 3
        ? act(page, { type: 'end' }).then(() => handedOver(page))
        : pressing('s', 'w', 'ArrowRight', 'ArrowDown')(page, count),
    zooms: true,
    // Every plot of the field is sown, which is the most that the board ever has to draw.
    async fill(page) {
      const plots = range(400).map((index) => ({ field: 0, row: Math.floor(index / 20), column: index % 20 }));
      await act(page, { type: 'sow', crop: 0, plots: plots.slice(0, 200) }, { type: 'sow', crop: 2, plots });
    },
  },
];

export function startLargest(page: Page, { game, options, seats }: LargestBoard): Promise<void> {
  return startGame(
    page,
    game,
    options,
    range(seats).map(() => null),
  );
}
