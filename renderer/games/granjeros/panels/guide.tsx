import { Button } from '#renderer/kit/button.tsx';
import { isPlayedByTouch } from '#renderer/kit/page.ts';
import { t } from '#renderer/kit/session.ts';
import type { Farm, GranjerosSetup } from '#shared/games/granjeros/types.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';
import { lessonFor, type Lesson } from './lessons';

/** One step of the tutorial. The first also states the game's goal. */
export interface Advice {
  readonly lesson: Lesson;
  readonly goal?: Message;
  readonly step: Message;
  readonly text: Message;
}

/** The next step under the assignment's rules. */
export function classicAdvice(setup: GranjerosSetup, farm: Farm): Advice | null {
  const lesson = lessonFor(setup, farm);
  if (lesson === null) {
    return null;
  }
  const byTouch = (lesson === 'sow' || lesson === 'water' || lesson === 'harvest') && isPlayedByTouch();
  return {
    lesson,
    goal: lesson === 'sow' || lesson === 'cannotSow' ? say('goal') : undefined,
    step: say(`${lesson}Step`),
    text: say(byTouch ? `${lesson}TouchLesson` : `${lesson}Lesson`, { water: farm.water }),
  };
}

export function Guide({ advice, onClose }: { advice: Advice; onClose: () => void }) {
  const [goal, step, text] = [t(advice.goal ?? ''), t(advice.step), t(advice.text)];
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
