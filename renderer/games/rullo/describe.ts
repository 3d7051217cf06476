import { placeOf } from '#shared/games/rullo/rules/names.ts';
import { cellsOf, excessOf, linesThrough } from '#shared/games/rullo/rules/puzzle.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import { itemAt, range } from '#shared/lists.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from './messages';

function stateOf({ on, locked }: RulloView, cell: number): Message {
  const state = say(on[cell] ? 'on' : 'off');
  return locked[cell] ? say('andLocked', { state }) : state;
}

function targetOf({ puzzle, on, aids }: RulloView, line: number): Message {
  const excess = excessOf(puzzle, on, line);
  const unmet = aids ? (excess > 0 ? 'overTarget' : 'underTarget') : 'openTarget';
  return say(excess === 0 ? 'metTarget' : unmet, { target: itemAt(puzzle.targets, line), by: Math.abs(excess) });
}

/** A cell's accessible name. Without aids it leaves out the lines' sums, which sighted players must also pay to see. */
export function describeCell(view: RulloView, cell: number): Message {
  const [row, column] = linesThrough(view.puzzle.size, cell);
  const targets = { rowTarget: targetOf(view, row), columnTarget: targetOf(view, column) };
  return say('cell', { ...placeOf(view.puzzle, cell), state: stateOf(view, cell), ...targets });
}

export function describeBoard(view: RulloView): Message[] {
  const { size, values } = view.puzzle;
  const brief = (cell: number) => {
    const value = itemAt(values, cell);
    return view.on[cell] && !view.locked[cell] ? value : say('markedCell', { value, state: stateOf(view, cell) });
  };
  const rows = range(size).map((row) =>
    say('wholeRow', { row: row + 1, target: targetOf(view, row), cells: cellsOf(size, row).map(brief) }),
  );
  return [...rows, say('columnTargets', { targets: range(size).map((column) => targetOf(view, size + column)) })];
}
