import { itemAt } from '#shared/lists.ts';
import { nothingKnown, type Puzzle, type Known } from '../rules/puzzle';
import { combinationDepth, deduceAll, deepest, type Deduction } from './deduce';

/** The ways of reasoning that have a name and a lesson, in the order in which they are taught. */
export const techniques = [
  'tooBig',
  'noRoom',
  'essential',
  'loneOdd',
  'noSum',
  'everySum',
  'excess',
  'biggestFirst',
] as const;
export type Technique = (typeof techniques)[number];

type Reasoning = Omit<Deduction, 'depth'>;

/** The first technique that explains a deduction. */
export function techniqueOf({ values, targets }: Puzzle, { reason, line, cell, on, open }: Reasoning): Technique {
  if (reason === 'met' || reason === 'tooBig') {
    return itemAt(values, cell) > itemAt(targets, line) ? 'tooBig' : 'noRoom';
  }
  if (reason === 'allNeeded' || reason === 'needed') {
    return reason === 'needed' ? 'essential' : 'noRoom';
  }
  const odd = open.filter((at) => itemAt(values, at) % 2 === 1);
  if (odd.length === 1 && odd[0] === cell) {
    return 'loneOdd';
  }
  return ({ 2: on ? 'everySum' : 'noSum', 3: 'excess', 4: 'biggestFirst' } as const)[combinationDepth(open.length)];
}

/** A deduction's place in the order of techniques. */
export function rankOf(puzzle: Puzzle, deduction: Reasoning): number {
  return techniques.indexOf(techniqueOf(puzzle, deduction));
}

/** All that the first `count` techniques settle on a fresh board. */
export function settledBy(puzzle: Puzzle, count: number): Known {
  return deduceAll(puzzle, nothingKnown(puzzle), deepest, (deduction) => rankOf(puzzle, deduction) < count);
}
