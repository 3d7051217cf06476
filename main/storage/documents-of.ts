import type { Disk } from './disk';
import { Document, type DocumentKind } from './document';

/** Opens each document of a kind once for a disk, so that two changes to it never overwrite each other. */
export function documentsOf<T>(kind: DocumentKind<T>): (disk: Disk, path: string) => Promise<Document<T>> {
  const opened = new WeakMap<Disk, Map<string, Promise<Document<T>>>>();
  return (disk, path) => {
    const byPath = opened.get(disk) ?? new Map<string, Promise<Document<T>>>();
    const document = byPath.get(path) ?? Document.open(disk, path, kind);
    opened.set(disk, byPath.set(path, document));
    return document;
  };
}
