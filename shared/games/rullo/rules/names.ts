import { itemAt } from '#shared/lists.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';
import type { Grid } from './puzzle';

/** A cell's row and column as people count them, and its number: the values of a message about it. */
export function placeOf({ size, values }: Grid, cell: number) {
  return { row: Math.floor(cell / size) + 1, column: (cell % size) + 1, value: itemAt(values, cell) };
}

/** "Row 3", to start a sentence. */
export function lineName(size: number, line: number): Message {
  return say(line < size ? 'row' : 'column', { number: (line % size) + 1 });
}
