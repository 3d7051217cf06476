import type { ServiceContext } from '#main/games/context.ts';
import type { Disk } from '#main/storage/disk.ts';
import type { GranjerosMatch } from '../console';
import { Painter, type TerminalChoice } from './painter';

const terminals = new WeakMap<ServiceContext, TerminalChoice>();
const byMatch = new WeakMap<object, Painter>();
/** By match id. A painter goes on for a while after its match has left the table. */
const byDisk = new WeakMap<Disk, Map<string, Painter>>();

/** The matches of this context are played in a terminal, with this `--bitmaps` folder if there is one. */
export function paintForTerminal(context: ServiceContext, folder: string | null): void {
  terminals.set(context, { folder });
}

/** The painters of the match in play, and of any left so lately that its pictures are still being written. */
export function paintersAtWork(disk: Disk): Map<string, Painter> {
  const painters = new Map([...(byDisk.get(disk) ?? [])].filter(([, painter]) => !painter.finished));
  byDisk.set(disk, painters);
  return painters;
}

/** Gives a match its painter, as it comes to the table. */
export function followMatch(match: GranjerosMatch, context: ServiceContext): void {
  const painters = paintersAtWork(context.disk);
  const painter = new Painter(match, context, terminals.get(context), painters.get(match.id));
  painters.set(match.id, painter);
  byMatch.set(match, painter);
}

export function painterOf(match: GranjerosMatch): Painter {
  const painter = byMatch.get(match);
  if (!painter) {
    throw new Error('The match came to the table with no painter');
  }
  return painter;
}
