import { openColumns, other, winningColumns, withDisc, type Position } from '../board';

/** The most discs of their own that a player is asked to see ahead. */
export const longestWin = 6;

/** The shortest win for the side to move in which each disc threatens to win, with the blocks between; or null. */
export function forcingWin(position: Position, mostDiscs = longestWin): number[] | null {
  const [win] = winningColumns(position, position.turn);
  if (win !== undefined) {
    return [win];
  }
  let shortest: number[] | null = null;
  let left = mostDiscs - 1;
  for (const column of openColumns(position)) {
    const after = withDisc(position, column);
    const [block] = left > 0 ? winningColumns(after, position.turn) : [];
    if (block !== undefined && winningColumns(after, after.turn).length === 0) {
      const rest = forcingWin(withDisc(after, block), left);
      if (rest) {
        shortest = [column, block, ...rest];
        left = (rest.length - 1) / 2;
      }
    }
  }
  return shortest;
}

/** The position as it would be if the side to move could pass. */
export function passed(position: Position): Position {
  return { ...position, turn: other(position.turn) };
}
