import { openColumns, type Position } from '../board';
import { infinity, proven } from './evaluation';
import { Search } from './search';

export interface Effort {
  /** How many moves to look ahead, at most. Only moves that leave a choice are counted. */
  readonly depth: number;
  readonly nodes: number;
  /** How far below the best estimate a move still counts as equally good. */
  readonly slack: number;
}

export interface BestMoves {
  /** From left to right; never empty. */
  readonly columns: readonly number[];
  /** For the side to move, on the scale of evaluation.ts. */
  readonly score: number;
  readonly depth: number;
  readonly nodes: number;
}

interface Scored {
  readonly column: number;
  readonly score: number;
}

/** Scores columns in order until the search stops, best first. Those that are not among the best get a bound. */
function scoreColumns(search: Search, columns: readonly number[], depth: number, slack: number): Scored[] {
  const scored: Scored[] = [];
  let floor = -infinity;
  for (const column of columns) {
    let score = scored.length === 0 ? infinity : search.scoreOf(column, depth, floor, floor + 1);
    if (score > floor) {
      score = search.scoreOf(column, depth, floor, infinity);
    }
    if (search.stopped) {
      break;
    }
    scored.push({ column, score });
    floor = Math.max(floor, leastAsGood(score, slack) - 1);
  }
  return scored.sort((a, b) => b.score - a.score);
}

function leastAsGood(score: number, slack: number): number {
  return Math.abs(score) > proven ? score : score - slack;
}

/**
 * The equally best moves, by iterative deepening, in an unfinished position with no win in one. The same position and
 * effort always give the same answer.
 */
export function bestMoves(position: Position, effort: Effort, cancelled: () => boolean): BestMoves {
  const search = new Search(position, effort.nodes, cancelled);
  const { free } = search.rack;
  let order = openColumns(position);
  let best = { columns: order, score: 0, depth: 0 };
  for (let depth = 1; depth <= Math.min(effort.depth, free); depth++) {
    const scored = scoreColumns(search, order, depth, effort.slack);
    const score = scored[0]?.score;
    if (score === undefined) {
      break;
    }
    // A depth cut short is still usable, since it tries the previous best move first. But if every move that it scored
    // loses, play the next untried one.
    if (search.stopped && score < -proven) {
      best = { ...best, columns: order.slice(scored.length, scored.length + 1) };
      break;
    }
    order = scored.map(({ column }) => column);
    const equals = scored.filter((move) => move.score >= leastAsGood(score, effort.slack));
    best = { columns: equals.map(({ column }) => column), score, depth };
    const movesToTheEnd = free + 2 - 2 * (Math.abs(score) - proven);
    if (search.stopped || depth >= movesToTheEnd) {
      break;
    }
  }
  return { ...best, columns: best.columns.toSorted((a, b) => a - b), nodes: search.nodes };
}
