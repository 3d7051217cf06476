import type { Level } from '../../types';

/** What a computer farmer takes into account. */
export interface Skill {
  /** How many turns before a rival's crop is ripe it is noticed. At 0, only what is ripe or in a store is. */
  readonly sight: number;
  /** Whether it sows and keeps harvests for contracts. Every level delivers one when it can. */
  readonly races: boolean;
  /** Whether it keeps harvests for a better price. */
  readonly holds: boolean;
  readonly buys: boolean;
  /** What a coin that its rivals fail to earn is worth, against one that it earns. */
  readonly rivalry: number;
  /** How likely it thinks it that those who play after it will sow the same. */
  readonly wariness: number;
  /** How far off, at most, its idea of what a crop will bring is, as a share. */
  readonly error: number;
}

export const skills: Readonly<Record<Level, Skill>> = {
  apprentice: { sight: 0, races: false, holds: false, buys: false, rivalry: 0, wariness: 0, error: 0.4 },
  expert: { sight: 1, races: true, holds: false, buys: false, rivalry: 0, wariness: 0, error: 0.2 },
  merchant: { sight: Infinity, races: true, holds: true, buys: true, rivalry: 1, wariness: 0.55, error: 0 },
};
