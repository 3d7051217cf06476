import { Chance } from '#shared/chance.ts';
import { range } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { classicSize, longestSide, openColumns, shortestSide, type Size } from './board';
import { drop, setUp, start, view } from './rules';
import type { Connect4State } from './types';

const sides = range(longestSide - shortestSide + 1).map((extra) => shortestSide + extra);
export const everySize: Size[] = sides.flatMap((columns) => sides.map((rows) => ({ columns, rows })));

export function dropped(state: Connect4State, column: number): Connect4State {
  const step = drop(state, column);
  if (!step.ok) {
    throw new Error(`Column ${column} was refused: ${step.reason.key}`);
  }
  return step.state;
}

/** The state after these moves from an empty board, with seat 0 first. */
export function after(moves: string, size = classicSize): Connect4State {
  const empty = start(unwrap(setUp({ ...size, first: 0 })));
  return Array.from(moves).reduce((state, symbol) => dropped(state, Number.parseInt(symbol, 16) - 1), empty);
}

/** Every state of one game of random moves among `choices`, from the empty board to the end. */
export function randomGame(
  size: Size,
  seed: number,
  choices: (state: Connect4State) => number[] = openColumns,
): Connect4State[] {
  const chance = Chance.fromSeed(seed);
  let state = start(unwrap(setUp({ ...size, first: chance.pick([0, 1] as const) })));
  const states = [state];
  while (view(state).toMove !== null) {
    state = dropped(state, chance.pick(choices(state)));
    states.push(state);
  }
  return states;
}
