import { Chance } from '#shared/chance.ts';
import { accept, type Step } from '#shared/contract/game.ts';
import { itemAt } from '#shared/lists.ts';
import { boards, openingFaces } from './boards';
import { say } from './messages';
import type { OcaPosition } from './types';

function throwDie(state: OcaPosition, faces: number) {
  const chance = Chance.resume(state.dice);
  const roll = chance.between(1, faces);
  return { roll, dice: chance.state };
}

export function nextTurn(state: OcaPosition): OcaPosition {
  return { ...state, turn: (state.turn + 1) % state.players.length, phase: { kind: 'roll' } };
}

/** One contender's roll for who starts. The highest starts, and only those tied for it roll again. */
export function rollToStart(state: OcaPosition, contenders: readonly number[]): Step<OcaPosition> {
  const { roll, dice } = throwDie(state, openingFaces);
  const seat = state.turn;
  const round = state.opening.filter((earlier) => earlier.seat === seat).length;
  const rolled = { ...state, dice, opening: [...state.opening, { round, seat, roll }] };
  const told = say('rolledToStart', { player: { seat }, roll });

  const next = contenders.find((contender) => contender > seat);
  if (next !== undefined) {
    return accept({ ...rolled, turn: next }, told);
  }
  const rolls = rolled.opening.filter((entry) => entry.round === round);
  const highest = Math.max(...rolls.map((entry) => entry.roll));
  const best = rolls.filter((entry) => entry.roll === highest).map((entry) => entry.seat);
  const turn = itemAt(best, 0);
  if (best.length > 1) {
    const players = best.map((tied) => ({ seat: tied }));
    return accept({ ...rolled, turn, phase: { kind: 'opening', contenders: best } }, told, say('tied', { players }));
  }
  return accept({ ...rolled, turn, phase: { kind: 'roll' } }, told, say('starts', { player: { seat: turn } }));
}

/** Rolls and advances. Reaching or passing the last square wins at once, and a goose asks for a number. */
export function advance(state: OcaPosition): Step<OcaPosition> {
  const board = boards[state.setup.board];
  const { roll, dice } = throwDie(state, board.faces);
  const seat = state.turn;
  const player = { seat };
  const from = itemAt(state.squares, seat);
  const landed = Math.min(board.squares, from + roll);
  const moved: OcaPosition = {
    ...state,
    dice,
    squares: state.squares.with(seat, landed),
    turns: [...state.turns, { seat, roll, from, landed, to: landed, answer: null }],
  };
  const told = say('rolled', { player, roll, square: landed });
  if (landed === board.squares) {
    return accept({ ...moved, phase: { kind: 'over' } }, told, say('arrived', { player }));
  }
  if (board.geese.includes(landed)) {
    return accept({ ...moved, phase: { kind: 'pick' } }, told, say('goose', { numbers: state.deal.length }));
  }
  return accept(nextTurn(moved), told);
}
