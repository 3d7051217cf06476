import { useLayoutEffect, useRef } from 'preact/hooks';
import { isDialogOpen } from '#renderer/kit/dialog.tsx';
import { focusBoard } from '#renderer/kit/focus.ts';
import { t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { range } from '#shared/lists.ts';
import type { Value } from '#shared/words/message.ts';
import { sameCell, type GridCell, type Rect } from './geometry';

export interface GridProps {
  readonly label: Value;
  readonly rows: number;
  readonly columns: number;
  /** All that a sighted player can tell of a cell, its place included. */
  readonly cellLabel: (cell: GridCell) => Value;
  /** The cell that takes the focus. Arrows, Home and End move it, and it wraps. */
  readonly cursor: GridCell;
  readonly onCursor: (cell: GridCell) => void;
  /** Enter or Space on the cursor, or a screen reader's click, which comes as Space. */
  readonly onActivate?: (cell: GridCell, key: 'Enter' | ' ') => void;
}

const percent = (part: number, whole: number) => `${(part / whole) * 100}%`;

function moved({ row, column }: GridCell, key: string, rows: number, columns: number): GridCell | undefined {
  const moves: Record<string, GridCell> = {
    ArrowLeft: { row, column: (column + columns - 1) % columns },
    ArrowRight: { row, column: (column + 1) % columns },
    ArrowUp: { row: (row + rows - 1) % rows, column },
    ArrowDown: { row: (row + 1) % rows, column },
    Home: { row, column: 0 },
    End: { row, column: columns - 1 },
  };
  return moves[key];
}

/** An invisible `role="grid"` over the canvas, for keys and screen readers. Each cell lies where `rectOf` says. */
export function AccessibleGrid({
  label,
  rows,
  columns,
  cellLabel,
  cursor,
  onCursor,
  onActivate,
  rectOf,
}: GridProps & { rectOf: (cell: GridCell) => Rect }) {
  const grid = useRef<HTMLDivElement>(null);
  const justOpened = useRef(true);
  useLayoutEffect(() => {
    const active = document.activeElement;
    const mayTake = justOpened.current && !isDialogOpen() && !active?.matches('input, [autofocus]');
    if (mayTake || grid.current?.contains(active)) {
      focusBoard();
    }
    justOpened.current = false;
  }, [cursor.row, cursor.column]);

  useKeys(({ key }) => {
    const next = moved(cursor, key, rows, columns);
    if (next) {
      focusBoard();
      onCursor(next);
    } else if (onActivate && (key === 'Enter' || key === ' ')) {
      onActivate(cursor, key);
    } else {
      return false;
    }
    return true;
  });

  // A row lies on its first cell, and its cells are placed in percentages of that. Panning or zooming then restyles
  // only the rows, and not hundreds of cells.
  const gridRow = (row: number) => {
    const first = rectOf({ row, column: 0 });
    const [across, down] = [Math.max(1, first.width), Math.max(1, first.height)];
    return (
      <div key={row} role="row" style={`left:${first.x}px;top:${first.y}px;width:${across}px;height:${down}px`}>
        {range(columns).map((column) => {
          const cell = { row, column };
          const { x, y, width, height } = rectOf(cell);
          const [left, top] = [percent(x - first.x, across), percent(y - first.y, down)];
          return (
            <div
              key={column}
              role="gridcell"
              aria-label={t(cellLabel(cell))}
              tabIndex={sameCell(cell, cursor) ? 0 : -1}
              style={`left:${left};top:${top};width:${percent(width, across)};height:${percent(height, down)}`}
              onFocus={() => sameCell(cell, cursor) || onCursor(cell)}
              onClick={() => onActivate?.(cell, ' ')}
            />
          );
        })}
      </div>
    );
  };
  return (
    <div ref={grid} class="accessible-grid" role="grid" aria-label={t(label)}>
      {range(rows).map(gridRow)}
    </div>
  );
}
