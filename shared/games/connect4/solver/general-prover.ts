import { itemAt } from '#shared/lists.ts';
import { freeCells, openColumns, winningColumns, type Position } from '../board';
import { proven } from '../engine/evaluation';
import { Search } from '../engine/search';
import type { Proof, Prover, Stop } from './prover';
import { winningScore } from './score';

const toSearchScale = (score: number): number => score + Math.sign(score) * proven;
const fromSearchScale = (score: number): number => (Math.abs(score) > proven ? score - Math.sign(score) * proven : 0);

/** Exact scores on a board of any size, by running the engine's search to the end of the game. */
export class GeneralProver implements Prover {
  private current: { readonly position: Position; readonly search: Search } | null = null;
  private earlierNodes = 0;
  private stop: Stop = () => false;

  get nodes(): number {
    return this.earlierNodes + (this.current?.search.nodes ?? 0);
  }

  prove(position: Position, target: number, stop: Stop): Proof | null {
    const free = freeCells(position);
    const [win] = winningColumns(position, position.turn);
    if (win !== undefined) {
      return { bound: winningScore(free), column: win };
    }
    this.stop = stop;
    const search = this.searchOf(position);
    const columns = openColumns(position).sort((a, b) => search.rack.gain(b) - search.rack.gain(a));
    const beta = toSearchScale(target);
    let most = -free;
    for (const column of columns) {
      const bound = fromSearchScale(search.scoreOf(column, free, beta - 1, beta));
      if (search.stopped) {
        return null;
      }
      if (bound >= target) {
        return { bound, column };
      }
      most = Math.max(most, bound);
    }
    return { bound: most, column: itemAt(columns, 0) };
  }

  forget(): void {
    this.current = null;
    this.earlierNodes = 0;
  }

  /** Reuses the search, and so its transposition table, for consecutive calls about the same position. */
  private searchOf(position: Position): Search {
    if (this.current?.position !== position || this.current.search.stopped) {
      this.earlierNodes = this.nodes;
      this.current = { position, search: new Search(position, Infinity, () => this.stop()) };
    }
    return this.current.search;
  }
}
