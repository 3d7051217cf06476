import { range } from '#shared/lists.ts';
import type { RawFile } from '#shared/text/user-file.ts';

/** A save as the console game writes it: these rows from the bottom, filled up to 10×10, with junk after each. */
export function jgoFile(rows: readonly string[], ending: string, junk = '\x91X\xa0b'): RawFile {
  const text = range(10).map((row) => `${(rows[row] ?? '').padEnd(10, '-')}${junk}\n`);
  return { name: 'tarde.jgo', bytes: Uint8Array.from(text.join('') + ending, (letter) => letter.charCodeAt(0)) };
}
