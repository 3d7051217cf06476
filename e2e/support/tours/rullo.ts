import { generate } from '#shared/games/rullo/computer/generate.ts';
import { rullo as game } from '#shared/games/rullo/game.ts';
import { allExtras, presets } from '#shared/games/rullo/presets.ts';
import { gameOf, locks, ones, switches } from '#shared/games/rullo/puzzles.testing.ts';
import type { RulloAction, RulloSetup } from '#shared/games/rullo/schemas.ts';
import { setUp } from '#shared/games/rullo/setup.ts';
import { act } from '../bridge';
import { dropGame, writeSave } from '../known-game';
import { cellsToSwitch, setupOf } from '../rullo';
import { button } from '../test';
import { gameTour, peek } from './tour';

const medium = setUp(generate(presets.medium, 3), { source: 'medium', level: 2, extras: allExtras });
const off = cellsToSwitch(medium);
const [done, left] = [off.slice(0, 8), off.slice(8)];

export const rullo = gameTour('rullo', 'Rullo', async (page, visit) => {
  const open = async (setup: RulloSetup, actions: RulloAction[]) =>
    dropGame(page, await writeSave(game, { setup, seats: [{ kind: 'person', player: 'guest' }], seed: 0, actions }));

  await page.getByRole('radio', { name: 'Custom' }).check();
  await visit('custom');
  await page.getByRole('radio', { name: 'rullo.cnf' }).check();
  await visit('file');

  await open(medium, [...switches(...done), ...locks(0, 1, 2, 3, 4, 5)]);
  await visit('play');
  await button(page, 'Hint').click();
  await button(page, 'Show the cell').waitFor();
  await visit('nudge');
  await button(page, 'Show the cell').click();
  await button(page, 'Follow the hint').waitFor();
  await visit('hint');
  await peek(page, visit, 'Share', 'share');
  await act(page, ...switches(...left));
  await button(page, 'Next puzzle').waitFor();
  await visit('won');
  await button(page, 'Watch replay').click();
  await button(page, 'Next move').click();
  await visit('replay');

  await open(gameOf(ones(8, 4), { limit: 2 }).setup, []);
  await visit('low-limit');
  await act(page, ...switches(0, 9));
  await button(page, 'Try this one again').waitFor();
  await visit('lost');
  await button(page, 'Show the solution').click();
  await button(page, 'Show my board').waitFor();
  await visit('solution');

  await button(page, 'Home').click();
  await button(page, 'Learn Rullo').click();
  await button(page, 'Lesson: The excess').click();
  await page.getByRole('grid').waitFor();
  await visit('lesson');
  await act(page, ...switches(...cellsToSwitch(setupOf('excess-lesson'))));
  await button(page, 'Next rung').waitFor();
  await visit('lesson-won');
  await button(page, 'Next rung').click();
  await button(page, 'Check').waitFor();
  await act(page, ...switches(...cellsToSwitch(setupOf('excess-1'))));
  await button(page, 'Next rung').waitFor();
  await button(page, 'Learn').click();
  await button(page, 'Rung 49, done').waitFor();
  await visit('learn');
});
