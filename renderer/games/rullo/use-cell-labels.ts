import { useCallback, useMemo } from 'preact/hooks';
import type { GridCell } from '#renderer/stage/geometry.ts';
import { linesThrough } from '#shared/games/rullo/rules/puzzle.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import type { Message } from '#shared/words/message.ts';
import { describeCell } from './describe';
import { indexOf } from './layout';

/** A cell that a move leaves alone keeps the very same label, so its row is not drawn again. */
export function useCellLabels(view: RulloView): (cell: GridCell) => Message {
  const known = useMemo(() => new Map<string, Message>(), [...view.puzzle.values, ...view.puzzle.targets]);
  return useCallback(
    (where: GridCell) => {
      const { puzzle, on, locked, met } = view;
      const cell = indexOf(puzzle.size, where);
      const [row, column] = linesThrough(puzzle.size, cell);
      const state = [cell, on[cell], locked[cell], met[row], met[column]].join();
      const label = known.get(state) ?? describeCell(view, cell);
      known.set(state, label);
      return label;
    },
    [view],
  );
}
