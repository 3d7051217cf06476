import { useState } from 'preact/hooks';
import { player } from '#renderer/kit/session.ts';
import type { LearnProps } from '#renderer/match/game-ui.ts';
import { useProgress } from '#renderer/players/use-progress.ts';
import { AnalysisScreen } from '../analysis/analysis-screen';
import type { Course } from './course';
import { Menu } from './menu';
import { PuzzleScreen } from './puzzle-screen';
import './learn.css';

function TodaysPuzzle({ onBack }: { onBack: () => void }) {
  const [progress] = useProgress('connect4');
  return progress ? <PuzzleScreen first={{ from: 'day', day: progress.today }} onBack={onBack} /> : null;
}

/** Its screens are keyed by the player, since someone else may sign in while one is open. */
export function Learn({ today, onBack }: LearnProps) {
  const [place, setPlace] = useState<Course | 'menu' | 'today' | 'analysis'>(today ? 'today' : 'menu');
  const toMenu = () => setPlace('menu');
  const key = player.value?.id;
  switch (place) {
    case 'menu':
      return <Menu key={key} onGo={setPlace} onAnalyse={() => setPlace('analysis')} onBack={onBack} />;
    case 'today':
      return <TodaysPuzzle key={key} onBack={toMenu} />;
    case 'analysis':
      return <AnalysisScreen onBack={toMenu} />;
    default:
      return <PuzzleScreen key={key} first={place} onBack={toMenu} />;
  }
}
