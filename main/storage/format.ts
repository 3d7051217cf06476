import { Refused } from '#shared/result.ts';
import * as z from '#shared/zod.ts';
import { say } from './messages';

/** What every stored file begins by saying. */
export interface Format {
  readonly format: string;
  readonly version: number;
}

const stampSchema = z.object({ format: z.string(), version: z.int().min(1) });

/** The value of a JSON text, or undefined. A text editor may have left a byte order mark before it. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return undefined;
  }
}

/** Whether a value is stamped with this format. Throws `Refused` if a newer Recreo wrote it. */
export function hasFormat(value: unknown, { format, version }: Format, file: string): boolean {
  const stamp = stampSchema.safeParse(value).data;
  if (stamp?.format === format && stamp.version > version) {
    throw new Refused(say('newer', { file }));
  }
  return stamp?.format === format;
}

/** The lines of a JSON Lines text. A last line with no end was torn by a crash, which is normal, and is left out. */
export function wholeLines(text: string): string[] {
  return text.split('\n').slice(0, -1);
}

export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
