import { itemAt } from '#shared/lists.ts';
import type { Row } from '#shared/text/table.ts';
import { cellOf, listIn, meanLength, optionsIn, repeats, shareOf, type Column } from './columns';
import { bestReadings, isLikeOptions, keyReadings, labelShare, spansOptions, type KeyReading } from './key-column';
import { withRole, answerLayout, unsure, isStarred, keyLayout, without, type Layouts } from './layout';

/** Past this many columns without a name, trying each as the key of the others is slow, and proves little. */
const mostUnnamed = 16;

/** The columns after the first that are unlike it, and so may be a topic, a time limit or an explanation. */
function outlierColumns([first, ...others]: readonly Column[]): Column[] {
  const isOdd = (column: Column, model: Column) =>
    (repeats(column) && !repeats(model)) ||
    meanLength(column) > Math.max(40, 3 * meanLength(model)) ||
    (['number', 'letter'] as const).some(
      (kind) => column.cells.length > 1 && labelShare(column, kind) === 1 && labelShare(model, kind) === 0,
    );
  return others.filter((column) => first && isOdd(column, first));
}

/** A column that stands first and repeats itself, while the others do not, is more likely a topic than an answer. */
function startsWithTopic([first, ...others]: readonly Column[]): boolean {
  return first !== undefined && repeats(first) && others.length > 0 && !others.some(repeats);
}

/** For columns without known headings, the best readings in which one is the key and the others are its options. */
export function unnamedKeys(rows: readonly Row[], keys: readonly Column[], columns: readonly Column[]): KeyReading[] {
  const readingsBy = (key: Column) => {
    const others = without(columns, key);
    const alike = startsWithTopic(others) ? others.slice(1) : without(others, ...outlierColumns(others));
    const sets = (alike.length < others.length ? [alike, others] : [others]).filter(({ length }) => length > 1);
    const lists = others.filter((column) => shareOf(column, (cell) => listIn(cell).length > 1) > 0.9);
    return [
      ...sets.flatMap((options) => keyReadings(rows, key, options)),
      ...lists.flatMap((list) => keyReadings(rows, key, [list]).filter(({ kind }) => kind === 'answer' && key.headed)),
    ];
  };
  const readings = columns.length > mostUnnamed ? [] : keys.flatMap(readingsBy);
  // Among small numbers, one names an option now and then by chance.
  const best = bestReadings(readings.filter((reading) => reading.fit >= 0.8 || !isLikeOptions(reading)));
  // A column of small numbers may be points or a level, but one of letters is hardly anything but a key.
  const lettered = best.filter(
    ({ kind, options }) => kind === 'letter' && options.every((one) => labelShare(one, kind) === 0),
  );
  return best.every(({ kind }) => kind !== 'answer') && lettered.length > 0 && rows.length >= 10 ? lettered : best;
}

/** Whether there is exactly one reading of an unnamed key column, and it is safe to use without asking. */
export function isProven([reading, another]: readonly KeyReading[]): boolean {
  if (!reading || another) {
    return false;
  }
  const { kind, key, fit, named, options } = reading;
  const isFirst = key.index < itemAt(options, 0).index;
  // A column that always matches the same later option may be a repeated wrong option, with the answer first.
  const echoesOne = new Set(named.flat()).size === 1 && named[0]?.[0] !== 0 && !isFirst;
  if (kind === 'answer') {
    return fit === 1 && (key.headed || !echoesOne);
  }
  // In a short sheet, answers that are letters or numbers can fit by chance.
  const hasLabels = options.some((one) => labelShare(one, kind) > 0);
  const mayBeChance = named.length < 10 && (hasLabels || isFirst);
  return spansOptions(reading) && !isLikeOptions(reading) && !mayBeChance;
}

/** The layouts for a table with no header: by a key column if there is one, else the answer and then wrong options. */
export function layOutUnnamed(rows: readonly Row[], columns: readonly Column[]): Layouts {
  const [answer, ...wrong] = columns;
  if (!answer) {
    return { layouts: [new Map()], sure: true };
  }
  if (wrong.length > 0 && isStarred(rows, columns)) {
    return { layouts: [new Map(withRole(columns, 'option'))], sure: true };
  }
  const plain = answerLayout([answer], wrong);
  const readings = unnamedKeys(rows, columns, columns);
  if (readings.length > 0) {
    const sure = isProven(readings) && readings.every(({ options }) => options.length === wrong.length);
    return sure ? { layouts: readings.map(keyLayout), sure } : unsure(...readings.map(keyLayout), plain);
  }
  if (startsWithTopic(columns)) {
    return unsure(answerLayout(wrong.slice(0, 1), wrong.slice(1)), answerLayout([answer], []), plain);
  }
  const odd = outlierColumns(columns);
  // If the cells start with "a)", "b)"…, they are options, and the first need not be the answer.
  const lettered = wrong.length > 0 && rows.some((row) => optionsIn(row, columns)[0] !== cellOf(row, answer));
  const sure = odd.length === 0 && !lettered && columns.length <= mostUnnamed;
  return { layouts: odd.length > 0 ? [answerLayout([answer], without(wrong, ...odd)), plain] : [plain], sure };
}
