import { useState } from 'preact/hooks';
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

export function Learn({ today, onBack }: LearnProps) {
  const [place, setPlace] = useState<Course | 'menu' | 'today' | 'analysis'>(today ? 'today' : 'menu');
  const toMenu = () => setPlace('menu');
  switch (place) {
    case 'menu':
      return <Menu onGo={setPlace} onAnalyse={() => setPlace('analysis')} onBack={onBack} />;
    case 'today':
      return <TodaysPuzzle onBack={toMenu} />;
    case 'analysis':
      return <AnalysisScreen onBack={toMenu} />;
    default:
      return <PuzzleScreen first={place} onBack={toMenu} />;
  }
}
