import type { Message } from '#shared/words/message.ts';

/** A file that someone brought. `name` has no folder in it, and is what messages call the file. */
export interface RawFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface UserFile extends RawFile {
  /** Null if the bytes are not plain text. */
  readonly text: string | null;
}

/** What a reader made of a file. `data` holds no paths or line numbers, so equal content gives equal data. */
export interface Reading<Data> {
  readonly data: Data;
  readonly warnings: readonly Message[];
}
