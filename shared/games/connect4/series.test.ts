import { expect, test } from 'vitest';
import { after } from './positions.testing';
import { rematchOf, scoreAfter, suggestedLevel } from './series';

const result = (outcome, assisted = false) => ({ outcome, score: null, assisted });

test('a draw counts for neither side', () => {
  expect(scoreAfter({ wins: [2, 1], draws: 0 }, [result('draw'), result('draw')])).toEqual({ wins: [2, 1], draws: 1 });
});

test('a game from a position is played again from that position', () => {
  const setup = after('445');
  expect(rematchOf(setup, [result('won'), result('lost')])).toBe(setup);
});

test.each([
  ['peque', result('won'), [1, 0], 'iniciado'],
  ['medio', result('won'), [1, 5], 'avanzado'],
  ['medio', result('won', true), [1, 0], undefined],
  ['maestro', result('won'), [1, 0], undefined],
  ['medio', result('lost'), [0, 2], undefined],
  ['medio', result('lost'), [0, 3], 'iniciado'],
  ['medio', result('lost'), [1, 3], undefined],
  ['peque', result('lost'), [0, 3], undefined],
])('against %s, %o at %j suggests %s', (level, own, wins, suggested) => {
  expect(suggestedLevel(level, 0, own, { wins, draws: 0 })).toBe(suggested);
});
