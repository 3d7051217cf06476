import { t } from '#renderer/kit/session.ts';
import { Greeting } from '#renderer/match/greeting.tsx';
import type { Stage } from '#shared/games/rullo/course/course.ts';
import { sayIdea } from './messages';
import { stageName } from './stage-names';

/** The idea that a lesson teaches, beside its board. */
export function LessonCard({ lesson }: { lesson: Stage }) {
  return (
    <div class="card stack tight rullo-lesson">
      <h2>{t(stageName(lesson))}</h2>
      <p>{t(sayIdea(lesson.technique))}</p>
      <Greeting words={sayIdea(lesson.technique)} />
    </div>
  );
}
