import { onlyPicture } from '#shared/text/picture.ts';
import type { Row } from '#shared/text/table.ts';
import type { Role } from '../draft-schema';
import {
  askingShare,
  cellOf,
  countsRows,
  difficultyOf,
  isNumbering,
  meanLength,
  repeats,
  type Column,
} from './columns';
import type { Hint } from './headings';
import { kindOf } from './kinds';
import { withRole, unsure, without, type Layout, type Layouts } from './layout';
import { layOutNamed } from './named-columns';
import { layOutUnnamed } from './unnamed-columns';

/** The layout is inferred from this many rows. A later row that does not fit it is reported as a fault. */
const sampleRows = 500;

/** The column of explanations. Those of a series, "Feedback 1" and "Feedback 2", are about one option each. */
function explanationColumn(columns: readonly Column[]): Column[] {
  const whole = columns.filter(({ hint, place }) => hint === 'explanation' && place === null);
  const general = whole.filter(({ stem }) => /general|expl/.test(stem));
  return (general.length > 0 ? general : whole).slice(0, 1);
}

/** Finds the columns that hold neither a question nor its answers, such as its difficulty or its picture. */
function details(columns: readonly Column[], headed: boolean): Layout {
  const isGraded = (column: Column) => column.cells.some((cell) => difficultyOf(cell) !== undefined);
  const hinted = (hint: Hint & Role) =>
    withRole(
      columns.filter((column) => column.hint === hint),
      hint,
    );
  const isPictured = (column: Column) =>
    column.hint === 'picture'
      ? column.cells.includes(onlyPicture)
      : column.hint === 'unknown' && column.cells.every((cell) => cell === onlyPicture);
  // Several such columns are options.
  const pictured = columns.filter(isPictured);
  const pictures = withRole(pictured.length === 1 ? pictured : [], 'picture');
  if (!headed) {
    const last = columns.slice(1).at(-1);
    const graded = last?.cells.every((cell) => difficultyOf(cell) !== undefined) ? [last] : [];
    return new Map([...pictures, ...withRole(graded, 'difficulty')]);
  }
  // A plain "Unit" is a part of the course, unless it stands beside the margin.
  const isUnit = ({ stem, index }: Column) =>
    /^(?:units?|unidad(?:es)?)$/.test(stem) &&
    columns.some((other) => other.hint === 'tolerance' && Math.abs(other.index - index) === 1);
  const isKind = (column: Column) =>
    column.hint === 'kind' || (!column.headed && column.cells.every((cell) => kindOf(cell) === 'typed'));
  return new Map([
    ...withRole(
      columns.filter((column) => column.hint === 'difficulty' && isGraded(column)),
      'difficulty',
    ),
    ...(['exact', 'description', 'tolerance', 'unit', 'ordered'] as const).flatMap(hinted),
    ...withRole(columns.filter(isUnit), 'unit'),
    ...withRole(explanationColumn(columns), 'explanation'),
    ...pictures,
    ...withRole(
      columns.filter((column) => isKind(column) && column.cells.some((cell) => kindOf(cell))),
      'kind',
    ),
  ]);
}

/** The column of questions: by its heading, or else its question marks, or else the first that is not row numbers. */
function questionColumn(columns: readonly Column[]): { question: Column | undefined; sure: boolean } {
  const mostAsking = (among: readonly Column[]) => among.toSorted((a, b) => askingShare(b) - askingShare(a))[0];
  const hinted = mostAsking(
    columns.filter((column) => column.hint === 'question' && !(isNumbering(column) && columns.length > 2)),
  );
  if (hinted) {
    return { question: hinted, sure: true };
  }
  const unknown = columns.filter(({ hint }) => hint === 'unknown');
  const first = unknown.find((column) => !isNumbering(column) || columns.indexOf(column) >= columns.length - 2);
  const asks = mostAsking(unknown);
  const question = asks && askingShare(asks) >= 0.5 ? asks : first;
  if (!question || askingShare(question) >= 0.5) {
    return { question, sure: question === first || question?.headed === true };
  }
  // Without question marks, a short and repeated first column is more likely a topic.
  const longest = unknown.toSorted((a, b) => meanLength(b) - meanLength(a))[0];
  const outdone = longest && columns.length > 2 && meanLength(longest) > Math.max(25, 2.5 * meanLength(question));
  const passesOver = unknown.some((column) => column.index < question.index && !countsRows(column));
  return outdone
    ? { question: longest, sure: false }
    : { question, sure: !repeats(question) && !passesOver && !(question.headed && unknown.length > 1) };
}

/** Works out what the columns mean, from their cells and from their headings if they have any. */
export function layOut(rows: readonly Row[], every: readonly Column[], headerWidth: number): Layouts {
  const headed = headerWidth > 0;
  const columns = every.filter(
    ({ cells, hint }) => cells.length > 0 || ['key', 'answer', 'option', 'tolerance'].includes(hint),
  );
  const { question, sure } = questionColumn(columns);
  if (!question) {
    return unsure();
  }
  const body = rows.filter((row) => cellOf(row, question) !== '').slice(0, sampleRows);
  const others = without(columns, question).filter(
    (column) => headed || column.index > question.index || !isNumbering(column),
  );
  const detail = details(others, headed);
  const rest = others.filter((column) => !detail.has(column));
  const after = rest.filter(({ index }) => index > question.index);
  const found = headed ? layOutNamed(body, rest, headerWidth) : layOutUnnamed(body, after.length > 0 ? after : rest);
  return {
    layouts: found.layouts.map((layout) => new Map([...detail, ...layout, [question, 'question']])),
    sure: sure && found.sure,
  };
}
