import { Button } from '#renderer/kit/button.tsx';
import { ScreenBar } from '#renderer/kit/screen.tsx';
import { t } from '#renderer/kit/session.ts';
import type { LearnProps } from '#renderer/match/game-ui.ts';
import { DailyCard } from '#renderer/players/calendar.tsx';
import { useProgress } from '#renderer/players/use-progress.ts';
import { course, ladder, nextStage, type Stage } from '#shared/games/rullo/course/course.ts';
import { say } from './messages';
import { stageName } from './stage-names';
import { startOrResume } from './start';
import { TechniqueCard } from './technique-card';
import './learn.css';

const lessons = course.filter(({ rung }) => rung === 0);

function NextStep({ done, next }: { done: readonly string[]; next: Stage | undefined }) {
  const count = (stages: readonly Stage[]) => stages.filter(({ id }) => done.includes(id)).length;
  const totals = { allLessons: lessons.length, allRungs: ladder.length };
  return (
    <section class="card stack tight rullo-next">
      <div class="row">
        <h2 class="grow">{t(say('nextStep'))}</h2>
        <p class="soft">{t(say('climbed', { lessons: count(lessons), rungs: count(ladder), ...totals }))}</p>
      </div>
      {next ? (
        <Button label={stageName(next)} icon="play" look="primary" onClick={() => startOrResume({ stage: next.id })} />
      ) : (
        <p>{t(say('allDone'))}</p>
      )}
    </section>
  );
}

export function LearnScreen({ onBack }: LearnProps) {
  const [progress] = useProgress('rullo');
  const next = progress && nextStage(progress.done);
  return (
    <div class="screen">
      <ScreenBar title={say('title')} onBack={onBack} />
      <main class="screen-body rullo-learn" aria-busy={!progress}>
        {progress && (
          <>
            <NextStep done={progress.done} next={next} />
            <DailyCard progress={progress} onPlay={(day) => startOrResume({ day })} />
            <ul class="plain-list stack tight scroll rullo-course" aria-label={t(say('techniques'))}>
              {lessons.map((lesson) => (
                <TechniqueCard key={lesson.id} lesson={lesson} done={progress.done} next={next} />
              ))}
            </ul>
          </>
        )}
      </main>
    </div>
  );
}
