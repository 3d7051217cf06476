import { join } from 'node:path';
import type { Disk } from '#main/storage/disk.ts';
import { Document } from '#main/storage/document.ts';
import { seatRequestSchema } from '#shared/contract/seat.ts';
import { defaultSettings } from '#shared/players/default-settings.ts';
import { settingsSchema } from '#shared/players/settings.ts';
import { papers } from '#shared/protocol/paper.ts';
import * as z from '#shared/zod.ts';

const placeSchema = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() });
export type WindowPlace = z.infer<typeof placeSchema>;

const preferencesSchema = z.object({
  settings: settingsSchema,
  window: placeSchema.nullable(),
  lastPlayer: z.string().nullable(),
  /** Where the last file dialog was answered. */
  dialogFolder: z.string().optional(),
  paper: z.enum(papers).optional(),
  /** By game: what its new-game screen was last set to. `players` has, by seat, the id of whoever signed in for it. */
  choices: z.record(
    z.string(),
    z.object({
      options: z.unknown(),
      seats: z.array(seatRequestSchema),
      players: z.array(z.string().nullable()).optional(),
    }),
  ),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export function openPreferences(disk: Disk): Promise<Document<Preferences>> {
  return Document.open(disk, join(disk.home, 'settings.json'), {
    format: 'recreo-settings',
    version: 1,
    schema: preferencesSchema,
    empty: { settings: defaultSettings, window: null, lastPlayer: null, choices: {} },
  });
}
