import type { ServiceContext } from '#main/games/context.ts';
import type { Disk } from '#main/storage/disk.ts';
import type { GranjerosMatch } from '../console';
import { Painter, type TerminalChoice } from './painter';

const terminals = new WeakMap<ServiceContext, TerminalChoice>();
const byMatch = new WeakMap<object, Painter>();
/** By match id. A painter may still be writing after its match is put away. */
const byDisk = new WeakMap<Disk, Map<string, Painter>>();

/** Marks this context's matches as played in a terminal. `folder` is the `--bitmaps` folder, if any. */
export function paintForTerminal(context: ServiceContext, folder: string | null): void {
  terminals.set(context, { folder });
}

/** By match id, the painters whose match is in play, or is put away with pictures still being written. */
export function paintersAtWork(disk: Disk): Map<string, Painter> {
  const painters = new Map([...(byDisk.get(disk) ?? [])].filter(([, painter]) => !painter.finished));
  byDisk.set(disk, painters);
  return painters;
}

/** Creates the painter for a match that is being started or resumed. */
export function followMatch(match: GranjerosMatch, context: ServiceContext): void {
  const painters = paintersAtWork(context.disk);
  const painter = new Painter(match, context, terminals.get(context), painters.get(match.id));
  painters.set(match.id, painter);
  byMatch.set(match, painter);
}

export function painterOf(match: GranjerosMatch): Painter {
  const painter = byMatch.get(match);
  if (!painter) {
    throw new Error('The match was begun with no painter');
  }
  return painter;
}
