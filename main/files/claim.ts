import { itemAt } from '../../shared/lists';
import { Refused } from '../../shared/result';
import { decodeLines } from '../../shared/text/decode';
import { say } from '../desk/messages';
import type { GameHost } from '../game-host';
import { readUserFiles } from './user-files';

export function gameFileExtensions(hosts: readonly GameHost[]): string[] {
  return [...new Set(hosts.flatMap(({ files }) => files?.extensions ?? []))];
}

/** Reads the files, and finds the game that is surest of the first. Throws `Refused` if none knows it. */
export async function claimFiles(hosts: readonly GameHost[], paths: readonly string[]) {
  const files = await readUserFiles(paths);
  const first = itemAt(files, 0);
  const [surest] = hosts
    .flatMap(({ game, files: reader }) => (reader ? [{ game, reader, claim: reader.claim(first) }] : []))
    .toSorted((a, b) => b.claim - a.claim);
  if (surest?.claim) {
    return { game: surest.game, reader: surest.reader, files };
  }
  // That it is a spreadsheet, or empty, says more than that nobody knows it.
  const text = decodeLines(first);
  const extensions = gameFileExtensions(hosts).map((extension) => `.${extension}`);
  throw new Refused(text.ok ? say('unknownFile', { file: first.name, extensions }) : text.reason);
}
