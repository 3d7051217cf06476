import { itemAt } from '#shared/lists.ts';
import { depthOf, doubleThreat, ghostsOf, ownRows, threatsOf, type Sketch } from '../analysis/threats';
import { other, withDisc, type Position } from '../board';
import { viewAfter } from '../rules';
import { forcingWin, passed } from './forcing';
import { positionOf, type Puzzle } from './puzzle';
import { threatsOnOwnRows } from './themes';

/** A puzzle's idea, drawn over the board as it stands after the first `shown` moves of its line. */
export interface Idea {
  readonly shown: number;
  readonly sketch: Sketch;
}

/** The moves to come as ghosts. If they end in four, they stop where the win can no longer be prevented. */
export function sketchOfMoves(position: Position, moves: readonly number[]): Sketch {
  const discs = ghostsOf(position, moves);
  if (viewAfter(position, moves).winner === null) {
    return { discs, threats: threatsOf(moves.reduce(withDisc, position), position.turn) };
  }
  const both = moves.length > 1 ? doubleThreat(moves.slice(0, -2).reduce(withDisc, position)) : [];
  return both.length > 0
    ? { discs: discs.slice(0, -2), threats: both }
    : { discs: discs.slice(0, -1), threats: discs.slice(-1) };
}

/** The rival's threats that a disc would open at once. */
function sketchOfTraps(position: Position): Sketch {
  const threats = threatsOf(position, other(position.turn)).filter(({ cell }) => depthOf(position, cell) === 1);
  return { discs: [], threats };
}

function sketchOfPlan(position: Position): Sketch {
  const plan = forcingWin(passed(position));
  return plan
    ? sketchOfMoves(passed(position), plan)
    : { discs: [], threats: threatsOf(position, other(position.turn)) };
}

export function ideaOf({ id, line, theme }: Omit<Puzzle, 'rating'>): Idea {
  const start = positionOf(id);
  const { turn } = start;
  const first = withDisc(start, itemAt(line, 0));
  switch (theme) {
    case 'win-at-once':
      return { shown: 1, sketch: sketchOfMoves(start, line) };
    case 'block':
    case 'stop-double-threat':
    case 'only-defence':
      return { shown: 0, sketch: sketchOfPlan(start) };
    case 'under-the-threat':
      return { shown: 0, sketch: sketchOfTraps(start) };
    case 'odd-even':
      return { shown: 1, sketch: { discs: [], threats: threatsOnOwnRows(first, turn), rows: ownRows(first, turn) } };
    default: {
      const { discs, threats } = sketchOfMoves(start, line);
      const both = doubleThreat(first);
      return { shown: 1, sketch: { discs: discs.slice(1), threats: both.length > 0 ? both : threats } };
    }
  }
}
