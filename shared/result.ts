import type { Message } from '#shared/words/message.ts';

/** Bad input is a returned value, with a reason that can be shown as it is. */
export interface Refusal {
  readonly ok: false;
  readonly reason: Message;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(reason: Message): Refusal {
  return { ok: false, reason };
}

/** Carries a refusal up through code that does I/O, to the IPC handler or the command that reports it. */
export class Refused extends Error {
  constructor(readonly reason: Message) {
    super(reason.key);
  }
}

/** The result's value; a refusal is thrown as `Refused`. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) {
    throw new Refused(result.reason);
  }
  return result.value;
}
