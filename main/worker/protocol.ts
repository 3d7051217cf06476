import type { Message } from '#shared/words/message.ts';

export interface JobRequest {
  readonly name: string;
  readonly input: unknown;
  /** One shared integer, set to 1 to cancel. A message could not reach a thread that is busy searching. */
  readonly cancel: Int32Array;
}

export type JobReply = { readonly output: unknown } | { readonly error: string } | { readonly refusal: Message };
