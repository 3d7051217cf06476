import { sayKey } from '#renderer/kit/messages.ts';
import type { GameUi } from '#renderer/match/game-ui.ts';
import { connect4 } from '#shared/games/connect4/game.ts';
import type { Connect4Action, Connect4Options, Connect4View } from '#shared/games/connect4/types.ts';
import { itemAt } from '#shared/lists.ts';
import { say } from './messages';
import { NewGame } from './new-game';
import { Play } from './play';
import { Rules } from './rules';
import { dropSound } from './sounds';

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
  sounds: { dropped: dropSound },
  keys: [
    { keys: [sayKey('arrows')], does: say('keyArrows') },
    { keys: [sayKey('enter'), sayKey('space')], does: say('keyDrop') },
    { keys: ['1 – 9', '0'], does: say('keyDigits') },
    { keys: ['H'], does: say('keyHint'), only: 'owner' },
    { keys: ['E'], does: say('keyEvaluation'), only: 'owner' },
    { keys: ['R'], does: say('keyReview'), only: 'owner' },
    { keys: [',', '.'], does: say('keyStep'), only: 'owner' },
    { keys: ['T'], does: say('keyTry'), only: 'owner' },
  ],
  commandBox: { always: true, example: say('example') },
  undoable: true,
};
