import { ScreenBar } from '#renderer/kit/screen.tsx';
import { positionOf } from '#shared/games/connect4/puzzles/puzzle.ts';
import { AnalysisBoard } from './analysis-board';
import { say } from './messages';

interface AnalysisScreenProps {
  /** On 7×6, in notation. By default, the empty board. */
  readonly position?: string;
  /** Moves already made from there. */
  readonly moves?: readonly number[];
  readonly onBack: () => void;
}

export function AnalysisScreen({ position = '', moves = [], onBack }: AnalysisScreenProps) {
  return (
    <div class="screen connect4-analysis">
      <ScreenBar title={say('title')} backLabel={say('back')} onBack={onBack} />
      <main class="screen">
        <AnalysisBoard start={positionOf(position)} notation={position} moves={moves} />
      </main>
    </div>
  );
}
