import { useState } from 'preact/hooks';
import type { GridCell, Size } from '#renderer/stage/geometry.ts';
import { placeOf, squareAt, type Board } from '#shared/games/oca/boards.ts';
import type { Value } from '#shared/words/message.ts';
import { layOut, pointAt } from './layout';
import { say } from './messages';

/** What a `Board` needs to lay its accessible grid over the meadow. `firstSquare` has the cursor until it is moved. */
export function useMeadowGrid(board: Board, occupantsOf: (square: number) => Value[], firstSquare = 1) {
  const [explored, onCursor] = useState<GridCell | null>(null);
  return {
    label: say('board', { squares: board.squares }),
    rows: board.side,
    columns: board.side,
    cursor: explored ?? placeOf(board, firstSquare),
    onCursor,
    cellLabel(cell: GridCell) {
      const square = squareAt(board, cell);
      const kind = square === board.squares ? 'goal' : board.geese.includes(square) ? 'goose' : 'plain';
      const [label, players] = [say('square', { square, kind }), occupantsOf(square)];
      return players.length > 0 ? say('occupied', { square: label, players }) : label;
    },
    cellRects(size: Size) {
      const layout = layOut(size, board);
      // The focus ring goes round the tag under a square too.
      const reach = layout.radius * 1.25;
      return ({ row, column }: GridCell) => {
        const { x, y } = pointAt(layout, row, column);
        return { x: x - reach, y: y - 0.9 * reach, width: 2 * reach, height: 2 * reach };
      };
    },
  };
}
