import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freshFolder } from '#main/files/fresh-folder.ts';
import { readUserFiles } from '#main/files/user-files.ts';
import type { ServiceContext } from '#main/games/context.ts';
import type { Handlers } from '#main/games/service.ts';
import { causeOf } from '#main/storage/messages.ts';
import { seatOf } from '#shared/contract/game.ts';
import type { fileChannels, FilesPreview, fieldChannels } from '#shared/games/granjeros/channels.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import { say } from '#shared/games/granjeros/messages.ts';
import type { GranjerosAction } from '#shared/games/granjeros/types.ts';
import { Refused } from '#shared/result.ts';
import { extensions, ourFile, ourMarket, sortFiles } from './market-files';
import { adoptFiles, forgetFiles, ownFiles } from './own-files';

async function preview(context: ServiceContext): Promise<FilesPreview> {
  return { ours: await ourMarket(context.folders.assets), own: await ownFiles(context) };
}

async function adopt(paths: readonly string[], context: ServiceContext): Promise<FilesPreview> {
  await adoptFiles(sortFiles(await readUserFiles(paths)), context);
  return preview(context);
}

async function copyOurs(parent: string, assets: string): Promise<{ folder: string; paths: string[] }> {
  const files = [await ourFile(assets, 'crops'), await ourFile(assets, 'destinations')];
  try {
    const folder = await freshFolder(parent, 'Granjeros');
    await Promise.all(files.map(({ name, bytes }) => writeFile(join(folder, name), bytes)));
    return { folder, paths: files.map(({ name }) => join(folder, name)) };
  } catch (error) {
    throw new Refused(say('cannotCopy', { cause: causeOf(error) }));
  }
}

export const fileHandlers: Handlers<typeof fileChannels> = {
  'granjeros:files': (_request, context) => preview(context),
  async 'granjeros:pickFiles'(_request, context) {
    const paths = await context.desktop.pickFiles(say('pickFiles'), extensions);
    return paths.length === 0 ? null : adopt(paths, context);
  },
  async 'granjeros:forgetFiles'(_request, context) {
    await forgetFiles(context);
    return preview(context);
  },
  async 'granjeros:editCopy'(_request, context) {
    const parent = await context.desktop.pickFolder(say('pickFolder'));
    if (parent === null) {
      return null;
    }
    const { folder, paths } = await copyOurs(parent, context.folders.assets);
    const adopted = await adopt(paths, context);
    await context.desktop.show(folder);
    return adopted;
  },
};

/** The index of the field that a player last worked or bought, given their actions. */
function lastField(actions: readonly GranjerosAction[]): number {
  let [field, owned] = [0, 1];
  for (const action of actions) {
    if ('plots' in action) {
      const worked = action.plots.map((at) => at.field).filter((one) => one >= 0 && one < owned);
      field = worked.includes(field) ? field : (worked[0] ?? field);
    } else if (action.type === 'buy' && action.good === 'field') {
      field = owned++;
    } else if (action.type === 'sell') {
      owned--;
      field = Math.max(0, action.field < field || field === owned ? field - 1 : field);
    }
  }
  return field;
}

export const fieldHandlers: Handlers<typeof fieldChannels> = {
  'granjeros:lastFields'({ matchId }, { matchOf }) {
    const { header, timeline } = matchOf(granjeros, matchId).record;
    const actionsOf = (seat: number) =>
      timeline.played.filter((one) => seatOf(one.by) === seat).map(({ action }) => action);
    return header.seats.map((_, seat) => lastField(actionsOf(seat)));
  },
};
