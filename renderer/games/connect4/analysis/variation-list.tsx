import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Line, Variations } from '#shared/games/connect4/analysis/variations.ts';
import type { Side } from '#shared/games/connect4/board.ts';
import { itemAt } from '#shared/lists.ts';
import type { Value } from '#shared/words/message.ts';
import { revealMove } from '../move-stepper';
import { say } from './messages';

interface VariationListProps {
  readonly tree: Variations;
  /** The line that leads to the tree, and how many variations deep it lies. */
  readonly from?: Line;
  readonly depth?: number;
  readonly first: Side;
  readonly seats: readonly { readonly name: Value }[];
  readonly current: Line;
  readonly goTo: (line: Line) => void;
}

/** The main line, with each variation set in after the move that it replaces. */
export function VariationList(props: VariationListProps) {
  const { tree, from = [], depth = 0, first, seats, current, goTo } = props;
  const [main, ...others] = tree;
  if (!main) {
    return null;
  }
  const line = [...from, main.column];
  const side = (first + from.length) % 2;
  const isCurrent = line.join() === current.join();
  const place = { move: line.length, player: itemAt(seats, side).name, column: main.column + 1, depth };
  return (
    <>
      <button
        ref={isCurrent ? revealMove : undefined}
        type="button"
        class="connect4-move"
        aria-current={isCurrent ? 'step' : undefined}
        aria-label={t(say('listed', place))}
        onClick={() => goTo(line)}
      >
        <SeatToken seat={side} />
        {place.column}
      </button>
      {others.map((move) => (
        <div key={move.column} class="connect4-variation">
          <VariationList {...props} tree={[move]} depth={depth + 1} />
        </div>
      ))}
      <VariationList {...props} tree={main.next} from={line} />
    </>
  );
}
