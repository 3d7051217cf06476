import { accept, type SeatResult, type Step } from '#shared/contract/game.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import {
  discCount,
  discsOf,
  emptyPosition,
  freeCells,
  landingCell,
  linesThrough,
  other,
  withDisc,
  type Position,
  type Size,
} from './board';
import { say } from './messages';
import { columnSymbol, parseMoves, writeMoves } from './notation';
import type { Connect4Options, Connect4Setup, Connect4State, Connect4View } from './types';

export function start(setup: Connect4Setup): Connect4State {
  return { ...setup, last: null, headStart: discCount(setup) > 0 };
}

/** Only the last disc is looked at for a line, since a game never starts from a finished board. */
export function view(state: Connect4State): Connect4View {
  const { columns, rows, stacks, turn, last, notation, series } = state;
  const winningCells = last === null ? [] : linesThrough(state, last, other(turn));
  const winner = winningCells.length > 0 ? other(turn) : null;
  const toMove = winner === null && freeCells(state) > 0 ? turn : null;
  return { columns, rows, stacks, toMove, last, winningCells, winner, notation, ...(series && { series }) };
}

/** Drops a disc for the side to move. A refusal leaves the turn where it was. */
export function drop(state: Connect4State, column: number): Step<Connect4State> {
  if (view(state).toMove === null) {
    return refuse(say('gameOver'));
  }
  if (state.stacks[column] === undefined) {
    return refuse(say('noSuchColumn', { column: column + 1, columns: state.columns }));
  }
  const last = landingCell(state, column);
  if (last.row >= state.rows) {
    return refuse(say('columnFull', { column: column + 1 }));
  }
  const notation = state.notation === null ? null : state.notation + columnSymbol(column);
  const next = { ...state, ...withDisc(state, column), last, notation };
  const player = { seat: state.turn };
  const dropped = say('dropped', { player, column: column + 1, row: last.row + 1 });
  const { winner, toMove } = view(next);
  if (winner !== null) {
    return accept(next, dropped, say('won', { player }));
  }
  return toMove === null ? accept(next, dropped, say('drawn')) : accept(next, dropped);
}

/** A winner's score is the number of their discs on the board. */
export function results(state: Connect4State): SeatResult[] | null {
  const { winner, toMove } = view(state);
  if (toMove !== null) {
    return null;
  }
  const assisted = state.headStart;
  return ([0, 1] as const).map((side) =>
    side === winner
      ? { outcome: 'won', score: discsOf(state, side), assisted }
      : { outcome: winner === null ? 'draw' : 'lost', score: null, assisted },
  );
}

/** The position that these moves lead to, as the start of a game. Illegal moves, or ones that end it, are refused. */
export function setUpAfter(setup: Connect4Setup, moves: readonly number[]): Result<Connect4Setup> {
  const { columns, rows, stacks, turn } = setup;
  let position: Position = { columns, rows, stacks, turn };
  for (const [index, column] of moves.entries()) {
    const cell = landingCell(position, column);
    if (cell.row >= position.rows) {
      return refuse(say('overfilled', { move: index + 1, column: column + 1 }));
    }
    if (linesThrough(position, cell, position.turn).length > 0 || freeCells(position) === 1) {
      return refuse(say('positionOver', { move: index + 1 }));
    }
    position = withDisc(position, column);
  }
  const notation = setup.notation === null ? null : setup.notation + writeMoves(moves);
  return ok({ ...position, notation });
}

/** The starting position: an empty board, after the moves in `options.position` if any. */
export function setUp(options: Connect4Options): Result<Connect4Setup> {
  const moves = parseMoves(options.position ?? '', options);
  return moves.ok ? setUpAfter({ ...emptyPosition(options, options.first), notation: '' }, moves.value) : moves;
}

/** The state after these legal moves, the last of which may end the game. */
export function stateAfter(from: Position, moves: readonly number[]): Connect4State {
  const column = moves.at(-1);
  const last = column === undefined ? null : landingCell(moves.slice(0, -1).reduce(withDisc, from), column);
  return { ...moves.reduce(withDisc, from), last, notation: null, headStart: false };
}

export function viewAfter(from: Position, moves: readonly number[]): Connect4View {
  return view(stateAfter(from, moves));
}

/** The moves of a game from an empty board, finished or not. A move that cannot be made is refused by its number. */
export function parseGame(notation: string, size: Size): Result<number[]> {
  const moves = parseMoves(notation, size);
  if (!moves.ok) {
    return moves;
  }
  let state = start({ ...emptyPosition(size, 0), notation: null });
  for (const [index, column] of moves.value.entries()) {
    const step = drop(state, column);
    if (!step.ok) {
      const move = { move: index + 1, column: column + 1 };
      return refuse(view(state).toMove === null ? say('afterTheEnd', { move: index }) : say('overfilled', move));
    }
    state = step.state;
  }
  return moves;
}
