import { randomUUID } from 'node:crypto';
import { joinLines, parseJson, wholeLines } from '#main/storage/format.ts';
import { lineOf, type Entry, type Header } from './journal-format';
import type { Library } from './library';
import type { Save } from './save';

/** What a journal says about the game as a whole, which a copy does not inherit. */
const ownEntries: readonly unknown[] = ['ended', 'abandoned', 'named'];

function copy(
  library: Library,
  { text: journal, record }: Save,
  header: Partial<Header> & { owner: string },
  last: Entry[],
) {
  const play = wholeLines(journal).filter((line) => !ownEntries.includes(Object(parseJson(line)).type));
  const { imported: _imported, keptFrom: _keptFrom, ...inherited } = record.header;
  const text = joinLines([...play, ...last.map(lineOf)]);
  return library.add(text, { ...inherited, id: randomUUID(), ...header });
}

/** A named save: the game as it stands now, in a journal of its own that is never played on. */
export function namedCopy(library: Library, save: Save, owner: string, name: string): Save {
  const { header, updated: at, elapsedMs: ms } = save.record;
  return copy(library, save, { owner, keptFrom: header.id }, [{ type: 'named', name, at, ms }]);
}

/** A game that counts for nobody, from where this one stands or else from an earlier step. This one is not changed. */
export function practiceCopy(library: Library, save: Save, owner: string, step?: number): Save {
  const { moves, elapsedMs: ms } = save.record;
  const rewind: Entry[] = step === undefined ? [] : [{ type: 'rewind', step, at: Date.now(), ms }];
  return copy(library, save, { owner, practice: true, movesBefore: moves }, rewind);
}
