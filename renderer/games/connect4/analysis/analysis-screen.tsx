import { ScreenBar } from '#renderer/kit/screen.tsx';
import { classicSize, discCount, emptyPosition, type Position } from '#shared/games/connect4/board.ts';
import { AnalysisBoard } from './analysis-board';
import { say } from './messages';

interface AnalysisScreenProps {
  /** By default, the empty 7×6 board. */
  readonly start?: Position;
  /** Moves already made from there. */
  readonly moves?: readonly number[];
  readonly onBack: () => void;
}

export function AnalysisScreen({ start = emptyPosition(classicSize, 0), moves = [], onBack }: AnalysisScreenProps) {
  return (
    <div class="screen connect4-analysis">
      <ScreenBar title={say('title')} backLabel={say('back')} onBack={onBack} />
      <main class="screen">
        <AnalysisBoard start={start} notation={discCount(start) === 0 ? '' : null} moves={moves} />
      </main>
    </div>
  );
}
