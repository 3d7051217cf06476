import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { itemAt } from './lists';
import * as z from './zod';

/** A generator as plain data, to keep in a game's state. */
export const chanceStateSchema = z.array(z.int()).length(4).readonly();
export type ChanceState = z.infer<typeof chanceStateSchema>;

/** Folds numbers and words into one 32-bit seed (FNV-1a), for "this game, this move" or "this date". */
export function mixSeed(...parts: readonly (number | string)[]): number {
  let hash = 0x811c9dc5;
  for (const character of parts.join('\n')) {
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  }
  return hash >>> 0;
}

/** Seeded chance. A rule resumes it from the state, draws, and stores `state` back. */
export class Chance {
  private constructor(private readonly generator: RandomGenerator) {}

  static fromSeed(seed: number): Chance {
    const generator = xoroshiro128plus(mixSeed(seed));
    // The first draws of neighbouring seeds are alike until the generator has been stirred.
    generator.jump();
    return new Chance(generator);
  }

  static resume(state: ChanceState): Chance {
    return new Chance(xoroshiro128plusFromState(state));
  }

  get state(): ChanceState {
    return this.generator.getState();
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return uniformInt(this.generator, low, high);
  }

  /** True with the given probability, from 0 to 1. */
  happens(probability: number): boolean {
    return this.between(0, 999_999) < probability * 1_000_000;
  }

  pick<T>(items: readonly T[]): T {
    return itemAt(items, this.between(0, items.length - 1));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
