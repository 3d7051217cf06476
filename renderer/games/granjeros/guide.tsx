import { isAlive, isThirsty } from '../../../shared/games/granjeros/plots';
import type { Farm, Plot } from '../../../shared/games/granjeros/types';
import { Button } from '../../kit/button';
import { t } from '../../session';
import { say } from './messages';

type Lesson = 'sow' | 'water' | 'end' | 'harvest' | 'ship';

/** What a newcomer should do next: all through the first turn, and then until their first sale. */
export function lessonFor(farm: Farm): Lesson | null {
  const has = (wanted: (plot: Plot) => boolean) => farm.fields.some((field) => field.some(wanted));
  if (farm.turn === 1) {
    return !has(isAlive) ? 'sow' : has((plot) => isThirsty(farm, plot)) ? 'water' : 'end';
  }
  const hasEarned = farm.coinsByTurn.some((coins, turn) => coins > (farm.coinsByTurn[turn - 1] ?? coins));
  if (hasEarned || farm.shipped.length > 0) {
    return null;
  }
  return has((plot) => plot?.stage === 'ripe') ? 'harvest' : farm.store.length > 0 ? 'ship' : null;
}

export function Guide({ lesson, water, onClose }: { lesson: Lesson; water: number; onClose: () => void }) {
  const step = t(say(`${lesson}Step`));
  const text = t(say(`${lesson}Lesson`, { water }));
  return (
    <div class="granjeros-guide" role="note" aria-label={t(say('guide'))}>
      <Button label={t(say('closeGuide'))} icon="close" iconOnly look="quiet" onClick={onClose} />
      <strong aria-hidden="true">{step}</strong>
      <p aria-hidden="true">{text}</p>
      {/* In one piece, since Orca reads the pieces of a live region in any order. */}
      <p class="for-screen-readers" aria-live="polite">{`${step}. ${text}`}</p>
    </div>
  );
}
