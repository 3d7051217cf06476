import fs from 'node:fs/promises';
import { measureFiles } from '#main/files/measure.ts';
import type { Handlers } from '#main/games/service.ts';
import { replayFrame } from '#main/match/snapshot.ts';
import { listedGames, ownerOf } from '#main/players/games-of.ts';
import { say as sayPlayers } from '#main/players/messages.ts';
import { exported } from '#main/saves/exchange.ts';
import type { GameRecord } from '#main/saves/game-record.ts';
import { saveExtension } from '#main/saves/journal-format.ts';
import { say } from '#main/saves/messages.ts';
import type { Save } from '#main/saves/save.ts';
import { creditsOf, itemFor } from '#main/saves/summary.ts';
import { picturesFolder } from '#main/storage/folders.ts';
import type { libraryChannels } from '#shared/protocol/channels.ts';
import { Refused } from '#shared/result.ts';
import { safeFileName } from '#shared/text/file-name.ts';
import { translate } from '#shared/words/translate.ts';
import type { Desk } from './app';
import { filterOf, matchesSearch } from './library-search';
import { nameGame } from './named-saves';

export function exportName({ name, game, updated }: GameRecord, desk: Desk): string {
  return safeFileName(
    name ?? `${translate(game.title, desk.language)} ${new Date(updated).toISOString().slice(0, 10)}`,
  );
}

/** Its results reach their ledgers first: once the save is gone, nothing could give them again. */
async function deleteSave(desk: Desk, save: Save, pictures: boolean): Promise<void> {
  const first = async () => {
    await (desk.table.match?.save === save && desk.table.leave());
    desk.table.abandon(save);
    if (!(await desk.results.credit(creditsOf(save.record)))) {
      throw new Refused(sayPlayers('resultNotKept'));
    }
  };
  const { context } = desk;
  await desk.library.remove(save, { pictures, first });
  await desk.table.hostOf(save.record.game.id).forget?.(save.record.header.id, context);
}

export function deleteGame(desk: Desk, owner: string, id: string, pictures: boolean): Promise<void> {
  return desk.library.use(owner, id, (save) => deleteSave(desk, save, pictures));
}

/** Works on a game of the player's library, which may be one that another started. */
async function useListed<T>(desk: Desk, id: string, work: (save: Save) => T | Promise<T>): Promise<T> {
  return desk.library.use(await ownerOf(desk, desk.owner, id), id, work);
}

/** The save last replayed, so that scrubbing does not read its journal again for each frame. */
const replaying = new WeakMap<Desk, { owner: string; record: GameRecord }>();

export const libraryHandlers: Handlers<typeof libraryChannels, Desk> = {
  async 'library:list'({ game, only, search, offset, limit }, desk) {
    const { owner, language, table } = desk;
    replaying.delete(desk);
    const items = (await listedGames(desk, owner))
      .map((card) => itemFor(card, owner))
      .filter((item) => (game ?? item.game) === item.game && (!only || only === filterOf(item)))
      .filter((item) => !search || matchesSearch(item, table.hostOf(item.game).game.title, search, language));
    return { items: items.slice(offset, offset + limit), total: items.length };
  },

  'library:name': ({ matchId, name }, desk) =>
    desk.library.use(desk.owner, matchId, async (save) => ({ saved: await nameGame(desk, save, name) })),

  async 'library:replay'({ matchId, step }, desk) {
    const { owner } = desk;
    const last = replaying.get(desk);
    const again = step > 0 && last?.owner === owner && last.record.header.id === matchId;
    const record = again ? last.record : await useListed(desk, matchId, (save) => save.record);
    replaying.set(desk, { owner, record });
    const steps = record.timeline.step;
    return { frame: replayFrame(record, Math.min(step, steps)), steps };
  },

  'library:export': ({ matchId }, desk) =>
    useListed(desk, matchId, async (save) => ({
      exported: await desk.needs.desktop.saveFile(`${exportName(save.record, desk)}.${saveExtension}`, exported(save)),
    })),

  async 'library:pictures'({ matchId }, desk) {
    if (!(await desk.library.has(desk.owner, matchId))) {
      throw new Refused(say('noSuchSave'));
    }
    const folder = picturesFolder(desk.disk.home, matchId);
    return measureFiles(folder, await fs.readdir(folder).catch(() => []));
  },

  'library:delete': ({ matchId, pictures }, desk) => deleteGame(desk, desk.owner, matchId, pictures),
};
