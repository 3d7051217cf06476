import { useState } from 'preact/hooks';
import type { Size } from '#shared/games/connect4/board.ts';

/** The rack's cursor, as the props that `RackBoard` takes for it. It starts at the foot of the middle column. */
export function useAim({ columns, rows }: Size) {
  const [cursor, onCursor] = useState({ row: rows - 1, column: Math.floor((columns - 1) / 2) });
  const onAim = (column: number) => {
    if (column !== cursor.column && column < columns) {
      onCursor({ ...cursor, column });
    }
  };
  return { cursor, onCursor, onAim };
}

/** The column that a digit drops into, where 0 is the tenth; null for any other key. */
function columnOfKey(key: string): number | null {
  return /^\d$/.test(key) ? (Number(key) + 9) % 10 : null;
}

/** Runs what a key stands for: a drop for a digit, or one of `letters`. Returns whether there was anything. */
export function pressKey(
  { key }: KeyboardEvent,
  drop: (column: number) => unknown,
  letters: Readonly<Record<string, (() => unknown) | undefined>>,
): boolean {
  const column = columnOfKey(key);
  const act = column === null ? letters[key.toLowerCase()] : () => drop(column);
  act?.();
  return act !== undefined;
}
