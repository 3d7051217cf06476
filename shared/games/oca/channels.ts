import { hashSchema, idSchema } from '#shared/contract/snapshot.ts';
import { channel, query } from '#shared/protocol/channel.ts';
import { readChoicesSchema } from '#shared/text/read-choices.ts';
import { messageSchema, valueSchema } from '#shared/words/schema.ts';
import * as z from '#shared/zod.ts';
import { draftSchema } from './packs/draft-schema';
import { exportFormats, sheetFormats } from './packs/export-formats';
import { packNameSchema } from './schemas';

const summarySchema = z.object({
  id: idSchema,
  name: valueSchema,
  /** Whether it is the players' own, and so can be renamed and removed. */
  own: z.boolean(),
  /** Whether another player is its author, so that it can only be played. */
  locked: z.boolean(),
  forgiving: z.boolean(),
  /** How many can be played, and how many more are left out until they are finished. */
  questions: z.int(),
  unfinished: z.int(),
  easy: z.int(),
  withOptions: z.int(),
});
export type PackSummary = z.infer<typeof summarySchema>;

const importPreviewSchema = z.object({
  draft: draftSchema,
  /** What the pack will have unless the person says otherwise. */
  name: z.string(),
  forgiving: z.boolean(),
  /** Whether the file has an encoding to choose. */
  isText: z.boolean(),
  /** The pack that came from a file of this name. It is `alike` if most of its questions are in the draft too. */
  earlier: z.object({ id: idSchema, name: z.string(), forgiving: z.boolean(), alike: z.boolean() }).nullable(),
});
export type ImportPreview = z.infer<typeof importPreviewSchema>;

const reading = { id: idSchema, choices: readChoicesSchema };
const importChannel = channel(
  { ...reading, name: packNameSchema, forgiving: z.boolean(), replace: idSchema.nullable(), play: z.boolean() },
  idSchema,
);
export type ImportRequest = z.infer<typeof importChannel.request>;

/** `notes` say what the file lacks. */
const saved = z.object({ saved: z.boolean(), notes: z.array(messageSchema) });

/** No reply holds an answer or an option of a pack in the library. Only a file that has just been opened is shown whole. */
export const ocaChannels = {
  'oca:packs': query({}, z.array(summarySchema)),
  'oca:preview': query({ pack: idSchema }, z.array(z.object({ text: z.string(), answers: z.int(), wrong: z.int() }))),
  /** Gives the id of an import, or null if the person cancels. */
  'oca:pickFile': channel({}, idSchema.nullable()),
  'oca:readImport': query(reading, importPreviewSchema),
  /** A picture of the preview, as a `data:` URL. */
  'oca:importPicture': query({ id: idSchema, picture: hashSchema }, z.string().nullable()),
  /** Gives the pack's id. */
  'oca:import': importChannel,
  'oca:cancelImport': channel({ id: idSchema }),
  'oca:rename': channel({ pack: idSchema, name: packNameSchema }),
  'oca:forgive': channel({ pack: idSchema, forgiving: z.boolean() }),
  'oca:remove': channel({ pack: idSchema }),
  'oca:export': channel({ pack: idSchema, as: z.enum(exportFormats) }, saved),
  'oca:template': channel({ as: z.enum(sheetFormats) }, saved),
};
