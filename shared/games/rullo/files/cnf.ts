import { itemAt, range } from '#shared/lists.ts';
import { ok, refuse, Refused, unwrap, type Result } from '#shared/result.ts';
import { withoutComment } from '#shared/text/decode.ts';
import { fold } from '#shared/text/fold.ts';
import { atLine, unexpected } from '#shared/text/place.ts';
import { readTable, type Row } from '#shared/text/table.ts';
import type { Reading, UserFile } from '#shared/text/user-file.ts';
import { readWholeNumber, type NumberField } from '#shared/text/whole-number.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';
import { lineName } from '../rules/names';
import { largestSize, smallestSize, valuesOf, waysToMake, type Puzzle } from '../rules/puzzle';
import { largestLimit } from '../schemas';
import { levels, rangeOf, ranges, usualRange, type Level, type RangeName } from '../values';

/** What a `rullo.cnf` says. */
export interface Config {
  readonly size: number;
  /** Above 0 it asks for a random board with so many cells off, and `puzzle` is null. */
  readonly off: number;
  readonly limit: number;
  readonly level: Level;
  /** Only where the title asks for other numbers than the usual. */
  readonly range?: RangeName;
  readonly puzzle: Puzzle | null;
}

const headerLines = 4;
/** The original format stops at 9. A file with this among its title lines may hold numbers up to 19. */
const wideTitle = 'Rullo 1-19';
const isWideTitle = ({ fields }: Row) => fold(fields.join(' ')).replace('–', '-') === fold(wideTitle);
const isNumber = (field: string) => /^[+-]?\d+(?:[.,]\d+)?$/.test(field.normalize('NFKC'));
const isSetting = ({ fields }: Row) => fields.length === 1 && fields.every(isNumber);

/** Spaces separate numbers here too. A spreadsheet may have put a comment inside a quoted field. */
function numberRows(rows: readonly Row[]): Row[] {
  return rows
    .map(({ line, fields }) => ({
      line,
      fields: withoutComment(fields.join(' ').replaceAll('"', ' ')).match(/\S+/g) ?? [],
    }))
    .filter(({ fields }) => fields.length > 0);
}

/** Drops the title lines. If the size seems to be missing, keeps the last one, to be reported as a bad size. */
function withoutTitle(rows: readonly Row[]): readonly Row[] {
  const first = rows.findIndex(({ fields }) => fields.every(isNumber));
  if (first === -1) {
    return rows;
  }
  const settings = rows.slice(first, first + headerLines).filter(isSetting).length;
  const size = Number(rows[first]?.fields[0]);
  const sizeIsMissing = settings < headerLines && !(size >= smallestSize && size <= largestSize);
  return rows.slice(sizeIsMissing ? Math.max(0, first - 1) : first);
}

function parse(file: string, allRows: readonly Row[]): Reading<Config> {
  const rows = withoutTitle(allRows);
  const numbers = allRows.slice(0, allRows.length - rows.length).some(isWideTitle) ? '1-19' : undefined;
  const highestValue = ranges[numbers ?? usualRange].max;
  const placeOf = (index: number) => ({ file, line: rows[index]?.line ?? (rows.at(-1)?.line ?? 0) + 1 });
  const numbersAt = (index: number, expected: Message, fields: readonly NumberField[]): number[] => {
    const found = rows[index]?.fields ?? [];
    if (found.length !== fields.length) {
      throw new Refused(unexpected(placeOf(index), found.join(' '), expected));
    }
    return fields.map((field, at) => unwrap(readWholeNumber(itemAt(found, at), placeOf(index), field)));
  };
  const setting = (index: number, what: Message, min: number, max: number) =>
    itemAt(numbersAt(index, say('oneNumber', { what }), [{ what, min, max }]), 0);

  const size = setting(0, say('size'), smallestSize, largestSize);
  const off = setting(1, say('off'), 0, size * size - 1);
  const limit = setting(2, say('limit'), 1, largestLimit);
  const level = itemAt(levels, setting(3, say('level'), 1, levels.length) - 1);
  if (off > 0) {
    return { data: { size, off, limit, level, range: numbers, puzzle: null }, warnings: [] };
  }

  const cells = range(size).map(() => ({ what: say('cell'), min: 1, max: highestValue }));
  const target = { what: say('target'), min: 0, max: highestValue * size };
  const board = range(size).map((row) =>
    numbersAt(headerLines + row, say('boardRow', { row: row + 1, size, count: size + 1 }), [...cells, target]),
  );
  const last = headerLines + size;
  const columnTargets = numbersAt(
    last,
    say('columnTargets', { size }),
    range(size).map(() => target),
  );
  const values = board.flatMap((row) => row.slice(0, size));
  const puzzle = { size, values, targets: [...board.map((row) => itemAt(row, size)), ...columnTargets] };

  puzzle.targets.forEach((amount, line) => {
    if (waysToMake(amount, valuesOf(puzzle, line)).length === 0) {
      const problem = say('lineImpossible', { line: lineName(size, line), target: amount });
      throw new Refused(atLine(placeOf(headerLines + Math.min(line, size)), problem));
    }
  });
  const warnings = rows.length > last + 1 ? [atLine(placeOf(last + 1), say('restIgnored'))] : [];
  return { data: { size, off, limit, level, range: numbers, puzzle }, warnings };
}

/** Reads a `rullo.cnf`. Each line of its board can be met; whether all can at once takes a search. */
export function readCnf(file: UserFile): Result<Reading<Config>> {
  try {
    return ok(parse(file.name, numberRows(unwrap(readTable(file)))));
  } catch (error) {
    if (error instanceof Refused) {
      return refuse(error.reason);
    }
    throw error;
  }
}

/** Whether a file of any name starts with four lines of one number each. */
export function looksLikeCnf(file: UserFile): boolean {
  const table = readTable(file);
  const rows = table.ok ? withoutTitle(numberRows(table.value)) : [];
  return rows.slice(0, headerLines).filter(isSetting).length === headerLines && Number(rows[0]?.fields[0]) < 100;
}

/** Plain numbers and single spaces, which the console programs that the format comes from read too. */
export function writeCnf(puzzle: Puzzle, limit: number, level: Level): string {
  const { size, targets } = puzzle;
  const board = range(size).map((row) => [...valuesOf(puzzle, row), targets[row]].join(' '));
  const title = rangeOf(puzzle) === '1-19' ? [wideTitle] : [];
  return [...title, size, 0, limit, level, ...board, targets.slice(size).join(' '), ''].join('\n');
}
