import type { Readable, Writable } from 'node:stream';
import type { Match } from '#main/match/match.ts';
import type { Library } from '#main/saves/library.ts';
import type { Save } from '#main/saves/save.ts';
import type { Folders } from '#main/storage/folders.ts';
import type { Game } from '#shared/contract/game.ts';
import type { Seat } from '#shared/contract/seat.ts';
import type { CommandReply } from '#shared/protocol/channels.ts';
import type { Result } from '#shared/result.ts';
import type { Language, Message, Value } from '#shared/words/message.ts';
import type { ServiceContext } from './context';

/** A terminal's connection, which holds every person's seat, and the library of whoever plays without signing in. */
export interface TerminalPlay {
  readonly context: ServiceContext;
  readonly library: Library;
  start(match: { game: Game; setup: unknown; seats: readonly Seat[]; seed?: number }): Match;
  resume(save: Save): Match;
  /** Sends a typed line to the match. */
  command(line: string): Promise<Result<CommandReply>>;
  /** Waits for the computers, and gives all that has happened since it was last asked. */
  events(): Promise<Message[]>;
}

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
  /** Lends a connection, and sees everything onto the disk when `work` ends. */
  play(work: (play: TerminalPlay) => Promise<void>): Promise<void>;
}
