import { expect, test } from 'vitest';
import { orchard, TypedGame } from '#shared/games/granjeros/farm.testing.ts';
import { followed, followedUnlessAway, gazeAt, lookingAt } from './gaze';

/** A game, and the seat and field that the window shows after typed lines or a look. */
function watch(players: number, follow = followed) {
  const game = new TypedGame(orchard, {}, players).give({ coins: 500 });
  let gaze = gazeAt(game.state);
  return {
    type(...lines: string[]) {
      for (const line of lines) {
        const before = game.state;
        gaze = follow(gaze, before, game.type(line).state);
      }
      return gaze.shown;
    },
    look(seat: number, field: number) {
      gaze = lookingAt(gaze, game.state, { seat, field });
    },
  };
}

test('each farmer comes back to the field that they were on, whoever looked over their farm meanwhile', () => {
  const game = watch(2);
  expect(game.type('buy field', 'buy field')).toEqual({ seat: 0, field: 2 });
  game.look(0, 1);
  expect(game.type('end')).toEqual({ seat: 1, field: 0 });
  game.look(0, 2);
  expect(game.type('end')).toEqual({ seat: 0, field: 1 });
});

test('a lone farmer is not moved by what ripens in another field, but follows their own work', () => {
  const game = watch(1);
  game.type('sow ajo 1 1', 'water all', 'buy field');
  expect(game.type('end').field).toBe(1);
  expect(game.type('harvest all').field).toBe(0);
});

test('a farmer stays on their field when the sale of an earlier one changes its number', () => {
  const game = watch(1);
  expect(game.type('buy field', 'buy field', 'sow ajo 1 1 2', 'sell 1').field).toBe(0);
  expect(game.type('sow ajo 1 2 2', 'sell 2').field).toBe(0);
});

test('someone who waits stays on the farm that they chose until its turn comes, and then follows the play', () => {
  const game = watch(3, followedUnlessAway);
  game.look(2, 0);
  expect(game.type('buy field', 'end', 'sow ajo 1 1')).toEqual({ seat: 2, field: 0 });
  expect(game.type('end', 'end')).toEqual({ seat: 0, field: 1 });
});
