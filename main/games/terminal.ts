import type { Readable, Writable } from 'node:stream';
import type { Matches } from '#main/app/matches.ts';
import type { Library } from '#main/saves/library.ts';
import type { Folders } from '#main/storage/folders.ts';
import type { Language, Value } from '#shared/words/message.ts';
import type { ServiceContext } from './service';

/** What a subcommand is given. Bad input is a thrown `Refused`: its reason goes to standard error, and it exits 1. */
export interface Terminal {
  readonly language: Language;
  readonly folders: Folders;
  readonly input: Readable & { readonly isTTY?: boolean };
  /** Writes bytes as they are. Text that may come from a flag or a file goes through `print` or `tell` instead. */
  readonly output: Writable;
  /** Puts a message into the terminal's language. */
  words(message: Value): string;
  /** Writes one line of results to standard output, with any control characters spelt out. */
  print(line: string): void;
  /** Writes a message to standard error, with any control characters spelt out. */
  tell(message: Value): void;
  /**
   * Answers standard input a line at a time, each as it comes, skipping blank lines unless `blankToo`. A line for
   * which `answer` throws `Refused` is reported with its number, the rest are still answered, and the command exits 1.
   */
  answerLines(
    answer: (line: string) => string | Promise<string>,
    options?: { readonly blankToo?: boolean },
  ): Promise<void>;
  /** Lends the guest's table and library, and sees everything onto the disk when `play` ends. */
  atTable(
    play: (matches: Matches, context: ServiceContext & { readonly library: Library }) => Promise<void>,
  ): Promise<void>;
}
