import { itemAt, range } from '#shared/lists.ts';
import type { Message } from '#shared/words/message.ts';
import { saySpace } from '../messages';
import { limits } from '../setup';
import type { GranjerosSetup } from '../types';
import { arrange, mostCropsListed } from './portrait-layout';

const megabyte = 2 ** 20;
/** From this size on, pictures are not drawn without a warning first. */
export const manyBytes = 200 * megabyte;
/** The actions that an estimate assumes in a turn, when each has a picture: sow, water, harvest, ship and end. */
const actionsInATurn = 5;
/** A BMP's two headers and its palette. */
const headerBytes = 1078;

/** The size of the BMP of a farm with that many fields. */
export function pictureBytes({ rows, columns, crops, mercado }: GranjerosSetup, fields: number): number {
  const { width, height } = arrange({ rows, columns, fields, mercado, crops: Math.min(crops.length, mostCropsListed) });
  return headerBytes + Math.ceil(width / 4) * 4 * height;
}

/** "23 MB" or "2.4 GB". */
export function sizeOf(bytes: number): Message {
  const megabytes = bytes / megabyte;
  if (megabytes >= 1000) {
    return saySpace('gigabytes', { size: megabytes / 1024 });
  }
  return saySpace('megabytes', { size: megabytes < 10 ? megabytes : Math.round(megabytes) });
}

export interface Estimate {
  readonly count: number;
  /** In bytes, if nobody buys a field. */
  readonly least: number;
  /** In bytes, if everybody buys the fields that make the largest picture. */
  readonly most: number;
  readonly large: boolean;
  readonly words: Message;
}

/** Estimates the pictures that a game has yet to write. `turnsEnded` sums all players'; null for a new game. */
export function estimatePictures(setup: GranjerosSetup, players: number, turnsEnded: number | null = null): Estimate {
  const turns = players * setup.turns - (turnsEnded ?? 0);
  const count = (turnsEnded === null ? players : 0) + turns * (setup.everyAction ? actionsInATurn : 1);
  // Plots shrink by steps as fields are added, so the largest farm need not have the largest picture.
  const sizes = range(limits.fields).map((more) => count * pictureBytes(setup, 1 + more));
  const [least, most] = [itemAt(sizes, 0), Math.max(...sizes)];
  const pictures = saySpace(setup.everyAction ? 'roughCount' : 'count', { count, actions: actionsInATurn });
  const words = saySpace('estimate', { pictures, least: sizeOf(least), most: sizeOf(most) });
  return { count, least, most, large: most >= manyBytes, words };
}
