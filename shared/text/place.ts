import type { Message, Value } from '#shared/words/message.ts';
import { say } from './messages';

/** Where in someone's file a thing stands. */
export interface Place {
  readonly file: string;
  readonly line: number;
  /** What `line` counts, in a file that has no lines. */
  readonly unit?: 'row' | 'paragraph' | 'item';
}

const longestQuote = 60;

/** "cultivos.txt, line 3: …", for an error or a warning. */
export function atLine({ file, line, unit }: Place, problem: Message): Message {
  return unit ? say('atUnit', { file, line, unit, problem }) : say('atLine', { file, line, problem });
}

/** Someone's text, cut short enough to be quoted in a message. */
export function excerpt(text: string): string {
  const letters = Array.from(text.trim().slice(0, 2 * longestQuote + 1));
  return letters.slice(0, longestQuote).join('') + (letters.length > longestQuote ? '…' : '');
}

/** "cultivos.txt, line 3: found “x”, but expected …". `expected` is a noun phrase. */
export function unexpected(place: Place, found: string, expected: Value): Message {
  const quote = excerpt(found);
  return atLine(
    place,
    quote === '' ? say('foundNothing', { expected }) : say('foundInstead', { found: quote, expected }),
  );
}
