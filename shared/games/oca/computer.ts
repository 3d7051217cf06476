import { Chance } from '#shared/chance.ts';
import { range } from '#shared/lists.ts';
import type { OcaAction, OcaView } from './types';

export function freeNumbers({ numbers, used }: OcaView): number[] {
  return range(numbers)
    .map((index) => index + 1)
    .filter((number) => !used.includes(number));
}

/** The computer's one choice is its number. Whether it answers right is drawn by the rules. */
export function computerAction(view: OcaView, seed: number): OcaAction {
  switch (view.phase) {
    case 'pick':
      return { type: 'pick', number: Chance.fromSeed(seed).pick(freeNumbers(view)) };
    case 'answer':
      return { type: 'guess' };
    case 'verdict':
      return { type: 'accept' };
    default:
      return { type: 'roll' };
  }
}
