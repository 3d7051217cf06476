import { sayKey } from '#renderer/kit/messages.ts';
import type { GameUi } from '#renderer/match/game-ui.ts';
import { connect4 } from '#shared/games/connect4/game.ts';
import type { Connect4Action, Connect4Options, Connect4View } from '#shared/games/connect4/types.ts';
import { itemAt } from '#shared/lists.ts';
import { say } from './messages';
import { NewGame } from './new-game';
import { Play } from './play';
import { Rules } from './rules';
import { fallMs } from './scene';

const clack = (at: number, gain: number) =>
  [
    { at, hz: 420, toHz: 190, ms: 90, wave: 'triangle', gain },
    { at, hz: 2200, ms: 35, wave: 'noise', gain },
  ] as const;

export const connect4Ui: GameUi<Connect4Options, Connect4View, Connect4Action> = {
  game: connect4,
  Play,
  NewGame,
  Rules,
  describe: ({ view, seats }) =>
    view.stacks.map((stack, index) =>
      say(stack.length === 0 ? 'emptyColumn' : 'column', {
        column: index + 1,
        discs: stack.map((side) => itemAt(seats, side).name),
      }),
    ),
  turnOf: ({ step }) => step,
  sounds: {
    dropped: [
      { hz: 900, toHz: 500, ms: 120, wave: 'noise', gain: 0.12 },
      ...clack(fallMs, 0.7),
      ...clack(fallMs + 155, 0.25),
    ],
  },
  keys: [
    { keys: [sayKey('arrows')], does: say('keyArrows') },
    { keys: [sayKey('enter'), sayKey('space')], does: say('keyDrop') },
    { keys: ['1 – 9', '0'], does: say('keyDigits') },
    { keys: ['H'], does: say('keyHint'), only: 'owner' },
    { keys: ['E'], does: say('keyEvaluation'), only: 'owner' },
    { keys: ['R'], does: say('keyReview'), only: 'owner' },
  ],
  commandBox: { always: true, example: say('example') },
  undoable: true,
};
