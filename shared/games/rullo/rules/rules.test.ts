import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withoutSetup } from '#shared/contract/game.ts';
import { rullo } from '../game';
import { allExtras, noExtras } from '../presets';
import { answerTo, gameOf, locks, ones, play, small, smallOff, switches } from '../puzzles.testing';
import { stateSchema, type RulloAction } from '../schemas';
import { parseCommand } from './commands';
import { apply, undo } from './rules';
import { view } from './view';

const fresh = gameOf(small);

describe('winning and losing', () => {
  test('meeting every target wins', () => {
    expect(rullo.results(fresh.setup, play(fresh, ...switches(...smallOff)))).toEqual([
      { outcome: 'won', score: 10, assisted: false },
    ]);
  });

  test.each([[[0, 5, 10, 15]], [[3, 6, 9, 12]]])('any solution wins, such as %j', (cells) => {
    expect(play(gameOf(ones(4, 3)), ...switches(...cells)).ending).toBe('won');
  });

  test('the last move allowed wins if it solves the board, and loses if not', () => {
    const beforeLast = play(gameOf(small, { limit: 5 }), ...switches(...smallOff.slice(0, 4)));
    expect([play(beforeLast, ...switches(12)).ending, play(beforeLast, ...switches(0)).ending]).toEqual([
      'won',
      'lost',
    ]);
    expect(() => play(beforeLast, ...switches(0, 0))).toThrow('finished');
  });

  test('only switching counts as a move', () => {
    const state = play(
      gameOf(small, { limit: 9 }),
      ...locks(0, 0),
      { type: 'sums', cell: 0 },
      { type: 'hint' },
      ...switches(2),
    );
    expect(view(state).movesLeft).toBe(8);
  });

  test('a limit may be lifted only if it allows no win', () => {
    const tight = gameOf(small, { limit: 4 });
    expect(view(tight).tooLow).toEqual({ limit: 4, fewest: 5 });
    expect(play(tight, { type: 'lift' }, ...switches(...smallOff)).ending).toBe('won');
    expect(() => play(gameOf(small, { limit: 5 }), { type: 'lift' })).toThrow('cannotLift');
  });
});

test('a locked cell, on or off, cannot be switched until it is unlocked', () => {
  expect(() => play(fresh, ...locks(0), ...switches(0))).toThrow('isLocked');
  expect(() => play(fresh, ...switches(0), ...locks(0), ...switches(0))).toThrow('isLocked');
  expect(play(fresh, ...locks(0, 0), ...switches(0)).on[0]).toBe(false);
});

test('points rise by 2 for off, fall by 3 for on, and never go below 0', () => {
  const after = (...cells: number[]) => view(play(fresh, ...switches(...cells))).points;
  expect([after(0), after(0, 0), after(0, 1, 2), after(0, 1, 2, 2)]).toEqual([2, 0, 6, 3]);
});

test('Y tells the present sums and halves the points, rounding down, without making the game assisted', () => {
  const state = play(fresh, ...switches(0, 1, 2, 2));
  expect(answerTo(state, { type: 'sums', cell: 1 })).toBe('Row 1 now adds up to 10, and column 2 to 13.');
  expect(play(state, { type: 'sums', cell: 1 })).toMatchObject({ points: 1, assisted: false });
});

test('without the options there is no limit, no points, no Y and no X', () => {
  const bare = gameOf(small, { extras: noExtras });
  expect(view(bare)).toMatchObject({ movesLeft: null, points: null });
  expect(() => play(bare, { type: 'sums', cell: 0 })).toThrow('noSums');
  expect(() => play(bare, { type: 'solve' })).toThrow('noSolver');
});

