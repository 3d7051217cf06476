import fs from 'node:fs/promises';
import { join } from 'node:path';
import type { pictureChannels } from '../../../../shared/games/granjeros/art/picture-channels';
import { Refused } from '../../../../shared/result';
import { measureFiles } from '../../../files/measure';
import { picturesFolder } from '../../../folders';
import type { HandlerContext, Handlers } from '../../../game-host';
import { picturesIn } from './album';
import { say } from './messages';

/** Only the match on the table, which is known to be this player's. */
function folderOf(matchId: string, { table, folders }: HandlerContext): string {
  return picturesFolder(folders.home, table.live(matchId).id);
}

export const pictureHandlers: Handlers<typeof pictureChannels> = {
  async 'granjeros:pictures'({ matchId }, context) {
    const folder = folderOf(matchId, context);
    await context.disk.flush();
    return measureFiles(folder, await picturesIn(folder));
  },

  async 'granjeros:picture'({ matchId, index }, context) {
    const folder = folderOf(matchId, context);
    const name = (await picturesIn(folder))[index];
    if (name === undefined) {
      throw new Refused(say('noSuchPicture'));
    }
    const file = await fs.readFile(join(folder, name));
    return { name, bytes: file.length, base64: file.toString('base64') };
  },

  async 'granjeros:showPictures'({ matchId }, context) {
    const folder = folderOf(matchId, context);
    await fs.mkdir(folder, { recursive: true });
    await context.desktop.show(folder);
  },
};
