import { unwrap } from '#shared/result.ts';
import * as z from '#shared/zod.ts';
import { classicSize, type Position } from '../board';
import { parseMoves, writeMoves } from '../notation';
import { setUp, viewAfter } from '../rules';

/** In the order in which they are taught. Lessons are stored under these names, so they never change. */
export const themes = [
  'win-at-once',
  'block',
  'under-the-threat',
  'double-threat',
  'stacked-threats',
  'stop-double-threat',
  'forcing-sequence',
  'only-defence',
  'quiet-move',
  'odd-even',
] as const;
export const themeSchema = z.enum(themes);
export type Theme = (typeof themes)[number];

const defences: readonly Theme[] = ['block', 'under-the-threat', 'stop-double-threat', 'only-defence'];

export function isDefence(theme: Theme): boolean {
  return defences.includes(theme);
}

export interface Puzzle {
  /** The moves that lead to its position, on 7×6. */
  readonly id: string;
  /** The moves asked for, from column 0, with the rival's reply between each two. */
  readonly line: readonly number[];
  readonly theme: Theme;
  readonly rating: number;
}

/** What the player is asked for: four in a line within so many discs, the only move that wins, or the only defence. */
export type Goal = number | 'win' | 'defend';

export function positionOf(id: string): Position {
  return unwrap(setUp({ ...classicSize, first: 0, position: id }));
}

export function goalOf({ id, line, theme }: Omit<Puzzle, 'rating'>): Goal {
  if (viewAfter(positionOf(id), line).winner !== null) {
    return (line.length + 1) / 2;
  }
  return isDefence(theme) ? 'defend' : 'win';
}

/** A line of the list: `position moves theme rating`. */
export function writePuzzle({ id, line, theme, rating }: Puzzle): string {
  return `${id} ${writeMoves(line)} ${theme} ${rating}`;
}

export function readPuzzle(text: string): Puzzle {
  const [id = '', line = '', theme, rating] = text.trim().split(' ');
  return { id, line: unwrap(parseMoves(line, classicSize)), theme: themeSchema.parse(theme), rating: Number(rating) };
}

export function readPuzzles(text: string): Puzzle[] {
  return text.trim().split('\n').map(readPuzzle);
}
