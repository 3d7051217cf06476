import { idSchema } from '#shared/contract/snapshot.ts';
import { channel, query } from '#shared/protocol/channel.ts';
import * as z from '#shared/zod.ts';

const amount = { count: z.int(), bytes: z.int() };

/** Channels for a match's bitmaps, and for the disk space of all the player's. `index` is the order of play, from 0. */
export const pictureChannels = {
  'granjeros:pictures': query({ matchId: idSchema }, z.object(amount)),
  'granjeros:picture': query(
    { matchId: idSchema, index: z.int().min(0) },
    z.object({ name: z.string(), bytes: z.int(), base64: z.string() }),
  ),
  'granjeros:showPictures': channel({ matchId: idSchema }),
  /** The pictures still to be drawn. `held` means that there are so many that drawing waits for the player's choice. */
  'granjeros:missingPictures': query({ matchId: idSchema }, z.object({ ...amount, held: z.boolean() })),
  'granjeros:settleMissingPictures': channel({ matchId: idSchema, draw: z.boolean() }),
  'granjeros:clearPictures': channel({ matchId: idSchema }),
  /** The total over every game in the player's library. */
  'granjeros:allPictures': query({}, z.object(amount)),
  'granjeros:clearAllPictures': channel({}),
};
