import { resolve } from 'node:path';
import { editorOf, field, pasteText } from '../editor';
import { dropFile } from '../known-game';
import { button } from '../test';
import { peek, type Tour } from './tour';

const rows = [
  'Question\tA\tB\tC\tCorrect',
  'Which bird is this?\tA goose\tA duck\tA swan\t1',
  'Which is the red planet?\tVenus\tMars\tSaturn\t2',
  'Who says moo?\tDuck\tCow\tFrog\t',
].join('\n');

export const editor: Tour = async (page, visit) => {
  const dialog = editorOf(page);
  await button(page, 'La Oca options').click();
  await button(page, 'Question packs').click();
  await button(page, 'Write questions').click();
  await field(dialog, 'Question').waitFor();
  await pasteText(page, rows);
  await page.getByRole('radio', { name: /counting from 1/ }).check();
  await page.getByRole('heading', { name: /1 left out/ }).waitFor();
  await visit('editor-paste');
  await button(page, 'Add 2 questions').click();

  await button(dialog, 'Add question').click();
  await dialog.getByRole('radio', { name: 'Number' }).check();
  await field(dialog, 'Question').fill('How tall is Teide?');
  await dialog.getByText('Saved', { exact: true }).waitFor();
  await visit('editor-unfinished');

  await dialog.getByRole('option').first().click();
  await dropFile(page, resolve('docs', 'pictures', 'oca.jpg'));
  await field(dialog, 'Picture description').fill('A path with white birds on it');
  await dialog.getByText('Saved', { exact: true }).waitFor();
  await visit('editor');
  await peek(page, visit, 'The editor’s keys', 'editor-keys');
  await button(dialog, 'Try it').click();
  await button(page, 'A swan').click();
  await visit('editor-try');
};
