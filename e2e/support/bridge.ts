import type { Page } from '@playwright/test';
import type { ChannelName, Reply, Request } from '#shared/bridge.ts';
import type { Settings } from '#shared/players/settings.ts';
import { translate } from '#shared/words/translate.ts';

/** Asks main as the page would, to set a scene up quickly. Throws a refusal. */
export async function ask<Name extends ChannelName>(
  page: Page,
  name: Name,
  request: Request<Name>,
): Promise<Reply<Name>> {
  const result: Awaited<ReturnType<Window['recreo']['ask'][Name]>> = await page.evaluate(
    `window.recreo.ask[${JSON.stringify(name)}](${JSON.stringify(request)})`,
  );
  if (!result.ok) {
    throw new Error(`${name}: ${translate(result.reason, 'en')}`);
  }
  return result.value;
}

/** Resolves once the page has been drawn with them. */
export async function changeSettings(page: Page, changes: Partial<Settings>): Promise<void> {
  await ask(page, 'app:settings', { changes });
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))');
}

/** Starts a game with its last options, some of them changed. Seats are people, unless they name a computer's level. */
export async function startGame(
  page: Page,
  game: string,
  changes: object = {},
  levels?: (string | null)[],
): Promise<void> {
  const last = await ask(page, 'match:choices', { game });
  const seats = levels?.map((level) =>
    level ? ({ kind: 'computer', level } as const) : ({ kind: 'person' } as const),
  );
  await ask(page, 'match:start', {
    game,
    choices: { options: { ...Object(last.options), ...changes }, seats: seats ?? last.seats },
  });
  await page.locator(`[data-game=${game}] canvas`).waitFor();
}

/** The match in play. Throws if there is none. */
export async function snapshot(page: Page) {
  const { match } = await ask(page, 'app:boot', {});
  if (!match) {
    throw new Error('No game is in play');
  }
  return match;
}

export async function act(page: Page, ...actions: unknown[]): Promise<void> {
  for (const action of actions) {
    const { matchId, round } = await snapshot(page);
    await ask(page, 'match:act', { matchId, round, action });
  }
}
