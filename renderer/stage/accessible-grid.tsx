import type { RefObject } from 'preact';
import { useMemo } from 'preact/hooks';
import { language, t } from '#renderer/kit/session.ts';
import { itemAt } from '#shared/lists.ts';
import type { Value } from '#shared/words/message.ts';
import type { GridCell, Rect } from './geometry';

export interface GridListener {
  focus(cell: GridCell): void;
  click(cell: GridCell): void;
}

interface GridRowProps {
  readonly row: number;
  readonly labels: readonly Value[];
  readonly rects: readonly Rect[];
  /** The column that takes the focus, if it is in this row. */
  readonly cursor: number | null;
  readonly listener: RefObject<GridListener | null>;
}

/**
 * A row of a board's twin. It sits on its first cell and the cells are placed in parts of that one, so panning or
 * zooming an even grid restyles its rows and none of its hundreds of cells.
 */
export function GridRow({ row, labels, rects, cursor, listener }: GridRowProps) {
  const first = itemAt(rects, 0);
  const [across, down] = [Math.max(1, first.width), Math.max(1, first.height)];
  const parts = useMemo(() => {
    const found: number[] = [];
    for (const { x, y, width, height } of rects) {
      found.push((x - first.x) / across, (y - first.y) / down, width / across, height / down);
    }
    return found;
  }, [rects]);
  const places = useMemo(() => {
    const percent = (index: number) => `${itemAt(parts, index) * 100}%`;
    return rects.map((_, column) => {
      const at = column * 4;
      return `left:${percent(at)};top:${percent(at + 1)};width:${percent(at + 2)};height:${percent(at + 3)}`;
    });
  }, parts);
  const names = useMemo(() => labels.map(t), [labels, language.value]);
  const cells = useMemo(
    () => (
      <>
        {places.map((place, column) => (
          <div
            key={column}
            role="gridcell"
            aria-label={names[column]}
            tabIndex={column === cursor ? 0 : -1}
            style={place}
          />
        ))}
      </>
    ),
    [places, cursor, ...names],
  );
  const tell = (what: keyof GridListener) => (event: Event & { currentTarget: HTMLElement }) => {
    const column = [...event.currentTarget.children].findIndex((cell) => cell === event.target);
    if (column !== -1) {
      listener.current?.[what]({ row, column });
    }
  };
  return (
    <div
      role="row"
      onFocusIn={tell('focus')}
      onClick={tell('click')}
      style={`left:${first.x}px;top:${first.y}px;width:${across}px;height:${down}px`}
    >
      {cells}
    </div>
  );
}
