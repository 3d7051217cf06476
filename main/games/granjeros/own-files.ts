import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { readUserFile } from '#main/files/user-files.ts';
import type { ServiceContext } from '#main/games/context.ts';
import { documentsOf } from '#main/storage/documents-of.ts';
import { playerFolder } from '#main/storage/folders.ts';
import type { FilesPreview } from '#shared/games/granjeros/channels.ts';
import { say } from '#shared/games/granjeros/messages.ts';
import { marketSchema } from '#shared/games/granjeros/schemas.ts';
import type { Market } from '#shared/games/granjeros/types.ts';
import { Refused } from '#shared/result.ts';
import type { Reading } from '#shared/text/user-file.ts';
import * as z from '#shared/zod.ts';
import { withPartner, readPair, type FilePair } from './market-files';

/** The paths of a player's own files, to pick up edits, and their last good contents, in case they disappear. */
const schema = z
  .strictObject({ crops: z.string().nullable(), destinations: z.string().nullable(), market: marketSchema })
  .nullable();

const open = documentsOf<z.infer<typeof schema>>({
  format: 'recreo-granjeros-files',
  version: 1,
  schema,
  empty: null,
});

function openDocument({ disk, folders, owner }: ServiceContext) {
  return open(disk, join(playerFolder(folders.home, owner), 'granjeros-files.json'));
}

/** Reads the files and remembers them as the player's own. Throws `Refused`, storing nothing, if they are bad. */
export async function adoptFiles(files: FilePair, context: ServiceContext): Promise<Reading<Market>> {
  const pair = await withPartner(files);
  const reading = await readPair(pair, context.folders.assets);
  const paths = { crops: pair.crops?.path ?? null, destinations: pair.destinations?.path ?? null };
  await (await openDocument(context)).set({ ...paths, market: reading.data });
  return reading;
}

export async function forgetFiles(context: ServiceContext): Promise<void> {
  await (await openDocument(context)).set(null);
}

/** The player's files as they now stand; null if they have none. */
export async function ownFiles(context: ServiceContext): Promise<FilesPreview['own']> {
  const document = await openDocument(context);
  if (!document.value) {
    return null;
  }
  const { crops, destinations, market } = document.value;
  const paths = [crops, destinations].filter((path) => path !== null);
  const remembered = { names: paths.map((path) => basename(path)), market, warnings: [], problem: null };
  const present = await Promise.all(paths.map((path) => stat(path).then(Boolean, () => false)));
  if (present.includes(false)) {
    return { ...remembered, warnings: [say('filesGone')] };
  }
  try {
    const read = (path: string | null) => (path === null ? null : readUserFile(path));
    const pair = await withPartner({ crops: await read(crops), destinations: await read(destinations) });
    const { data, warnings } = await readPair(pair, context.folders.assets);
    if (JSON.stringify(marketSchema.parse(data)) !== JSON.stringify(market)) {
      await document.set({ crops, destinations, market: data });
    }
    return { ...remembered, market: data, warnings };
  } catch (error) {
    if (!(error instanceof Refused)) {
      throw error;
    }
    return { ...remembered, problem: error.reason };
  }
}

/** Throws `Refused` if the player has no files, or they have a mistake in them. */
export async function ownMarket(context: ServiceContext): Promise<Reading<Market>> {
  const own = await ownFiles(context);
  if (!own || own.problem) {
    throw new Refused(own?.problem ?? say('noOwnFiles'));
  }
  return { data: own.market, warnings: own.warnings };
}
