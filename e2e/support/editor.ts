import type { Locator, Page } from '@playwright/test';
import { resolve } from 'node:path';
import type { LaunchedApp } from './launch';
import { answerDialogs, button, expect } from './test';

/** A question as it is typed into the editor. */
export type Written = {
  readonly text: string;
  readonly picture?: { readonly path: string; readonly description: string };
  readonly explanation?: string;
} & (
  | { readonly kind: 'Options'; readonly options: readonly string[]; readonly right: readonly string[] }
  | { readonly kind: 'True or false'; readonly answer: 'True' | 'False' }
  | { readonly kind: 'Typed' | 'Exact spelling'; readonly answers: readonly string[] }
  | { readonly kind: 'Number'; readonly value: string; readonly unit: string; readonly tolerance: string }
);

/** One question of each kind. The first has a picture. */
export const lesson: readonly Written[] = [
  {
    kind: 'Options',
    text: 'Which bird is on this board?',
    options: ['A duck', 'A goose', 'A swan', 'A hen'],
    right: ['A goose'],
    picture: { path: resolve('docs', 'pictures', 'oca.jpg'), description: 'A path with white birds on it' },
    explanation: 'The game is named after it.',
  },
  { kind: 'True or false', text: 'The Sun is a planet.', answer: 'False', explanation: 'It is a star.' },
  { kind: 'Typed', text: 'Which gas do plants take in?', answers: ['Carbon dioxide', 'CO2'] },
  { kind: 'Exact spelling', text: 'What is “heart” in Spanish?', answers: ['corazón'] },
  { kind: 'Number', text: 'How strong is gravity on Earth?', value: '9.8', unit: 'm/s²', tolerance: '0.1' },
];

export const editorOf = (page: Page) => page.getByRole('dialog', { name: 'Question editor' });

export const field = (within: Locator, name: string | RegExp) => within.getByRole('textbox', { name, exact: true });

async function writeAnswer(editor: Locator, question: Written): Promise<void> {
  if (question.kind === 'Options') {
    for (const [index, option] of question.options.entries()) {
      const name = `Option ${'ABCDEFGH'[index]}`;
      if (index >= 4) {
        await button(editor, 'Add option').click();
      }
      await field(editor, name).fill(option);
      await editor.getByRole('checkbox', { name: `${name} is right` }).setChecked(question.right.includes(option));
    }
  } else if (question.kind === 'True or false') {
    await editor.getByRole('radio', { name: question.answer, exact: true }).check();
  } else if (question.kind === 'Number') {
    await field(editor, 'Right number').fill(question.value);
    await field(editor, 'Unit').fill(question.unit);
    await field(editor, 'Tolerance (±)').fill(question.tolerance);
  } else {
    for (const [index, answer] of question.answers.entries()) {
      if (index > 0) {
        await button(editor, 'Accept another answer').click();
      }
      await field(editor, index === 0 ? 'Answer' : `Other accepted answer ${index}`).fill(answer);
    }
  }
}

/** Writes a pack in the editor, which is open on a new one, and waits until it is saved. `Done` then closes it. */
export async function writeQuestions(launched: LaunchedApp, name: string, questions = lesson): Promise<void> {
  const editor = editorOf(launched.page);
  await field(editor, 'Pack name').fill(name);
  for (const [index, question] of questions.entries()) {
    if (index > 0) {
      await button(editor, 'Add question').click();
    }
    await editor.getByRole('radio', { name: question.kind, exact: true }).check();
    await field(editor, /^(Question|Statement)$/).fill(question.text);
    await writeAnswer(editor, question);
    if (question.picture) {
      await answerDialogs(launched, question.picture.path);
      await button(editor, 'Add a picture…').click();
      await field(editor, 'Picture description').fill(question.picture.description);
    }
    if (question.explanation) {
      await field(editor, 'Explanation').fill(question.explanation);
    }
    await expect(editor.getByText('Ready to play.')).toBeVisible();
  }
  await expect(editor.getByText('Saved', { exact: true })).toBeVisible();
}

/** Pastes where the focus is, without the system's clipboard, which windows on one display share. */
export async function pasteText(page: Page, text: string): Promise<void> {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.activeElement?.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}
