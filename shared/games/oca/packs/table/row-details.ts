// What a row says of its question besides the text and the answers.
import { fold } from '#shared/text/fold.ts';
import { embedded } from '#shared/text/markup.ts';
import { onlyPicture } from '#shared/text/picture.ts';
import type { Row } from '#shared/text/table.ts';
import { say } from '../../messages';
import type { Role } from '../draft-schema';
import { leftOut, type Entry, type Item } from '../entries';
import { keyKinds } from '../keys';
import { cellOf } from './columns';
import type { Layout } from './layout';
import { numberIn } from './number-cells';

const answerRoles: readonly Role[] = [...keyKinds, 'option', 'wrong'];

const isYes = (cell: string) => /^(?:si|s|yes|y|x|1|true|verdadero|exact[ao]?)$/.test(fold(cell));

/** Adds to a row's entry its explanation, its picture, its margin and how it is to be asked. */
export function withDetails(entry: Entry, row: Row, layout: Layout): Item {
  const { place, text, answers, wrong = [] } = entry;
  const columns = [...layout];
  const cell = (wanted: Role) =>
    columns.map(([column, role]) => (role === wanted ? cellOf(row, column) : '')).find(Boolean) ?? '';
  const picturesIn = (...wanted: readonly (Role | 'floating')[]) =>
    (row.pictures ?? []).filter(({ column }) =>
      wanted.includes(
        column === undefined ? 'floating' : (columns.find(([{ index }]) => index === column)?.[1] ?? 'ignore'),
      ),
    );
  if (picturesIn(...answerRoles).length > 0) {
    return leftOut(place, text, say('picturedAnswers'));
  }
  const detailed: Entry = {
    ...entry,
    exact: isYes(cell('exact')),
    ordered: isYes(cell('ordered')),
    explanation:
      cell('explanation').replace(onlyPicture, '') + (picturesIn('explanation').length > 0 ? ` ${embedded}` : ''),
    pictures: picturesIn('question', 'picture', 'floating').map(({ source, description }) => ({
      source,
      description: cell('description') || description,
    })),
    standsAlone: picturesIn('question').length === 0,
    note: entry.note ?? (picturesIn('ignore').length > 0 ? say('pictureIgnored') : undefined),
  };
  const [answer, ...aliases] = typeof answers === 'boolean' ? [] : answers;
  const [tolerance, unit] = [cell('tolerance'), cell('unit')];
  const isNumber = /\d/.test(tolerance) || (unit !== '' && /^-?\d/.test(answer ?? ''));
  if (answer === undefined || wrong.some(Boolean) || !isNumber) {
    return detailed;
  }
  const read = numberIn(place, { answer, tolerance, unit });
  return 'why' in read ? read : { ...detailed, answers: [read.answer, ...aliases], number: read.number };
}
