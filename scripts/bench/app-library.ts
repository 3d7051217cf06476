// How long the home screen and the library take to open with 100 players, 1,000 saves and 10,000 results, beside an
// empty data folder. The player who is signed in has their even share, and then every one of the saves.
import type { Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { range } from '#shared/lists.ts';
import { temporaryFolder } from '../../e2e/support/launch';
import { projectFolder } from '../project.mjs';
import { coldStart } from './app/cold-start';
import { reportRatio } from './app/figures';
import { addSaves, openWindowless } from './app/windowless';

const players = 100;
const saves = 1000;
const results = 10_000;
const rounds = 15;

async function filled(savesOf: (player: number) => number): Promise<string> {
  const home = temporaryFolder();
  const { app, connection } = await openWindowless(home);
  for (const player of range(players)) {
    await connection.ask('players:register', { name: `Player ${player}`, password: '' });
    await addSaves(app, connection, savesOf(player));
    const tally = {
      seat: 0,
      game: 'connect4',
      category: 'medio',
      outcome: 'won',
      score: 9,
      assisted: false,
      ms: 1,
      at: 1,
    } as const;
    const ledger = await app.results.ledgerOf(app.owner);
    await ledger.count(range(results / players).map(() => ({ ...tally, match: randomUUID() })));
  }
  await app.close();
  return home;
}

/** From the click until the frame that shows the list has been painted. */
function openLibrary(page: Page): Promise<number> {
  return page.getByRole('button', { name: 'Library' }).evaluate(
    (button: HTMLElement) =>
      new Promise<number>((resolve) => {
        const clicked = performance.now();
        new MutationObserver((_, observer) => {
          if (document.querySelector('main[aria-busy=false]')) {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - clicked)));
          }
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
        button.click();
      }),
  );
}

const caseOf = (name: string, home: string) => ({ name, home, start: [] as number[], library: [] as number[] });
const empty = caseOf('empty', temporaryFolder());
const full = [
  caseOf('10 saves each', await filled(() => saves / players)),
  caseOf('all saves the player’s own', await filled((player) => (player === players - 1 ? saves : 0))),
];
for (const _ of range(rounds)) {
  for (const { home, start, library } of [empty, ...full]) {
    await coldStart(projectFolder, home, async (ms, page) => {
      start.push(ms);
      library.push(await openLibrary(page));
    });
  }
}
for (const { name, start, library } of full) {
  reportRatio(`home screen, ${name}`, start, empty.start, 1.5);
  reportRatio(`library, ${name}`, library, empty.library);
}
