import { Refused } from '#shared/result.ts';
import * as z from '#shared/zod.ts';
import { say } from './messages';

/** The value, if it is what the schema asks for. Else throws `Refused`, naming the channel and the fault. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, channel: string): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) {
    throw new Refused(say('malformed', { channel, detail: z.prettifyError(parsed.error) }), 'malformed');
  }
  return parsed.data;
}
