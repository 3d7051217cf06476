import { useMemo } from 'preact/hooks';
import { Board, type Pointing } from '#renderer/stage/board.tsx';
import { cellRect, type GridCell, type Size } from '#renderer/stage/geometry.ts';
import type { Sketch } from '#shared/games/connect4/analysis/threats.ts';
import type { Side } from '#shared/games/connect4/board.ts';
import type { Connect4View } from '#shared/games/connect4/types.ts';
import { itemAt } from '#shared/lists.ts';
import type { Value } from '#shared/words/message.ts';
import { Badges, type Badge } from './badges';
import { columnAt, layOut } from './layout';
import { say } from './messages';
import { rackScene } from './scene';
import { SketchLayer } from './sketch-layer';
import './connect4.css';

interface RackBoardProps {
  readonly view: Connect4View;
  readonly seats: readonly { readonly name: Value }[];
  /** Whose disc waits above the rack; null if no person is to move. */
  readonly side: Side | null;
  readonly badges: readonly Badge[];
  /** An idea to draw. Whoever gives one also says it in words. */
  readonly sketch?: Sketch;
  readonly cursor: GridCell;
  readonly onCursor: (cell: GridCell) => void;
  readonly onAim: (column: number) => void;
  readonly onDrop: (column: number) => void;
}

/** The rack, with what the analysis has to say laid over it. */
export function RackBoard({ view, seats, side, badges, sketch, cursor, onCursor, onAim, onDrop }: RackBoardProps) {
  const { columns, rows } = view;
  const frame = useMemo(
    () => ({ view, aim: side === null ? null : { side, column: cursor.column } }),
    [view, side, cursor.column],
  );

  const columnOf = (at: Pointing | null) => at && columnAt(layOut(at.size, view), at);
  const click = (at: Pointing, { button }: PointerEvent) => {
    const column = columnOf(at);
    if (button === 0 && column !== null) {
      onDrop(column);
    }
  };

  const cellRects = (size: Size) => {
    const layout = layOut(size, view);
    return (cell: GridCell) => cellRect(layout, cell);
  };
  const contentOf = ({ row: fromTop, column }: GridCell) => {
    const row = rows - 1 - fromTop;
    const disc = view.stacks[column]?.[row];
    const place = { column: column + 1, row: row + 1 };
    const wins = view.winningCells.some((cell) => cell.column === column && cell.row === row);
    return disc === undefined
      ? say('emptyCell', place)
      : say(wins ? 'winningCell' : 'discCell', { ...place, player: itemAt(seats, disc).name });
  };
  // A badge is about a whole column, so its note is added to that column's cell in the cursor's row.
  const cellLabel = (cell: GridCell) => {
    const note = cell.row === cursor.row ? badges.find(({ column }) => column === cell.column)?.note : undefined;
    return note ? say('notedCell', { cell: contentOf(cell), note }) : contentOf(cell);
  };

  return (
    <div class="connect4-board">
      <Board
        label={say('board', { columns, rows })}
        scene={rackScene}
        frame={frame}
        rows={rows}
        columns={columns}
        cellRects={cellRects}
        cellLabel={cellLabel}
        cursor={cursor}
        onCursor={onCursor}
        onActivate={({ column }) => onDrop(column)}
        onPointerMove={(at) => onAim(columnOf(at) ?? cursor.column)}
        onPointerDown={click}
      >
        {sketch && <SketchLayer board={view} sketch={sketch} />}
        <Badges board={view} badges={badges} aimed={side === null ? null : cursor.column} />
      </Board>
    </div>
  );
}
