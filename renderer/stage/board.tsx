import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { focusBoard } from '#renderer/kit/focus.ts';
import { useSize } from '#renderer/kit/use-size.ts';
import { range } from '#shared/lists.ts';
import { AccessibleGrid, type GridProps } from './accessible-grid';
import { contains, type GridCell, type Point, type Rect, type Size } from './geometry';
import type { Scene, Stage } from './stage';
import { useStage } from './use-stage';
import './board.css';

/** Where the pointer is on the board, and over which cell. */
export interface Pointing extends Point {
  readonly cell: GridCell | null;
  readonly size: Size;
}

interface BoardProps<Frame> extends GridProps {
  /** A module-level function: a new one makes a new scene. */
  readonly scene: (stage: Stage, first: Frame) => Scene<Frame>;
  /** All that the scene draws from. Memoise it: each new object redraws the canvas. */
  readonly frame: Frame;
  /** Where the scene draws each cell on a board of this size. The accessible grid and the pointer both go by it. */
  readonly cellRects: (size: Size) => (cell: GridCell) => Rect;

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

/**
 * Chrome takes a quick stroke for a fling, even where nothing scrolls, and spends the next tap on stopping it. A
 * cancelled move starts no fling.
 */
function preventFling(event: TouchEvent): void {
  const board = event.currentTarget;
  if (event.cancelable && board instanceof Element && getComputedStyle(board).touchAction === 'none') {
    event.preventDefault();
  }
}

const unmeasured = (): Rect => ({ x: 0, y: 0, width: 1, height: 1 });

/** A board drawn by PixiJS, under an `AccessibleGrid`. */
export function Board<Frame>(props: BoardProps<Frame>) {
  const { rows, columns } = props;
  const holder = useRef<HTMLDivElement>(null);
  const size = useSize(holder);
  useStage(holder, size, props.scene, props.frame);
  const rectOf = size && props.cellRects(size);
  const cells = range(rows).flatMap((row) => range(columns).map((column) => ({ row, column })));

  const pointing =
    <Fired extends MouseEvent>(handle?: (at: Pointing, event: Fired) => void) =>
    (event: Fired) => {
      const box = holder.current?.getBoundingClientRect();
      if (box && size && rectOf) {
        const point = { x: event.clientX - box.left, y: event.clientY - box.top };
        handle?.({ ...point, size, cell: cells.find((cell) => contains(rectOf(cell), point)) ?? null }, event);
      }
    };
  // A mouse press is reported at `mousedown`, not `pointerdown`. Only `mousedown` counts clicks, so it is there that
  // `guardGestures` swallows the second press of a double click.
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
        onTouchMove={preventFling}
        onMouseDown={mouseDown}
        onContextMenu={(event) => event.preventDefault()}
      />
      <AccessibleGrid {...props} rectOf={rectOf ?? unmeasured} />
      {props.children}
    </div>
  );
}
