import type { Role } from '#shared/contract/snapshot.ts';
import * as z from '#shared/zod.ts';

/** What a connection may ask on a channel, and what it gets back. Main checks both. */
export interface Channel {
  readonly request: z.ZodType;
  readonly reply: z.ZodType;
  readonly roles: readonly Role[];
  /** It changes nothing, so a request that comes twice is simply answered twice. */
  readonly readOnly: boolean;
}

export type ChannelTable = Readonly<Record<string, Channel>>;

/**
 * A channel for the owner alone. A request is an object with exactly these fields. Without a `reply`, the answer is
 * only whether it was done.
 */
export function channel<Fields extends z.ZodRawShape, Reply extends z.ZodType = z.ZodVoid>(
  fields: Fields,
  reply?: Reply,
) {
  const roles: readonly Role[] = ['owner'];
  return { request: z.strictObject(fields), reply: (reply ?? z.void()) as NoInfer<Reply>, roles, readOnly: false };
}

/** A channel that only reads. */
export function query<Fields extends z.ZodRawShape, Reply extends z.ZodType>(fields: Fields, reply: Reply) {
  return { ...channel(fields, reply), readOnly: true };
}

export function openToGuests<Own extends Channel>(own: Own): Own {
  return { ...own, roles: ['owner', 'guest'] };
}
