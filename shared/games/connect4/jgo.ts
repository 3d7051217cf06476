import { itemAt, range } from '#shared/lists.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { decodeLines, maxTextBytes, withoutComment, type Line } from '#shared/text/decode.ts';
import { atLine, unexpected } from '#shared/text/place.ts';
import type { RawFile } from '#shared/text/user-file.ts';
import { readWholeNumber } from '#shared/text/whole-number.ts';
import { countsAllowTurn, discsOf, freeCells, hasLine, largeSize, type Board, type Side } from './board';
import { say } from './messages';
import type { Connect4Setup } from './types';

const { columns, rows } = largeSize;
const marks = 'XO';

/**
 * The file's lines, without blanks and comments. The format is ASCII, but the console game leaves junk bytes after each
 * row. Those are in no encoding and may include a line end, which makes short extra lines.
 */
function linesOf({ name, bytes }: RawFile): Result<Line[]> {
  const ascii = bytes.subarray(0, maxTextBytes).map((byte) => (byte < 0x80 ? byte : 0x20));
  const lines = decodeLines({ name, bytes, text: new TextDecoder().decode(ascii) });
  if (!lines.ok) {
    return lines;
  }
  const bare = (text: string) => withoutComment(text).replace(/^[\s"']+|(?<![\s"',;])[\s"',;]+$/g, '');
  return ok(lines.value.map(({ number, text }) => ({ number, text: bare(text) })).filter(({ text }) => text !== ''));
}

function isRow({ text }: Line): boolean {
  return /^[XO-]{10}/i.test(text);
}

/** Whether a file looks like a save of the console game, even a damaged one. */
export function looksLikeJgo(file: RawFile): boolean {
  const lines = linesOf(file);
  return lines.ok && lines.value.filter(isRow).length > Math.max(rows / 2, lines.value.length / 3);
}

function readBoard(file: string, lines: readonly Line[]): Result<Board> {
  const rowLines = lines.filter(isRow);
  if (rowLines.length !== rows) {
    const damaged = lines.find((line) => !isRow(line) && /^.{0,5}[XO-]{4}/i.test(line.text));
    return damaged === undefined || rowLines.length > rows
      ? refuse(say('rowCount', { file, count: rowLines.length }))
      : refuse(unexpected({ file, line: damaged.number }, damaged.text.slice(0, columns), say('row')));
  }
  const stacks = range(columns).map((): Side[] => []);
  for (const [row, { number, text }] of rowLines.entries()) {
    for (const [column, stack] of stacks.entries()) {
      const mark = text.charAt(column).toUpperCase();
      if (mark === '-') {
        continue;
      }
      if (stack.length < row) {
        return refuse(atLine({ file, line: number }, say('floating', { column: column + 1 })));
      }
      stack.push(mark === 'X' ? 0 : 1);
    }
  }
  return ok({ columns, rows, stacks });
}

/** Reads the two numbers that end the file, and checks them against the board. */
function readTurn(file: string, lines: readonly Line[], board: Board): Result<Side> {
  const lastRow = lines.findLastIndex(isRow);
  const after = lines.slice(lastRow + 1);
  const numbers = after.filter(({ text }) => /^[+-]?\d[\d.,]*$/.test(text));
  const [freeLine, turnLine] = (numbers.length >= 2 ? numbers : after).slice(-2);
  if (freeLine === undefined || turnLine === undefined) {
    return refuse(atLine({ file, line: itemAt(lines, lastRow).number + 1 }, say('ending')));
  }

  const freePlace = { file, line: freeLine.number };
  const free = readWholeNumber(freeLine.text, freePlace, { what: say('freeCells'), min: 0, max: columns * rows });
  if (!free.ok) {
    return free;
  }
  if (free.value !== freeCells(board)) {
    return refuse(unexpected(freePlace, freeLine.text, say('freeOnBoard', { free: freeCells(board) })));
  }

  const turnPlace = { file, line: turnLine.number };
  const mover = readWholeNumber(turnLine.text, turnPlace, { what: say('turn'), min: 1, max: 2 });
  if (!mover.ok) {
    return mover;
  }
  const turn = mover.value === 1 ? 0 : 1;
  if (!countsAllowTurn({ ...board, turn })) {
    const counts = { x: discsOf(board, 0), o: discsOf(board, 1), mover: marks.charAt(turn) };
    return refuse(atLine(turnPlace, say('impossibleTurn', counts)));
  }
  return ok(turn);
}

/** Reads a `.jgo` or `.ejgo` save of the console 10×10 game. X is seat 0. A game that is already over is refused. */
export function readJgo(file: RawFile): Result<Connect4Setup> {
  const lines = linesOf(file);
  if (!lines.ok) {
    return lines;
  }
  const board = readBoard(file.name, lines.value);
  if (!board.ok) {
    return board;
  }
  const turn = readTurn(file.name, lines.value, board.value);
  if (!turn.ok) {
    return turn;
  }
  if (hasLine(board.value)) {
    return refuse(say('alreadyWon', { file: file.name }));
  }
  if (freeCells(board.value) === 0) {
    return refuse(say('alreadyDrawn', { file: file.name }));
  }
  return ok({ ...board.value, turn: turn.value, notation: null });
}
