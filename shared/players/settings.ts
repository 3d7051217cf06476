import { languages } from '#shared/words/message.ts';
import * as z from '#shared/zod.ts';

export const settingsSchema = z.object({
  language: z.enum(['system', ...languages]),
  theme: z.enum(['system', 'light', 'dark', 'contrast']),
  motion: z.enum(['system', 'full', 'reduced']),
  volume: z.number().min(0).max(1),
  muted: z.boolean(),
  requireSignIn: z.boolean(),
});
export type Settings = z.infer<typeof settingsSchema>;
