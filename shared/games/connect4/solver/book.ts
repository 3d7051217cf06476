import { classicSize, discCount, emptyPosition, withDisc, type Position } from '../board';
import { columnSymbol } from '../notation';
import { canonical } from './bitboard';

export interface BookEntry {
  /** The one best move that the book plays, and its mirror image where the position is symmetrical. */
  readonly columns: readonly number[];
  readonly score: number;
}

export function bookLine(moves: string, column: number, score: number): string {
  return `${moves || '-'} ${columnSymbol(column)} ${score}`;
}

/** The opening book for 7×6. A position is found regardless of move order, colours or mirroring. */
export class Book {
  private readonly entries = new Map<bigint, { readonly column: number; readonly score: number }>();

  /** The lines not yet indexed, by number of discs. Indexing them all up front would delay the first reply. */
  private readonly unread = new Map<number, RegExpExecArray[]>();

  /** Takes what `bookLine` writes, a line each. The book ships with the app, so a bad line is a damaged install. */
  constructor(text: string) {
    for (const line of text.split(/\r?\n/).filter((written) => written !== '')) {
      const fields = /^(?:-|([1-7]+)) ([1-7]) (-?\d+)$/.exec(line);
      if (fields === null) {
        throw new Error(`The opening book is damaged at "${line}"`);
      }
      const discs = fields[1]?.length ?? 0;
      const group = this.unread.get(discs) ?? [];
      group.push(fields);
      this.unread.set(discs, group);
    }
  }

  private add(position: Position, column: number, score: number): void {
    const { key, across } = canonical(position);
    this.entries.set(key, { column: across(column), score });
  }

  /** For a 7×6 position. */
  find(position: Position): BookEntry | undefined {
    for (const [, moves = '', column, score] of this.unread.get(discCount(position))?.splice(0) ?? []) {
      const played = Array.from(moves, (symbol) => Number(symbol) - 1);
      this.add(played.reduce(withDisc, emptyPosition(classicSize, 0)), Number(column) - 1, Number(score));
    }
    const { key, across, isSymmetrical } = canonical(position);
    const entry = this.entries.get(key);
    if (entry === undefined) {
      return undefined;
    }
    const column = across(entry.column);
    const image = position.columns - 1 - column;
    return { columns: isSymmetrical && image !== column ? [column, image] : [column], score: entry.score };
  }
}
