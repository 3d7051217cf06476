import { range } from '#shared/lists.ts';

/** Whole, round marks for an axis that covers `least` to `most` in about `wanted` steps. There are at least two. */
export function ticks(least: number, most: number, wanted: number): number[] {
  const rough = Math.max(1, (most - least) / wanted);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return range(Math.max(1, Math.ceil(most / step) - first) + 1).map((index) => (first + index) * step);
}
