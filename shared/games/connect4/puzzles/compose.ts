import { movesToWin } from '../analysis/verdict';
import { freeCells, winningColumns, withDisc, type Position } from '../board';
import { isExact } from '../solver/score';
import { difficultyOf, slowestLoss } from './difficulty';
import { longestWin } from './forcing';
import { isDefence, positionOf, type Puzzle } from './puzzle';
import { bestColumns, isDecisive, onlyBest, type ScoredMove, type Scorer } from './scores';
import { themeOf } from './themes';

/** The fastest win, against best replies that leave one best move at every turn; null if it is too long, or none do. */
function winningLine(position: Position, moves: readonly ScoredMove[], score: Scorer): number[] | null {
  const best = onlyBest(moves);
  if (!best || !isExact(best) || best.least <= 0 || movesToWin(best.least, freeCells(position)) > longestWin) {
    return null;
  }
  if (winningColumns(position, position.turn).length > 0) {
    return [best.column];
  }
  const after = withDisc(position, best.column);
  for (const reply of bestColumns(after, score)) {
    const next = withDisc(after, reply);
    const rest = winningLine(next, score(next), score);
    if (rest) {
      return [best.column, reply, ...rest];
    }
  }
  return null;
}

/** In a game that may be lost anyway: whether the best move gets past a danger to which all the others fall soon. */
function staysAlive(position: Position, moves: readonly ScoredMove[], { least }: ScoredMove): boolean {
  return slowestLoss(position, moves) <= 2 && (least >= 0 || movesToWin(least, freeCells(position)) > 3);
}

/** The puzzle in a 7×6 position. Null unless one move is proven the best, by a margin that it is fair to ask for. */
export function puzzleAt(id: string, score: Scorer): Puzzle | null {
  const position = positionOf(id);
  const moves = score(position);
  const best = onlyBest(moves);
  if (!best || moves.length === 1) {
    return null;
  }
  const theme = themeOf(position, moves, score);
  const win = isDefence(theme) ? null : winningLine(position, moves, score);
  if (!win && !isDecisive(moves) && !(isDefence(theme) && staysAlive(position, moves, best))) {
    return null;
  }
  const line = win ?? [best.column];
  return { id, line, theme, rating: difficultyOf(position, { line, theme }, moves) };
}
