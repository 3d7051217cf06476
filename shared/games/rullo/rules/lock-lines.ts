import { accept, type Step } from '#shared/contract/game.ts';
import { refuse } from '#shared/result.ts';
import { say } from '../messages';
import type { RulloPosition } from '../schemas';
import { lineName } from './names';
import { cellsOf, metLines } from './puzzle';

function toggled(state: RulloPosition, cells: readonly number[]): RulloPosition {
  const locked = state.locked.map((isLocked, cell) => isLocked !== cells.includes(cell));
  return { ...state, locked, hint: null, nudge: null };
}

/** Locks every cell of those of these lines that are met, or unlocks them if all are locked already. */
export function lockLines(state: RulloPosition, asked: readonly number[]): Step<RulloPosition> {
  const { puzzle, aids } = state.setup;
  if (!aids) {
    return refuse(say('noAids'));
  }
  if (asked.some((line) => line >= puzzle.targets.length)) {
    return refuse(say('noSuchCell', { size: puzzle.size }));
  }
  const met = metLines(puzzle, state.on);
  const lines = asked.filter((line) => met[line]);
  if (lines.length === 0) {
    return refuse(say('lineNotMet'));
  }
  const all = [...new Set(lines.flatMap((line) => cellsOf(puzzle.size, line)))];
  const unlocked = all.filter((cell) => !state.locked[cell]);
  const [cells, key] = unlocked.length > 0 ? [unlocked, 'lineLocked' as const] : [all, 'lineUnlocked' as const];
  const events = lines.map((line) => say(key, { line: lineName(puzzle.size, line) }));
  return accept({ ...toggled(state, cells), lineLocks: [...state.lineLocks, cells] }, ...events);
}

/** Puts back just the locks that the last `lockLines` changed. */
export function undoLockLines(state: RulloPosition): Step<RulloPosition> {
  const cells = state.lineLocks.at(-1);
  return cells
    ? accept({ ...toggled(state, cells), lineLocks: state.lineLocks.slice(0, -1) }, say('lineLocksUndone'))
    : refuse(say('nothingToUndo'));
}
