import { useRef, useState } from 'preact/hooks';
import { sameCell, type GridCell } from '#renderer/stage/geometry.ts';

/** A pointer that stays on a cell this long has chosen it, and is not just passing over. */
const restMs = 300;

/**
 * The cursor follows the pointer. When the pointer leaves the tiles, the cursor goes back to the last cell that it
 * rested on, so that the sums button speaks of that cell and not of one crossed on the way to it.
 */
export function useCursor() {
  const [cursor, setCursor] = useState<GridCell>({ row: 0, column: 0 });
  const trail = useRef({ at: cursor, meant: cursor, since: 0 });
  const moveTo = (cell: GridCell) => {
    trail.current = { at: cell, meant: cell, since: 0 };
    setCursor(cell);
  };
  const hover = (cell: GridCell | null, now: number) => {
    const { at, meant, since } = trail.current;
    const rested = now - since >= restMs ? at : meant;
    if (!sameCell(cell ?? rested, at)) {
      trail.current = { at: cell ?? rested, meant: rested, since: now };
      setCursor(trail.current.at);
    }
  };
  return { cursor, moveTo, hover };
}
