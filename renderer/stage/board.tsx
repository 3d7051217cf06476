import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isDialogOpen } from '#renderer/kit/dialog.tsx';
import { focusBoard } from '#renderer/kit/focus.ts';
import { t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { useSize } from '#renderer/kit/use-size.ts';
import { itemAt, range } from '#shared/lists.ts';
import type { Value } from '#shared/words/message.ts';
import { GridRow, type GridListener } from './accessible-grid';
import { contains, sameCell, type GridCell, type Point, type Rect, type Size } from './geometry';
import type { Scene, Stage } from './stage';
import { useStage } from './use-stage';
import './board.css';

/** Where the pointer is on the board, and over which cell. */
export interface Pointing extends Point {
  readonly cell: GridCell | null;
  readonly size: Size;
}

interface BoardProps<Frame> {
  readonly label: Value;
  /** A module-level function: a new one makes a new scene. */
  readonly scene: (stage: Stage, first: Frame) => Scene<Frame>;
  /** All that the scene draws from. Memoise it: a new one draws a frame. */
  readonly frame: Frame;

  readonly rows: number;
  readonly columns: number;
  /** Where the scene draws each cell on a board of this size. The twin and the pointer both go by it. */
  readonly cellRects: (size: Size) => (cell: GridCell) => Rect;
  /** All that a sighted player can tell of a cell, its place included. Memoise this and `cellRects` on a large board. */
  readonly cellLabel: (cell: GridCell) => Value;

  /** The twin's focus. Arrows, Home and End move it, and it wraps. */
  readonly cursor: GridCell;
  readonly onCursor: (cell: GridCell) => void;
  /** Enter or Space on the cursor, or a screen reader's click, which comes as Space. */
  readonly onActivate?: (cell: GridCell, key: 'Enter' | ' ') => void;

  /** Null once the pointer has left. While a button is held, moves keep coming from outside the board too. */
  readonly onPointerMove?: (at: Pointing | null, event: PointerEvent) => void;
  readonly onPointerDown?: (at: Pointing, event: PointerEvent) => void;
  /** Each of two quick clicks counts. Otherwise a double click is one press. */
  readonly repeats?: boolean;
  readonly onPointerUp?: (at: Pointing, event: PointerEvent) => void;
  readonly onWheel?: (at: Pointing, event: WheelEvent) => void;
  /** DOM to lay over the board. */
  readonly children?: ComponentChildren;
}

const unmeasured = (): Rect => ({ x: 0, y: 0, width: 1, height: 1 });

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

/** A board drawn by PixiJS, under an invisible `role="grid"` twin that keys and screen readers play on. */
export function Board<Frame>(props: BoardProps<Frame>) {
  const { rows, columns, cursor, onCursor, onActivate } = props;
  const holder = useRef<HTMLDivElement>(null);
  const gridElement = useRef<HTMLDivElement>(null);
  const size = useSize(holder);
  useStage(holder, size, props.scene, props.frame);
  const rectOf = size && props.cellRects(size);
  const grid = useMemo(
    () => range(rows).map((row) => range(columns).map((column) => ({ row, column }))),
    [rows, columns],
  );
  const cells = useMemo(() => grid.flat(), [grid]);
  const listener = useRef<GridListener>(null);
  listener.current = {
    focus: (cell) => sameCell(cell, cursor) || onCursor(cell),
    click: (cell) => onActivate?.(cell, ' '),
  };

  const rects = useMemo(() => grid.map((line) => line.map(rectOf ?? unmeasured)), [grid, size, props.cellRects]);
  // A row whose labels are the very same is given the same list, and so is not drawn again.
  const lastLabels = useRef<readonly (readonly Value[])[]>([]);
  const labels = useMemo(
    () =>
      grid.map((line, row) => {
        const last = lastLabels.current[row];
        const same = last?.length === columns && line.every((cell) => props.cellLabel(cell) === last[cell.column]);
        return same ? last : line.map(props.cellLabel);
      }),
    [grid, props.cellLabel],
  );
  lastLabels.current = labels;
  const gridRows = useMemo(
    () =>
      labels.map((line, row) => (
        <GridRow
          key={row}
          row={row}
          labels={line}
          rects={itemAt(rects, row)}
          cursor={row === cursor.row ? cursor.column : null}
          listener={listener}
        />
      )),
    [rects, labels, cursor.row, cursor.column],
  );

  const focusAfterDrawing = useRef(true);
  useLayoutEffect(() => {
    const active = document.activeElement;
    const mayTake = focusAfterDrawing.current && !isDialogOpen() && !active?.matches('input, [autofocus]');
    if (mayTake || gridElement.current?.contains(active)) {
      focusBoard();
    }
    focusAfterDrawing.current = false;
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

  const pointing =
    <Fired extends MouseEvent>(handle?: (at: Pointing, event: Fired) => void) =>
    (event: Fired) => {
      const box = holder.current?.getBoundingClientRect();
      if (box && size && rectOf) {
        const point = { x: event.clientX - box.left, y: event.clientY - box.top };
        handle?.({ ...point, size, cell: cells.find((cell) => contains(rectOf(cell), point)) ?? null }, event);
      }
    };
  // A mouse's press waits for its `mousedown`, which alone knows a double click, and never comes for the second half.
  const mousePress = useRef<PointerEvent | null>(null);
  const press = (event: PointerEvent) => {
    holder.current?.setPointerCapture(event.pointerId);
    focusBoard({ focusVisible: false });
    mousePress.current = event.pointerType === 'mouse' ? event : null;
    if (!mousePress.current) {
      pointing(props.onPointerDown)(event);
    }
  };
  const mouseDown = (event: MouseEvent) => {
    event.preventDefault();
    if (mousePress.current) {
      pointing(props.onPointerDown)(mousePress.current);
    }
    mousePress.current = null;
  };

  return (
    <div class="board">
      <div
        ref={holder}
        class="board-canvas"
        data-repeats={props.repeats || undefined}
        onPointerMove={pointing(props.onPointerMove)}
        onPointerLeave={(event) => props.onPointerMove?.(null, event)}
        onPointerDown={press}
        onPointerUp={pointing(props.onPointerUp)}
        onWheel={pointing(props.onWheel)}
        onMouseDown={mouseDown}
        onContextMenu={(event) => event.preventDefault()}
      />
      <div ref={gridElement} class="accessible-grid" role="grid" aria-label={t(props.label)}>
        {gridRows}
      </div>
      {props.children}
    </div>
  );
}
