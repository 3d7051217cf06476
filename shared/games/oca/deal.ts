import type { Chance } from '#shared/chance.ts';
import { itemAt, range } from '#shared/lists.ts';
import type { OcaSetup } from './types';

const dealSize = 24;

/**
 * Deals up to 24 different questions, by index, one for each number that can be picked. With `inOrder`, each deal
 * continues where the last stopped. Otherwise unseen questions are preferred, then those seen longest ago.
 */
export function deal(setup: OcaSetup, asked: readonly number[], dealt: number, chance: Chance): number[] {
  const pool = setup.questions.flatMap(({ difficulty }, index) =>
    setup.easyOnly && difficulty !== 'easy' ? [] : [index],
  );
  const size = Math.min(dealSize, pool.length);
  if (setup.inOrder) {
    return range(size).map((place) => itemAt(pool, (dealt * size + place) % pool.length));
  }
  const lastSeen = new Map([...setup.seen, ...asked].map((index, when) => [index, when]));
  const freshest = chance.shuffled(pool).toSorted((a, b) => (lastSeen.get(a) ?? -1) - (lastSeen.get(b) ?? -1));
  return chance.shuffled(freshest.slice(0, size));
}
