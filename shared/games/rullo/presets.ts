import { mixSeed } from '#shared/chance.ts';
import type { Recipe } from './computer/generate';
import { usualRange, type RangeName } from './values';

export const presetNames = ['basic', 'easy', 'medium', 'hard', 'expert'] as const;
export type PresetName = (typeof presetNames)[number];

/** Levels 1 to 3 hardly change how hard a puzzle is, so these grade by size and by depth of deduction. */
export const presets = {
  basic: { size: 5, off: 9, level: 2, depth: 2 },
  easy: { size: 5, off: 8, level: 2, depth: 1 },
  medium: { size: 6, off: 14, level: 2, depth: 2 },
  hard: { size: 7, off: 21, level: 2, depth: 3 },
  expert: { size: 8, off: 28, level: 2, depth: 4 },
} as const satisfies Record<PresetName, Recipe>;

export const easiestFirst = presetNames.toSorted((a, b) => presets[a].depth - presets[b].depth);

export function isPreset(name: string): name is PresetName {
  return presetNames.some((preset) => preset === name);
}

/** Whether the player chooses this kind of puzzle's numbers. Basic is the original game, and keeps its own. */
export function takesRange(source: string): boolean {
  return source === 'custom' || (isPreset(source) && source !== 'basic');
}

export function presetRecipe(name: PresetName, range: RangeName) {
  return { ...presets[name], range: takesRange(name) ? range : usualRange };
}

/** Always the same size, so that one day's time can be set against another's. */
export const dailyRecipe: Recipe = { size: 6, off: 15, level: 2, depth: 3 };

/** `date` is `YYYY-MM-DD`. */
export function dailySeed(date: string): number {
  return mixSeed('rullo', date);
}

/** The original game with all its extensions, as a `rullo.cnf` is played. */
export const originalExtras = { limit: true, points: true, sums: true, solver: true, aids: false };
export const allExtras = { ...originalExtras, aids: true };
export const noExtras = { limit: false, points: false, sums: false, solver: false, aids: false };
/** For lessons, rungs and the calendar's puzzles: nothing can lose the game, or give the answer away. */
export const onlyAids = { ...noExtras, aids: true };

/** The fewest moves, and room for one slip in every two cells. A slip takes two moves: off, and on again. */
export function fairLimit(fewest: number): number {
  return fewest + 2 * Math.max(2, Math.ceil(fewest / 2));
}

/** A custom game's starting point: two cells in five are off. */
export function usualRecipe(size: number, level: Recipe['level']) {
  const off = Math.round(0.4 * size * size);
  return { size, off, level, limit: fairLimit(off) };
}
