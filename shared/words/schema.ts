import * as z from '#shared/zod.ts';
import type { Message, Value } from './message';

export const valueSchema: z.ZodType<Value, Value> = z.lazy(() =>
  z.union([z.string(), z.number(), messageSchema, z.object({ seat: z.int() }), z.array(valueSchema)]),
);

export const messageSchema: z.ZodType<Message, Message> = z.object({
  key: z.string(),
  wording: z.object({ es: z.string(), en: z.string() }),
  values: z.record(z.string(), valueSchema),
});
