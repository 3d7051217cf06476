import { useState } from 'preact/hooks';
import { ask } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Progress } from '#renderer/kit/form.tsx';
import { Empty, ScreenBar } from '#renderer/kit/screen.tsx';
import { dayName, t } from '#renderer/kit/session.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import { say as sayPlayers } from '#renderer/players/messages.ts';
import { gamesListed, type AttemptView } from '#shared/games/connect4/puzzles/channels.ts';
import { lessons } from '#shared/games/connect4/puzzles/lessons.ts';
import { ok, type Result } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import type { Course } from './course';
import { say, sayTheme } from './messages';
import { PuzzleTable } from './puzzle-table';

async function openPuzzle(course: Course): Promise<Result<AttemptView | null>> {
  if (course.from !== 'mistakes') {
    return ask('connect4:puzzle', { source: course });
  }
  const listed = await ask('library:list', { game: 'connect4', only: 'finished', offset: 0, limit: gamesListed });
  return listed.ok
    ? ask('connect4:puzzle', { source: { ...course, games: listed.value.items.map(({ id }) => id) } })
    : listed;
}

function headingOf(course: Course): { title: Message; subtitle?: string } {
  switch (course.from) {
    case 'rating':
      return { title: say('puzzles') };
    case 'mistakes':
      return { title: say('mistakes') };
    case 'theme':
      return { title: sayTheme(course.theme), subtitle: t(say('puzzles')) };
    case 'lesson': {
      const steps = { step: course.step + 1, steps: lessons[course.theme].length };
      return { title: sayTheme(course.theme), subtitle: t(say('lessonStep', steps)) };
    }
    case 'day':
      return { title: say('dayTitle'), subtitle: dayName(course.day, { dateStyle: 'long' }) };
  }
}

/** Serves one puzzle after another. The last stays on the board until the next has come. */
export function PuzzleScreen({ first, onBack }: { first: Course; onBack: () => void }) {
  const [wanted, setWanted] = useState({ course: first, round: 0 });
  const [served] = useLoaded(async () => ok({ ...wanted, opened: await openPuzzle(wanted.course) }), [wanted]);
  const go = (course: Course) =>
    setWanted((last) => (last.round === served?.round ? { course, round: last.round + 1 } : last));
  const bar = <ScreenBar {...headingOf(served?.course ?? first)} backLabel={sayPlayers('learn')} onBack={onBack} />;
  const isSearching = wanted.course.from === 'mistakes' && served?.round !== wanted.round;

  if (served?.opened.ok && served.opened.value && !isSearching) {
    return <PuzzleTable key={served.round} opened={served.opened.value} course={served.course} bar={bar} onGo={go} />;
  }
  return (
    <div class="screen">
      {bar}
      <main class="screen" aria-live="polite">
        {!served || isSearching ? (
          <div class="loading stack tight">
            {isSearching && <p class="soft">{t(say('searching'))}</p>}
            <Progress />
          </div>
        ) : (
          <Empty
            title={say(served.opened.ok ? 'noMistakes' : 'notOpened')}
            text={served.opened.ok ? say('noMistakesText') : served.opened.reason}
          >
            <Button label={say('solvePuzzles')} look="primary" onClick={() => go({ from: 'rating' })} />
          </Empty>
        )}
      </main>
    </div>
  );
}
