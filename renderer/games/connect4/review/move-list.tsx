import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { accuracyOf } from '#shared/games/connect4/analysis/grades.ts';
import type { ReviewedMove } from '#shared/games/connect4/analysis/review.ts';
import { other } from '#shared/games/connect4/board.ts';
import { itemAt } from '#shared/lists.ts';
import { say as sayGame } from '../messages';
import { revealMove } from '../move-stepper';
import { say } from './messages';
import { gradeWords } from './remark';
import { GradeMark } from './remark-text';

interface MoveListProps {
  readonly moves: readonly ReviewedMove[];
  readonly seats: Snapshot['seats'];
  readonly step: number;
  readonly goTo: (step: number) => void;
}

/** Each side's accuracy, over its moves. It is one stop for Tab, since the keys go through the moves anyway. */
export function MoveList({ moves, seats, step, goTo }: MoveListProps) {
  const first = itemAt(moves, 0).side;
  return (
    <div class="card connect4-moves">
      <h2 aria-hidden="true">{t(say('accuracy'))}</h2>
      <div class="connect4-accuracy">
        {[first, other(first)].map((side) => {
          const percent = accuracyOf(moves, side);
          const player = itemAt(seats, side).name;
          return (
            percent !== null && (
              <div key={side} role="img" aria-label={t(say('accuracyOf', { player, percent }))}>
                <SeatToken seat={side} />
                <strong>{t(say('percent', { percent }))}</strong>
              </div>
            )
          );
        })}
      </div>
      <ol class="plain-list scroll" aria-label={t(sayGame('moves'))}>
        {moves.map((move, index) => {
          const place = { move: index + 1, player: itemAt(seats, move.side).name, column: move.column + 1 };
          return (
            <li key={index}>
              <button
                ref={index === step ? revealMove : undefined}
                type="button"
                class="connect4-move"
                tabIndex={index === Math.min(step, moves.length - 1) ? 0 : -1}
                aria-current={index === step ? 'step' : undefined}
                aria-label={t(say('listed', { ...place, grade: gradeWords(move) }))}
                onClick={() => goTo(index)}
              >
                {place.column}
                <GradeMark grade={move.grade} />
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
