import { Button } from '#renderer/kit/button.tsx';
import { isPlayedByTouch } from '#renderer/kit/page.ts';
import { t } from '#renderer/kit/session.ts';
import { say } from '../messages';
import type { Lesson } from './lessons';

interface GuideProps {
  readonly lesson: Lesson;
  readonly water: number;
  onClose(): void;
}

/** One step of the tutorial. The first also states the game's goal. */
export function Guide({ lesson, water, onClose }: GuideProps) {
  const goal = lesson === 'sow' || lesson === 'cannotSow' ? t(say('goal')) : '';
  const step = t(say(`${lesson}Step`));
  const byTouch = (lesson === 'sow' || lesson === 'water' || lesson === 'harvest') && isPlayedByTouch();
  const text = t(say(byTouch ? `${lesson}TouchLesson` : `${lesson}Lesson`, { water }));
  return (
    <div class="granjeros-guide" role="note" aria-label={t(say('guide'))}>
      <Button label={say('closeGuide')} icon="close" iconOnly look="quiet" onClick={onClose} />
      <div aria-hidden="true">
        {goal && <p class="granjeros-goal">{goal}</p>}
        <strong>{step}</strong>
        <p>{text}</p>
      </div>
      {/* In one piece, since Orca reads the pieces of a live region in any order. */}
      <p class="for-screen-readers" aria-live="polite">
        {`${goal} ${step}. ${text}`.trim()}
      </p>
    </div>
  );
}
