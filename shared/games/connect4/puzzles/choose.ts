import { Chance } from '#shared/chance.ts';
import { itemAt } from '#shared/lists.ts';
import { dayNumber } from '#shared/players/days.ts';
import type { Mark } from '#shared/players/progress.ts';
import type { Puzzle } from './puzzle';

/** Whether the latest try at each puzzle solved it, by id. The puzzle tried longest ago comes first. */
export type Tries = ReadonlyMap<string, boolean>;

export function triesOf(marks: readonly Mark[]): Tries {
  const tries = new Map<string, boolean>();
  for (const { id, solved } of marks.filter((mark) => mark.type === 'try')) {
    tries.delete(id);
    tries.set(id, solved);
  }
  return tries;
}

export function failedIn(tries: Tries): string[] {
  return [...tries].filter(([, solved]) => !solved).map(([id]) => id);
}

/** How many of the nearest puzzles the next is drawn from, as a share of those left. */
const nearShare = 0.04;

/**
 * An untried puzzle near the rating or, once all are tried, the one tried longest ago. It is the same until the next
 * try, so that leaving does not skip a hard one.
 */
export function nextPuzzle(puzzles: readonly Puzzle[], tries: Tries, rating: number, seed: number): Puzzle {
  const untried = puzzles.filter(({ id }) => !tries.has(id));
  if (untried.length === 0) {
    const order = new Map([...tries.keys()].map((id, index) => [id, index]));
    return itemAt(
      puzzles.toSorted((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0)),
      0,
    );
  }
  const near = untried
    .sort((a, b) => Math.abs(a.rating - rating) - Math.abs(b.rating - rating))
    .slice(0, Math.ceil(nearShare * untried.length));
  return Chance.fromSeed(seed + tries.size).pick(near);
}

/** The puzzles of middling difficulty take turns, in the list's order. */
export function dailyPuzzle(puzzles: readonly Puzzle[], day: string): Puzzle {
  const middling = puzzles.filter(({ rating }) => rating >= 900 && rating <= 1700);
  const { length } = middling;
  return itemAt(middling, ((dayNumber(day) % length) + length) % length);
}
