import { idSchema } from '#shared/contract/snapshot.ts';
import { channel, openToGuests, query } from '#shared/protocol/channel.ts';
import { messageSchema } from '#shared/words/schema.ts';
import * as z from '#shared/zod.ts';
import { pictureChannels } from './art/picture-channels';
import { marketSchema } from './schemas';

const previewSchema = z.object({
  ours: marketSchema,
  /** The player's remembered files, read afresh; null if there are none. */
  own: z
    .object({
      names: z.array(z.string()).readonly(),
      /** Their contents when they were last read without errors. */
      market: marketSchema,
      warnings: z.array(messageSchema).readonly(),
      /** Why they cannot be played as they now stand. */
      problem: messageSchema.nullable(),
    })
    .nullable(),
});

export type FilesPreview = z.infer<typeof previewSchema>;

export const fileChannels = {
  'granjeros:files': query({}, previewSchema),
  /** Asks for either file or both, and remembers them. Null if the person cancels. */
  'granjeros:pickFiles': channel({}, previewSchema.nullable()),
  'granjeros:forgetFiles': channel({}, previewSchema),
  /** Copies the bundled files to a chosen folder, shows it, and remembers the copies. Null if the person cancels. */
  'granjeros:editCopy': channel({}, previewSchema.nullable()),
};

export const fieldChannels = {
  /** By seat, the field that each farmer of the match in play last worked. */
  'granjeros:lastFields': openToGuests(query({ matchId: idSchema }, z.array(z.int()))),
};

export const granjerosChannels = { ...fileChannels, ...fieldChannels, ...pictureChannels };
