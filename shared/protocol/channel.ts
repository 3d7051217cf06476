import * as z from '#shared/zod.ts';

/** What the page may ask on a channel, and what it gets back. Main checks both. */
export interface Channel {
  readonly request: z.ZodType;
  readonly reply: z.ZodType;
}

export type ChannelTable = Readonly<Record<string, Channel>>;

/** A request is an object with exactly these fields. Without a `reply`, the answer is only whether it was done. */
export function channel<Fields extends z.ZodRawShape, Reply extends z.ZodType = z.ZodVoid>(
  fields: Fields,
  reply?: Reply,
) {
  return { request: z.strictObject(fields), reply: (reply ?? z.void()) as NoInfer<Reply> };
}
