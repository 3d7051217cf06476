import type { LibraryFilter, LibraryItem } from '#shared/players/library-item.ts';
import { fold } from '#shared/text/fold.ts';
import type { Language, Value } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';

export function filterOf({ status }: LibraryItem): LibraryFilter {
  if (status === 'playing') {
    return 'unfinished';
  }
  return status === 'kept' || status === 'abandoned' ? status : 'finished';
}

/** Whether every word sought is in a game's name, title, players, level or progress, whatever the case and accents. */
export function matchesSearch(item: LibraryItem, title: Value, search: string, language: Language): boolean {
  const parts = [item.name ?? '', title, ...item.seats, item.level ?? '', item.progress];
  const plain = (text: string) => fold(text).replaceAll('×', 'x');
  const text = plain(parts.map((part) => translate(part, language)).join(' '));
  return plain(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
}
