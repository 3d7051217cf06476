import type { Scene, Stage } from '#renderer/stage/stage.ts';
import { boards } from '#shared/games/oca/boards.ts';
import { hopMs, motionMs, tumbleMs } from '#shared/games/oca/pace.ts';
import type { OcaView } from '#shared/games/oca/types.ts';
import { itemAt, range } from '#shared/lists.ts';
import { meadow } from './meadow';

export function meadowScene(stage: Stage, first: OcaView): Scene<OcaView> {
  const board = meadow(stage, boards[first.board], range(first.squares.length));
  return {
    show(view, previous) {
      const { squares, phase, turn } = view;
      if (!previous) {
        board.place(squares);
      } else if (squares.some((square, seat) => square !== previous.squares[seat])) {
        const rolled = previous.squares.some((square, seat) => square < itemAt(squares, seat));
        const landingMs = motionMs(view);
        board.move(squares, previous.squares, { setOffMs: rolled ? tumbleMs : 0, hopMs, landingMs });
        if (phase === 'pick') {
          board.startle(itemAt(squares, turn), landingMs - hopMs);
        } else if (phase === 'over') {
          board.celebrate(landingMs);
        }
      }
    },
  };
}
