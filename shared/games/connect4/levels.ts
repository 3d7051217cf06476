import { readLevel } from '#shared/contract/typed-words.ts';
import type { Result } from '#shared/result.ts';

/** The computer's levels, weakest first. */
export const levels = ['peque', 'iniciado', 'medio', 'avanzado', 'maestro'] as const;
export type Level = (typeof levels)[number];

export const defaultLevel: Level = 'medio';

export function isLevel(name: string): name is Level {
  return levels.some((level) => level === name);
}

export function parseLevel(text: string): Result<Level> {
  return readLevel(levels, text);
}
