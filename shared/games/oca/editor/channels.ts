import { hashSchema, idSchema } from '#shared/contract/snapshot.ts';
import { channel, query } from '#shared/protocol/channel.ts';
import { readChoicesSchema } from '#shared/text/read-choices.ts';
import * as z from '#shared/zod.ts';
import { draftSchema } from '../packs/draft-schema';
import { packNameSchema } from '../schemas';
import { storedQuestionsSchema } from './schemas';

/** A pack in the library, and the state of its questions that an edit is made on. */
const versionSchema = z.strictObject({ pack: idSchema, revision: z.int() });
export type PackVersion = z.infer<typeof versionSchema>;

const details = { name: packNameSchema, forgiving: z.boolean() };

const openedSchema = z.object({ ...details, version: versionSchema.nullable(), questions: storedQuestionsSchema });
export type OpenedPack = z.infer<typeof openedSchema>;

const spliceSchema = z.strictObject({ at: z.int().min(0), removed: z.int().min(0), added: storedQuestionsSchema });
export type Splice = z.infer<typeof spliceSchema>;

/** These carry answers, so they refuse a pack that is locked. */
export const ocaEditorChannels = {
  /** A theme comes as a copy, with no `version`. */
  'oca:openPack': query({ pack: idSchema }, openedSchema),
  /** With no `version` it makes a new pack. The reply's name has a number added if another pack has that name. */
  'oca:savePack': channel(
    { ...details, version: versionSchema.nullable(), splice: spliceSchema },
    z.object({ version: versionSchema, name: z.string() }),
  ),
  'oca:readPasted': query({ text: z.string(), choices: readChoicesSchema }, draftSchema),
  /** Each gives an attachment's id; null if the person cancels. */
  'oca:pickPicture': channel({}, hashSchema.nullable()),
  'oca:addPicture': channel({ name: z.string().max(300), bytes: z.instanceof(Uint8Array) }, hashSchema),
};
