import { basename } from 'node:path';
import type * as z from '#shared/zod.ts';
import { AppendLog } from './append-log';
import type { Disk } from './disk';
import { hasFormat, joinLines, parseJson, wholeLines } from './format';
import { recover, type Salvage } from './recover';

export interface LineFormat<Line> {
  /** The file's first line. */
  readonly header: { readonly format: string; readonly version: number };
  readonly line: z.ZodType<Line>;
}

/**
 * Opens a log whose lines stand alone, so that a damaged one is skipped and the rest are still read. Throws `Refused`
 * for a file that is unreadable or from a newer release.
 */
export async function openLineLog<Line>(disk: Disk, path: string, format: LineFormat<Line>) {
  const header = JSON.stringify(format.header);
  const parse = (text: string): Salvage<Line[]> | null => {
    const [first = '', ...rest] = wholeLines(text);
    const stamped = hasFormat(parseJson(first), format.header, basename(path));
    const good = rest.flatMap((source) => {
      const line = format.line.safeParse(parseJson(source)).data;
      return line ? [{ source, line }] : [];
    });
    if (!stamped && good.length === 0) {
      return null;
    }
    return {
      value: good.map(({ line }) => line),
      text: joinLines([header, ...good.map(({ source }) => source)]),
      whole: stamped && good.length === rest.length,
    };
  };
  const read = await recover(path, parse, true);
  const log = (await AppendLog.resume(disk, path, read)) ?? new AppendLog(disk, path, joinLines([header]));
  return { log, lines: read.found?.value ?? [] };
}
