import { Refused } from '#shared/result.ts';
import { say } from '../messages';
import { limits } from '../schemas';
import type { Draft, Format } from './draft-schema';
import { checkEntries, type Item, type PendingPicture } from './entries';

/** What the reader of one format found. */
export interface Found extends Partial<Pick<Draft, 'warnings' | 'doubt' | 'table'>> {
  readonly format: Format;
  readonly items: readonly Item[];
}

/** A draft whose questions do not yet have their pictures. */
export type TextDraft = Draft & { readonly pictures: readonly PendingPicture[] };

/** Throws `Refused` for more questions than a pack may have. Called before the slow part of reading them. */
export function checkCount(file: string, count: number): void {
  if (count > limits.questions) {
    throw new Refused(say('tooMany', { file, count, most: limits.questions }));
  }
}

export function draftOf(file: string, { format, items, warnings = [], doubt = null, table = null }: Found): TextDraft {
  const { questions, pictures, omitted, warnings: remarks } = checkEntries(items);
  checkCount(file, questions.length);
  // Where cells get their meaning from their position, one bad row may mean that the others are misread too.
  const byPosition = table !== null || format === 'pair';
  return {
    file,
    format,
    questions,
    pictures,
    leftOut: omitted.map(({ why }) => why),
    fault: (byPosition && omitted.find(({ faulty }) => faulty)?.why) || null,
    warnings: [...warnings, ...remarks],
    doubt,
    table,
    sheets: null,
  };
}
