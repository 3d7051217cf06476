import { expect, type Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { storeAttachment } from '#main/saves/attachments.ts';
import { Library } from '#main/saves/library.ts';
import { Disk } from '#main/storage/disk.ts';
import type { Game } from '#shared/contract/game.ts';
import type { Seat } from '#shared/contract/seat.ts';
import { Refused } from '#shared/result.ts';
import { ask } from './bridge';
import { temporaryFolder } from './launch';

export interface KnownGame<Setup, Action> {
  readonly setup: Setup;
  readonly seats: Seat[];
  readonly seed: number;
  readonly actions: readonly Action[];
  /** The pictures that the set-up refers to, as `data:` URLs. */
  readonly pictures?: readonly string[];
}

const msPerAction = 4000;

/** Writes the save of a game that owes nothing to luck, and gives its path for the app to open. */
export async function writeSave<Setup, State, Action, View>(
  game: Game<Setup, State, Action, View>,
  { setup, seats, seed, actions, pictures = [] }: KnownGame<Setup, Action>,
): Promise<string> {
  const disk = new Disk(temporaryFolder(), { notice: () => undefined, trouble: () => undefined });
  await Promise.all(pictures.map((url) => storeAttachment(disk.home, url)));
  const library = new Library(disk, [game], Date.now);
  let state = game.start(setup, seats, seed);
  const header = { game: game.id, rules: game.rulesVersion, id: randomUUID(), owner: 'guest', seats, seed, setup };
  const save = library.create({ ...header, created: Date.now() }, state);
  for (const [index, action] of actions.entries()) {
    const by = { seat: game.awaited(state)[0] ?? 0 };
    const step = game.apply(setup, state, action, by);
    if (!step.ok) {
      throw new Refused(step.reason);
    }
    save.play(by, action, step.state, (index + 1) * msPerAction);
    state = step.state;
  }
  await library.release(save);
  return save.log.path;
}

export async function dropFile(page: Page, path: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
  await session.detach();
}

/** Drops a file on the window, waits for its game's board, and closes any notice about it. */
export async function dropGame(page: Page, path: string): Promise<void> {
  const inPlay = async () => (await ask(page, 'app:boot', {})).match?.matchId;
  const before = await inPlay();
  await dropFile(page, path);
  await expect.poll(async () => (await inPlay()) ?? before, { timeout: 20_000 }).not.toBe(before);
  await page.locator('.board canvas').waitFor();
  await page.locator('.notices button').evaluateAll((all: HTMLElement[]) => all.forEach((close) => close.click()));
}
