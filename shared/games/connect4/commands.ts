import type { Command } from '#shared/contract/game.ts';
import { commonWords, meaningOf } from '#shared/contract/typed-words.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import type { Size } from './board';
import { say } from './messages';
import type { Connect4Action } from './types';

/** 3312 and 911 are the codes of the console game that `.jgo` saves come from. */
const words = [
  ['undo', commonWords.undo],
  ['redo', commonWords.redo],
  ['save', ['3312', ...commonWords.save]],
  ['leave', ['911', ...commonWords.leave]],
  ['help', commonWords.help],
] as const;

/** Reads a line of the command box. Both languages' words are always understood. */
export function parseCommand(line: string, { columns }: Size): Result<Command<Connect4Action>> {
  const typed = line.trim().toLowerCase();
  const kind = meaningOf(words, typed);
  if (kind === 'help') {
    return ok({ kind: 'tell', lines: [say('helpDrop', { columns }), say('helpUndo'), say('helpSave')] });
  }
  if (kind !== undefined) {
    return ok({ kind });
  }
  if (!/^(-?\d+|[a-c])$/.test(typed)) {
    return refuse(say('unknownCommand', { line: line.trim(), columns }));
  }
  const number = Number.parseInt(typed, /\d/.test(typed) ? 10 : 16);
  if (number < 1 || number > columns) {
    return refuse(say('noSuchColumn', { column: typed, columns }));
  }
  return ok({ kind: 'act', actions: [{ type: 'drop', column: number - 1 }] });
}
