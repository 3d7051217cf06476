import type { Board, Cell, Position, Side, Size } from './board';

/** What the new-game screen chooses. */
export interface Connect4Options extends Size {
  /** Who drops the first disc of the game; with a `position`, its first disc. */
  readonly first: Side;
  /** Moves already played, in notation. */
  readonly position?: string;
}

/** The score of the games that led to a rematch. */
export interface Series {
  readonly wins: readonly [number, number];
  readonly draws: number;
}

/** The position that a game starts from. */
export interface Connect4Setup extends Position {
  /** The moves that led to it; null for a board that came with no history. */
  readonly notation: string | null;
  readonly series?: Series;
}

export interface Connect4State extends Connect4Setup {
  readonly last: Cell | null;
  /** Whether the game began with discs on the board. The win may have been set up, so the result counts as assisted. */
  readonly headStart: boolean;
}

export interface Connect4Action {
  readonly type: 'drop';
  /** From 0. */
  readonly column: number;
}

export interface Connect4View extends Board {
  /** Null once the game is over. */
  readonly toMove: Side | null;
  readonly last: Cell | null;
  /** Every cell of the winning line or lines; empty while nobody has won. */
  readonly winningCells: readonly Cell[];
  readonly winner: Side | null;
  /** The moves so far; null when the game began from a board with no history. */
  readonly notation: string | null;
  readonly series?: Series;
}
