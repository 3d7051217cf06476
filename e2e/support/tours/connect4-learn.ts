import { atStage, failPuzzle, solvePuzzle } from '../connect4-puzzles';
import { button } from '../test';
import type { Tour } from './tour';

export const connect4Learn: Tour = async (page, visit) => {
  await button(page, 'Learn Conecta 4').click();
  await button(page, 'Start the first lesson').waitFor();
  await visit('connect4-learn');

  await button(page, 'My mistakes').click();
  await page.getByRole('heading', { name: 'No mistakes to go over' }).waitFor();
  await visit('connect4-no-mistakes');

  await button(page, 'Solve puzzles').click();
  await failPuzzle(page);
  await visit('connect4-puzzle-wrong');

  await button(page, 'Try again').click();
  await solvePuzzle(page);
  await atStage(page, 'explained');
  await visit('connect4-puzzle-explained');

  await button(page, 'Learn').click();
  await button(page.getByRole('group', { name: 'Odd and even rows' }), 'Lesson').click();
  await atStage(page, 'asking');
  await visit('connect4-lesson');
};
