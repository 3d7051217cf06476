import { fold } from '#shared/text/fold.ts';

/** A name as it is shown: `_` is a space. */
export function shownName(written: string): string {
  return written.replace(/[_\s]+/g, ' ').trim();
}

/** Names with the same key are one name, whatever their case and accents. */
export function nameKey(written: string): string {
  return fold(shownName(written));
}
