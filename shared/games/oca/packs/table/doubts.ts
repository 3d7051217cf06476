import { excerpt } from '#shared/text/place.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../../messages';
import type { Doubt, Role } from '../draft-schema';
import { oneLine, type Item } from '../entries';
import { keyKinds } from '../keys';
import type { Layout } from './layout';

interface Candidate {
  readonly layout: Layout;
  readonly columns: readonly Role[];
  readonly items: readonly Item[];
}

const gist = (item: Item | undefined) => (item && 'text' in item ? JSON.stringify([item.answers, item.wrong]) : null);

function labelOf({ layout, items }: Candidate, example: number): Message {
  const namesOf = (role: Role) => [...layout].flatMap(([{ name }, its]) => (its === role ? excerpt(name) : []));
  const keyKind = keyKinds.findLast((kind) => namesOf(kind).length > 0) ?? 'answer';
  const [wrong, options] = [namesOf('wrong'), namesOf('option')];
  const others = options.length > 0 ? 'options' : wrong.length > 0 ? 'wrong' : 'none';
  const meaning = say('keyColumn', { keyKind, columns: namesOf(keyKind), others, wrong, options });
  const item = items[example];
  if (!item || 'why' in item || typeof item.answers === 'boolean') {
    return meaning;
  }
  const answers = item.answers.map((answer) => excerpt(oneLine(answer))).join(' | ');
  return say('forExample', { meaning, question: excerpt(oneLine(item.text)), answers });
}

/** The doubt for a table with several possible layouts. Each reading is illustrated by a row on which they differ. */
export function doubtAbout(file: string, candidates: readonly Candidate[]): Doubt {
  const differs = (_: Item, at: number) => {
    const gists = candidates.map(({ items }) => gist(items[at]));
    return !gists.includes(null) && new Set(gists).size === gists.length;
  };
  const example = Math.max(0, candidates[0]?.items.findIndex(differs) ?? 0);
  return {
    problem: say('columnsUnclear', { file, count: candidates.length }),
    readings: candidates.map((one) => ({ label: labelOf(one, example), choices: { columns: one.columns } })),
  };
}
