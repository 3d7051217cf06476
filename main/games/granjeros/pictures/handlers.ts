import fs from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type { HandlerContext, Handlers } from '#main/games/service.ts';
import { SaveIndex } from '#main/saves/save-index.ts';
import { ensureFolder, unlessMissing } from '#main/storage/durable.ts';
import { picturesFolder } from '#main/storage/folders.ts';
import type { pictureChannels } from '#shared/games/granjeros/art/picture-channels.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import { sum } from '#shared/lists.ts';
import { Refused } from '#shared/result.ts';
import { say } from '../messages';
import { Album, notesFolder } from './album';
import type { Painter } from './painter';
import { painterOf, paintersAtWork } from './painters';
import type { PictureFile } from './picture-files';

/** Only of the match in play, which is known to be this player's. */
function painterFor(matchId: string, { matchOf }: HandlerContext): Painter {
  return painterOf(matchOf(granjeros, matchId));
}

/** A file that is deleted meanwhile takes no room. */
async function measure(files: readonly PictureFile[]): Promise<{ count: number; bytes: number }> {
  const sizes = await Promise.all(files.map(async ({ path }) => (await unlessMissing(fs.stat(path)))?.size ?? 0));
  return { count: files.length, bytes: sum(sizes) };
}

/** The ids of the player's saves that may have pictures, and of the notes that have outlived their saves. */
async function albumIds(context: HandlerContext): Promise<{ saved: string[]; deleted: string[] }> {
  const { disk, folders, owner } = context;
  const list = async (folder: string) => (await unlessMissing(fs.readdir(folder))) ?? [];
  const noted = (await list(notesFolder(context))).flatMap((name) =>
    name.endsWith('.json') ? [basename(name, '.json')] : [],
  );
  const known = new Set([...noted, ...(await list(dirname(picturesFolder(folders.home, 'any'))))]);
  const saves = await new SaveIndex(disk, owner).ids();
  return { saved: [...saves].filter((id) => known.has(id)), deleted: noted.filter((id) => !saves.has(id)) };
}

async function clearAlbum(matchId: string, context: HandlerContext): Promise<void> {
  const painter = paintersAtWork(context.disk).get(matchId);
  await (painter ? painter.clear() : (await Album.open(context, matchId)).clear(null));
}

export const pictureHandlers: Handlers<typeof pictureChannels> = {
  async 'granjeros:pictures'({ matchId }, context) {
    const album = await painterFor(matchId, context).album;
    await context.disk.flush();
    return measure(await album.pictures());
  },

  async 'granjeros:picture'({ matchId, index }, context) {
    const album = await painterFor(matchId, context).album;
    const picture = (await album.pictures())[index];
    const file = picture && (await unlessMissing(fs.readFile(picture.path)));
    if (!picture || !file) {
      throw new Refused(say('noSuchPicture'));
    }
    return { name: picture.name, bytes: file.length, base64: file.toString('base64') };
  },

  async 'granjeros:showPictures'({ matchId }, context) {
    const { folder } = await painterFor(matchId, context).album;
    await ensureFolder(folder);
    await context.desktop.show(folder);
  },

  async 'granjeros:missingPictures'({ matchId }, context) {
    const painter = painterFor(matchId, context);
    await painter.album;
    return painter.missing;
  },

  async 'granjeros:settleMissingPictures'({ matchId, draw }, context) {
    const painter = painterFor(matchId, context);
    await painter.album;
    await (draw ? painter.release() : painter.skip());
  },

  'granjeros:clearPictures': ({ matchId }, context) => painterFor(matchId, context).clear(),

  async 'granjeros:allPictures'(_request, context) {
    const files: PictureFile[][] = [];
    await context.disk.flush();
    for (const id of (await albumIds(context)).saved) {
      files.push(await (await Album.open(context, id)).pictures());
    }
    return measure(files.flat());
  },

  /** A folder that cannot be cleared is reported, and holds up no other. */
  async 'granjeros:clearAllPictures'(_request, context) {
    await context.disk.flush();
    const { saved, deleted } = await albumIds(context);
    const failures: unknown[] = [];
    for (const id of saved) {
      await clearAlbum(id, context).catch((error: unknown) => failures.push(error));
    }
    for (const id of deleted) {
      await (await Album.open(context, id)).forget();
    }
    if (failures.length > 0) {
      throw failures[0];
    }
  },
};
