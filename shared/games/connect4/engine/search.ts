import { longestSide, type Position } from '../board';
import { evaluate, followUpCeiling, infinity, winWith } from './evaluation';
import { Rack } from './rack';
import { atLeast, atMost, columnIn, depthIn, entryOf, scoreIn, Table } from './table';
import { rowBits } from './windows';

const nodesBetweenPolls = 2048;
const mostBuckets = 2 ** 18;
const columnBits = 4;
const columnMask = (1 << columnBits) - 1;

/** Minimax with alpha-beta pruning (negamax, with null windows after the first move) from one position. */
export class Search {
  readonly rack: Rack;
  nodes = 0;
  /** Set once the budget is spent or the search is cancelled. Scores mean nothing from then on, and none is stored. */
  stopped = false;

  private readonly table: Table;
  /** A list of moves for each number of free cells. Each is a column, with its rank in the bits above. */
  private readonly moves: Int32Array;
  /** The history heuristic: at `2 * cell + side`, how often that move has recently caused a cutoff. */
  private readonly history = new Int32Array(2 * (longestSide << rowBits));

  constructor(
    position: Position,
    private readonly budget: number,
    private readonly cancelled: () => boolean,
  ) {
    this.rack = new Rack(position);
    this.table = new Table(Math.min(mostBuckets, budget / 4));
    this.moves = new Int32Array((this.rack.free + 1) * longestSide);
  }

  /**
   * The score, for the side to move, of a move that does not win at once, looking `depth` moves ahead. At or below
   * `alpha` it is only an upper bound, and at or above `beta` a lower one. It is the true score of the game when
   * `depth` covers the free cells.
   */
  scoreOf(column: number, depth: number, alpha: number, beta: number): number {
    this.rack.play(column);
    // Subtracting from zero avoids -0, which would turn every score into a floating-point number.
    const score = 0 - this.negamax(depth - 1, 0 - beta, 0 - alpha);
    this.rack.takeBack(column);
    return score;
  }

  private negamax(depthLeft: number, alpha: number, beta: number): number {
    if (++this.nodes % nodesBetweenPolls === 0 && (this.nodes >= this.budget || this.cancelled())) {
      this.stopped = true;
    }
    const { rack } = this;
    const { columns, rows, heights, threats, free } = rack;
    const side = free & 1;

    let safe = 0;
    let forced = 0;
    for (let column = 0; column < columns; column++) {
      const height = heights[column] ?? 0;
      if (height < rows) {
        if ((((threats[2 * column + side] ?? 0) >> height) & 1) !== 0) {
          return winWith(free);
        }
        const against = (threats[2 * column + 1 - side] ?? 0) >> height;
        forced |= (against & 1) << column;
        safe |= (~(against >> 1) & 1) << column;
      }
    }
    if (free === 0) {
      return 0;
    }
    if (forced !== 0) {
      safe = (forced & (forced - 1)) === 0 ? safe & forced : 0;
    }
    if (safe === 0) {
      return -winWith(free - 1);
    }
    if (free <= 2) {
      return 0;
    }

    const ceiling = Math.min(winWith(free - 2), followUpCeiling(rack));
    if (ceiling <= alpha) {
      return ceiling;
    }
    // A forced move costs no depth, so a sequence of threats is followed to its end.
    if ((safe & (safe - 1)) === 0) {
      return Math.min(ceiling, this.scoreOf(31 - Math.clz32(safe), depthLeft + 1, alpha, beta));
    }
    if (depthLeft <= 0) {
      return Math.min(ceiling, evaluate(rack));
    }
    return Math.min(ceiling, this.bestOf(safe, Math.min(depthLeft, free), alpha, Math.min(beta, ceiling)));
  }

  /** The best score among the columns whose bits are set in `safe`. */
  private bestOf(safe: number, depth: number, alpha: number, beta: number): number {
    const { rack, moves } = this;
    const known = this.table.find(rack);
    if (known !== 0 && depthIn(known) >= depth) {
      const score = scoreIn(known);
      const isLow = (known & atMost) !== 0;
      const isHigh = (known & atLeast) !== 0;
      if ((isLow && isHigh) || (isHigh && score >= beta) || (isLow && score <= alpha)) {
        return score;
      }
    }

    const first = rack.free * longestSide;
    const count = this.orderMoves(safe, first, known === 0 ? -1 : columnIn(known));
    const mayReduce = depth >= 4 && depth < rack.free;
    let best = -infinity;
    let bestColumn = 0;
    for (let index = 0; index < count && best < beta; index++) {
      const column = (moves[first + index] ?? 0) & columnMask;
      const floor = Math.max(alpha, best);
      // Search at reduced depth, then with a null window, then in full, stopping once the move fails to beat `floor`.
      let score = infinity;
      if (mayReduce && index >= 2) {
        score = this.scoreOf(column, depth - 2, floor, floor + 1);
      }
      if (score > floor && index > 0 && floor + 1 < beta) {
        score = this.scoreOf(column, depth, floor, floor + 1);
      }
      if (score > floor) {
        score = this.scoreOf(column, depth, floor, beta);
      }
      if (this.stopped) {
        return 0;
      }
      if (score > best) {
        best = score;
        bestColumn = column;
      }
      if (index > 0 || best < beta) {
        this.updateHistory(column, best >= beta ? depth : -1);
      }
    }
    const bounds = (best > alpha ? atLeast : 0) | (best < beta ? atMost : 0);
    this.table.store(rack, entryOf(best, depth, bestColumn, bounds));
    return best;
  }

  /** Writes the columns into `moves` from `first` on, the likeliest first, and returns how many there are. */
  private orderMoves(safe: number, first: number, favourite: number): number {
    const { moves } = this;
    let count = 0;
    for (let left = safe; left !== 0; left &= left - 1) {
      const column = 31 - Math.clz32(left & -left);
      const rank =
        column === favourite ? infinity : 16 * this.rack.gain(column) + (this.history[this.slot(column)] ?? 0);
      const move = (rank << columnBits) | column;
      let at = first + count++;
      for (; at > first && (moves[at - 1] ?? 0) < move; at--) {
        moves[at] = moves[at - 1] ?? 0;
      }
      moves[at] = move;
    }
    return count;
  }

  private updateHistory(column: number, credit: number): void {
    const slot = this.slot(column);
    const before = this.history[slot] ?? 0;
    this.history[slot] = before + 8 * credit - (before >> 5);
  }

  private slot(column: number): number {
    return 2 * ((column << rowBits) + (this.rack.heights[column] ?? 0)) + (this.rack.free & 1);
  }
}
