import { freeCells, openColumns, other, winningColumns, withDisc, type Position } from '../board';
import { within, type Prover, type Stop } from '../solver/prover';
import { solve, winningScore, type Bounds } from '../solver/score';

export interface ScoredMove extends Bounds {
  readonly column: number;
}

/** What is proven of each open column for the side to move, best first. */
export type Scorer = (position: Position) => ScoredMove[];

/** Searches each column for at most `nodes`. With no limit, every score is exact. */
export function scorerFor(prover: Prover, nodes = Infinity, stop: Stop = () => false): Scorer {
  return (position) => {
    const free = freeCells(position);
    const wins = winningColumns(position, position.turn);
    const scoreOf = (column: number): ScoredMove => {
      if (wins.includes(column) || free === 1) {
        const score = wins.includes(column) ? winningScore(free) : 0;
        return { column, least: score, most: score };
      }
      const { least, most } = solve(prover, withDisc(position, column), within(prover, nodes, stop));
      return { column, least: 0 - most, most: 0 - least };
    };
    return openColumns(position)
      .map(scoreOf)
      .sort((a, b) => b.least - a.least || b.most - a.most);
  };
}

/** The first of these moves, if it is proven to score more than each of the others. */
export function onlyBest([best, ...others]: readonly ScoredMove[]): ScoredMove | undefined {
  return best && others.every(({ most }) => most < best.least) ? best : undefined;
}

/** Whether the first of these moves is the only one that wins, or the only one that does not lose. */
export function isDecisive([best, ...others]: readonly ScoredMove[]): boolean {
  return best !== undefined && others.every(({ most }) => Math.sign(most) < Math.sign(best.least));
}

/** The moves proven to be as good as any. Where all lose at once, a person would still block, so only blocks are given. */
export function bestColumns(position: Position, score: Scorer): number[] {
  const urgent = [position.turn, other(position.turn)].map((side) => winningColumns(position, side));
  const forced = urgent.find((columns) => columns.length > 0);
  if (forced) {
    return forced;
  }
  const moves = score(position);
  return moves.filter(({ least }) => moves.every(({ most }) => most <= least)).map(({ column }) => column);
}
