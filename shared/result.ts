import type { Message } from '#shared/words/message.ts';

/**
 * Why something was refused, for a program to act on:
 *
 * - `invalid`: the rules or a file's reader say no.
 * - `stale`: the game has moved on since the request was made.
 * - `notAwaited`: it is not that seat's turn.
 * - `forbidden`: the connection's role or seats do not allow it.
 * - `malformed`: the request does not meet its channel's schema.
 * - `missing`: there is no such save, match or file.
 * - `inUse`: another program has the save open.
 * - `tooMany`: a device sends more than a room allows.
 * - `cancelled`: nobody waits for the answer any more.
 * - `failed`: a fault of the disk's, or of ours.
 */
export type RefusalCode =
  | 'invalid'
  | 'stale'
  | 'notAwaited'
  | 'forbidden'
  | 'malformed'
  | 'missing'
  | 'inUse'
  | 'tooMany'
  | 'cancelled'
  | 'failed';

/** Bad input is a returned value, with a code to branch on and a reason that can be shown as it is. */
export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly reason: Message;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(reason: Message, code: RefusalCode = 'invalid'): Refusal {
  return { ok: false, code, reason };
}

/** Carries a refusal up through code that does I/O, to the connection or the command that reports it. */
export class Refused extends Error {
  constructor(
    readonly reason: Message,
    readonly code: RefusalCode = 'invalid',
  ) {
    super(reason.key);
  }
}

/** The result's value; a refusal is thrown as `Refused`. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) {
    throw new Refused(result.reason, result.code);
  }
  return result.value;
}
