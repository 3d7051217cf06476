import { refuse, Refused, unwrap, type Result } from '#shared/result.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import type { Reading } from '#shared/text/user-file.ts';
import { fileOf } from '#shared/text/user-file.testing.ts';
import { translate } from '#shared/words/translate.ts';
import type { Question } from '../types';
import { draftOf, type Found } from './draft';
import { readText } from './read-text';
import { settled } from './settle';

export type Read = Result<Reading<readonly Question[]>>;

/** What `recreo check` would make of what a reader finds. */
export function settledFrom(name: string, read: () => Found, choices: ReadChoices = {}): Read {
  try {
    return settled(draftOf(name, read()), choices);
  } catch (error) {
    if (error instanceof Refused) {
      return refuse(error.reason);
    }
    throw error;
  }
}

export function read(text: string | Uint8Array, name = 'a.csv', choices: ReadChoices = {}): Read {
  return settledFrom(name, () => readText(fileOf(text, name), choices), choices);
}

/** Each question as "text = right|right ≠ wrong, wrong". */
export function gistOf(questions: readonly Question[]): string[] {
  return questions.map(
    ({ text, answers, wrong }) => `${text} = ${answers.join('|')}${wrong.length > 0 ? ` ≠ ${wrong.join(', ')}` : ''}`,
  );
}

export const gist = (result: Read) => gistOf(unwrap(result).data);

export const warningsOf = (result: Read) => unwrap(result).warnings.map((warning) => translate(warning, 'en'));
