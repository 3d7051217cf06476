import { itemAt } from '#shared/lists.ts';
import { doubleThreat, ownRows, parityOf, safeColumns, threatsOf, type Threat } from '../analysis/threats';
import { movesToWin } from '../analysis/verdict';
import { freeCells, landingCell, other, winningColumns, withDisc, type Position, type Side } from '../board';
import { forcingWin, longestWin, passed } from './forcing';
import type { Theme } from './puzzle';
import { bestColumns, type ScoredMove, type Scorer } from './scores';

export function threatsOnOwnRows(position: Position, side: Side): Threat[] {
  return threatsOf(position, side).filter(({ cell }) => parityOf(cell) === ownRows(position, side));
}

/** Whether best play ends with the side to move out of safe moves, under a threat that is already on the winner's rows. */
function runsOutOfMoves(start: Position, score: Scorer): boolean {
  const winner = other(start.turn);
  const waiting = threatsOnOwnRows(start, winner);
  let position = start;
  while (waiting.length > 0 && freeCells(position) > 0) {
    if (position.turn !== winner && safeColumns(position).length === 0) {
      const isUnder = ({ cell }: Threat) => landingCell(position, cell.column).row === cell.row - 1;
      return winningColumns(position, winner).length === 0 && waiting.some(isUnder);
    }
    const [column] = bestColumns(position, score);
    if (column === undefined) {
      break;
    }
    position = withDisc(position, column);
  }
  return false;
}

function attackTheme(position: Position, { column, least }: ScoredMove, score: Scorer): Theme {
  const after = withDisc(position, column);
  const [first, second] = doubleThreat(after);
  if (first && second) {
    return first.cell.column === second.cell.column ? 'stacked-threats' : 'double-threat';
  }
  if (forcingWin(position)?.length === 2 * movesToWin(least, freeCells(position)) - 1) {
    return 'forcing-sequence';
  }
  return runsOutOfMoves(after, score) ? 'odd-even' : 'quiet-move';
}

/** The idea behind the first of these moves, which is the only best one. */
export function themeOf(position: Position, moves: readonly ScoredMove[], score: Scorer): Theme {
  const [best, others] = [itemAt(moves, 0), moves.slice(1)];
  if (winningColumns(position, position.turn).length > 0) {
    return 'win-at-once';
  }
  if (winningColumns(position, other(position.turn)).length > 0) {
    return 'block';
  }
  const winsSoon = best.least > 0 && movesToWin(best.least, freeCells(position)) <= longestWin;
  if (winsSoon || others.some(({ most }) => most >= 0)) {
    return attackTheme(position, best, score);
  }
  const unsafe = moves.length - safeColumns(position).length;
  if (2 * unsafe > others.length) {
    return 'under-the-threat';
  }
  const plan = forcingWin(passed(position));
  if (!plan && best.least > 0) {
    return attackTheme(position, best, score);
  }
  return plan?.length === 3 ? 'stop-double-threat' : 'only-defence';
}
