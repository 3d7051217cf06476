import { ok, refuse, type Result } from '#shared/result.ts';
import { fold } from '#shared/text/fold.ts';
import type { Wording } from '#shared/words/message.ts';
import { say } from './messages';

/** What every game's command box understands, in both languages. */
export const commonWords = {
  undo: ['deshacer', 'undo'],
  redo: ['rehacer', 'redo'],
  save: ['guardar', 'save'],
  leave: ['salir', 'leave', 'quit', 'exit'],
  help: ['?', 'ayuda', 'help'],
} as const;

/** What a word stands for, in a table of meanings and their words. */
export function meaningOf<Meant>(
  table: readonly (readonly [Meant, readonly string[]])[],
  word: string,
): Meant | undefined {
  return table.find(([, words]) => words.includes(word))?.[0];
}

/** The one of these ids that is called so in either language, whatever the case and accents. */
export function idCalled<Id extends string>(
  ids: readonly Id[],
  names: Readonly<Record<NoInfer<Id>, Wording>>,
  typed: string,
): Id | undefined {
  return ids.find((id) => Object.values(names[id]).some((name) => fold(name) === fold(typed)));
}

/** One of a game's computer levels, by its id. */
export function readLevel<Level extends string>(levels: readonly Level[], typed: string): Result<Level> {
  const level = levels.find((id) => id === fold(typed));
  return level ? ok(level) : refuse(say('badLevel', { found: typed, levels }));
}

/** A size written as columns by rows, such as `7x6`, with each side from `least` to `most`. */
export function readSize(typed: string, least: number, most: number): Result<{ columns: number; rows: number }> {
  const sides = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(typed);
  const size = { columns: Number(sides?.[1]), rows: Number(sides?.[2]) };
  const fits = Object.values(size).every((side) => side >= least && side <= most);
  return fits ? ok(size) : refuse(say('badSize', { found: typed, least, most }));
}
