import type { Command } from '#shared/contract/game.ts';
import { commonWords, meaningOf } from '#shared/contract/typed-words.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import { fold } from '#shared/text/fold.ts';
import { say } from '../messages';
import type { RulloAction } from '../schemas';
import type { RulloView } from './view';

const cellWords = [
  ['switch', ['', 'cambiar', 'switch']],
  ['lock', ['bloquear', 'desbloquear', 'lock', 'unlock']],
  ['sums', ['y', 'sumas', 'sums']],
] as const;

const lineWords = [
  ['row', ['fila', 'row']],
  ['column', ['columna', 'column']],
] as const;

const actionWords = [
  ['hint', ['h', 'pista', 'hint']],
  ['check', ['c', 'comprobar', 'check']],
  ['solve', ['x', 'resolver', 'solve']],
  ['lift', ['quitar limite', 'lift limit']],
] as const;

const matchWords = (['undo', 'save', 'leave', 'help'] as const).map((kind) => [kind, commonWords[kind]] as const);

/** `lock row 2`, `bloquear columna 3`. Undefined for anything else. */
function lineCommand(typed: string, size: number): Result<Command<RulloAction>> | undefined {
  const [, verb = '', noun = '', digits] = /^([a-z]+) ([a-z]+) (\d+)$/.exec(typed) ?? [];
  const [kind, number] = [meaningOf(lineWords, noun), Number(digits)];
  if (!kind || meaningOf(cellWords, verb) !== 'lock') {
    return undefined;
  }
  return number < 1 || number > size
    ? refuse(say('noSuchCell', { size }))
    : ok({ kind: 'act', actions: [{ type: 'lockLines', lines: [number - 1 + (kind === 'row' ? 0 : size)] }] });
}

/** Reads a line of the command box, in either language. A cell is its row and then its column, from 1. */
export function parseCommand(line: string, { puzzle: { size }, aids }: RulloView): Result<Command<RulloAction>> {
  const typed = fold(line);
  const kind = meaningOf(matchWords, typed);
  if (kind === 'help') {
    return ok({
      kind: 'tell',
      lines: [say('helpCells'), ...(aids ? [say('helpLines')] : []), say('helpAids'), say('helpMatch')],
    });
  }
  if (kind) {
    return ok({ kind });
  }
  const plain = meaningOf(actionWords, typed);
  if (plain) {
    return ok({ kind: 'act', actions: [{ type: plain }] });
  }
  const [, word, ...numbers] = /^([a-z]*) ?(\d+)[ ,;]+(\d+)$/.exec(typed) ?? [];
  const type = word === undefined ? undefined : meaningOf(cellWords, word);
  if (!type) {
    return lineCommand(typed, size) ?? refuse(say('unknownCommand', { line: line.trim() }));
  }
  const [row = 0, column = 0] = numbers.map(Number);
  if (Math.min(row, column) < 1 || Math.max(row, column) > size) {
    return refuse(say('noSuchCell', { size }));
  }
  return ok({ kind: 'act', actions: [{ type, cell: (row - 1) * size + column - 1 }] });
}
