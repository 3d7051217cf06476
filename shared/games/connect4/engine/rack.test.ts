import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { linesThrough, openColumns, other, winningColumns, withDisc } from '../board';
import { everySize, randomGame } from '../positions.testing';
import { Rack } from './rack';

test.each(everySize)('the rack sees the threats that the rules see, and undoes exactly, on $columns×$rows', (size) => {
  const state = randomGame(size, size.columns * size.rows).at(-2);
  if (state === undefined) {
    throw new Error('A game has more than one state');
  }
  const rack = new Rack(state);
  for (const side of [state.turn, other(state.turn)]) {
    const part = (rack.free & 1) ^ Number(side !== state.turn);
    for (const [column, stack] of state.stacks.entries()) {
      const emptyRows = range(size.rows).slice(stack.length);
      expect(emptyRows.filter((row) => ((rack.threats[2 * column + part] ?? 0) >> row) & 1)).toEqual(
        emptyRows.filter((row) => linesThrough(state, { column, row }, side).length > 0),
      );
    }
  }

  const facts = ({ windows, heights, balance, keyLow, keyHigh, oddColumns }: Rack) =>
    JSON.stringify([[...windows], [...heights], balance, keyLow, keyHigh, oddColumns]);
  const before = facts(rack) + rack.threats.join();
  const wins = winningColumns(state, state.turn);
  for (const column of openColumns(state).filter((column) => !wins.includes(column))) {
    rack.play(column);
    expect(facts(rack)).toBe(facts(new Rack(withDisc(state, column))));
    rack.takeBack(column);
    expect(facts(rack) + rack.threats.join()).toBe(before);
  }
});
