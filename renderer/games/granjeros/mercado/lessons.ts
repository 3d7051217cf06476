import { currentFarm } from '#shared/games/granjeros/rules/plots.ts';
import type { MercadoView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { say as sayFarm } from '../messages';
import type { Advice } from '../panels/guide';
import { lessonFor } from '../panels/lessons';
import { say } from './messages';

/** The guide's next step for the farmer to move: through the first turn, and then until the first sale. */
export function mercadoAdvice(view: MercadoView): Advice | null {
  const farm = currentFarm(view);
  const advice = (lesson: 'sow' | 'end' | 'ship') => ({
    lesson,
    step: say(`${lesson}Step`),
    text: say(`${lesson}Lesson`),
  });
  if (view.turn > 1) {
    const hasSold = itemAt(view.mercado.accounts, view.toMove ?? 0).earned.some((coins) => coins > 0);
    return farm.store.length > 0 && !hasSold ? advice('ship') : null;
  }
  return lessonFor(view.setup, farm) === 'sow' ? { ...advice('sow'), goal: sayFarm('goal') } : advice('end');
}
