import { winningColumns, withDisc } from '../board';
import { canonical } from '../solver/bitboard';
import { puzzleAt } from './compose';
import { positionOf, writePuzzle, type Puzzle } from './puzzle';
import { isDecisive, onlyBest, type Scorer } from './scores';

/** The same for a position however it was reached, and for its mirror image. */
export function keyOf(id: string): bigint {
  return canonical(positionOf(id)).key;
}

/**
 * Why a puzzle is not fit to ship, given exact scores; empty if it is. Any move but the one asked for must change who
 * wins. Only the disc that completes four after earlier moves need just be the fastest, as the prompt has said.
 */
export function faultsOf(puzzle: Puzzle, score: Scorer): string[] {
  const faults = puzzle.line.flatMap((column, index) => {
    const position = puzzle.line.slice(0, index).reduce(withDisc, positionOf(puzzle.id));
    const moves = score(position);
    if (index % 2 === 1) {
      const isBest = moves.some((move) => move.column === column && move.least === moves[0]?.most);
      return isBest ? [] : [`move ${index + 1} is not a best reply`];
    }
    if (onlyBest(moves)?.column !== column) {
      return [`move ${index + 1} is not the only best one`];
    }
    const finishes = index > 0 && winningColumns(position, position.turn).length > 0;
    return finishes || isDecisive(moves) ? [] : [`move ${index + 1} is not the only one with its outcome`];
  });
  const made = puzzleAt(puzzle.id, score);
  const expected = made ? writePuzzle(made) : 'no puzzle';
  return expected === writePuzzle(puzzle) ? faults : [...faults, `the position gives ${expected}`];
}