describe('the solver', () => {
  const steps = (count: number) => Array<RulloAction>(count).fill({ type: 'step' });

  test('corrects a wrongly locked cell, is not stopped by the limit, and leaves the game solved and not won', () => {
    const state = play(gameOf(small, { limit: 2 }), ...switches(0), ...locks(0, 1), { type: 'solve' }, ...steps(6));
    expect(rullo.results(fresh.setup, state)).toEqual([{ outcome: 'solved', score: null, assisted: true }]);
    expect(state).toMatchObject({ moves: 1, points: 2 });
  });

  test('takes no step once it is stopped, and a game that it only began is an assisted win', () => {
    const stopped = play(fresh, { type: 'solve' }, ...steps(2), { type: 'stop' });
    expect(() => play(stopped, ...steps(1))).toThrow('notAsked');
    expect(rullo.results(fresh.setup, play(stopped, ...switches(6, 10, 12)))).toEqual([
      { outcome: 'won', score: 6, assisted: true },
    ]);
  });

  test('stopped before its first cell has given no help', () => {
    expect(play(fresh, { type: 'solve' }, { type: 'stop' })).toEqual(fresh);
  });
});

describe('undo', () => {
  const planAfter = (...actions: RulloAction[]) =>
    undo({ state: play(fresh, ...actions), played: actions.map((action) => ({ seat: 0, automatic: false, action })) });
  const back = (type: 'switch' | 'lock', cell: number) => ({ type, cell, undoes: true }) as const;

  test('goes back through locks and switches, each once', () => {
    const done = [...switches(0, 1), ...locks(1)];
    expect(planAfter(...done)).toMatchObject({ value: { compensate: back('lock', 1) } });
    expect(planAfter(...done, back('lock', 1), back('switch', 1))).toMatchObject({
      value: { compensate: back('switch', 0) },
    });
    expect(planAfter(...switches(0), back('switch', 0)).ok).toBe(false);
  });

  test('costs a move and its points', () => {
    expect(play(fresh, ...switches(0, 1), back('switch', 1))).toMatchObject({ moves: 3, points: 1 });
  });

  test('does not reach past the solver’s work', () => {
    expect(planAfter(...switches(0), { type: 'solve' }, { type: 'step' }).ok).toBe(false);
  });
});

test('the view is the same whichever solution the game knows', () => {
  const state = gameOf(ones(4, 3));
  const other = state.on.map((_, cell) => ![1, 4, 11, 14].includes(cell));
  expect(other).not.toEqual(state.guide);
  expect(view({ ...state, guide: other, setup: { ...state.setup, solution: other } })).toEqual(view(state));
});

test('whatever is played, the state can be saved and read back', () => {
  const action = fc.oneof(
    fc.record({ type: fc.constantFrom('switch', 'lock', 'sums'), cell: fc.nat(17) }),
    fc.record({ type: fc.constantFrom('hint', 'check', 'solve', 'step', 'stop', 'lift') }),
    fc.record({ type: fc.constant('lockLines'), lines: fc.tuple(fc.nat(8)) }),
  );
  const property = fc.property(
    fc.constantFrom(fresh, gameOf(ones(4, 2)), gameOf(ones(4, 3), { extras: allExtras })),
    fc.array(action, { size: 'medium' }),
    (first, actions) => {
      const last = actions.reduce((state, next) => {
        const step = apply(state, next);
        return step.ok ? step.state : state;
      }, first);
      expect(stateSchema(last.setup).parse(JSON.parse(JSON.stringify(withoutSetup(last))))).toEqual(withoutSetup(last));
    },
  );
  fc.assert(property, { seed: 3 });
});

test('a stored state whose parts do not fit its board is refused', () => {
  const broken = [
    { on: [true] },
    { guide: fresh.on },
    { hint: { reason: 'stuck', cell: 40, on: true } },
    { nudge: { topic: 'tooBig', line: 8 } },
  ];
  expect(
    broken.map((change) => stateSchema(fresh.setup).safeParse({ ...withoutSetup(fresh), ...change }).success),
  ).toEqual([false, false, false, false]);
});

test.each([
  ['2 3', { value: { actions: [{ type: 'switch', cell: 6 }] } }],
  [' Bloquear 4,1 ', { value: { actions: [{ type: 'lock', cell: 12 }] } }],
  ['quitar límite', { value: { actions: [{ type: 'lift' }] } }],
  ['salir', { value: { kind: 'leave' } }],
  ['5 1', { reason: { key: 'noSuchCell' } }],
  ['jump 1 1', { reason: { key: 'unknownCommand' } }],
])('the command box reads “%s”', (line, meaning) => {
  expect(parseCommand(line, view(fresh))).toMatchObject(meaning);
});
