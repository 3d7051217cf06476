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
import { playerResultsOf, itemFor } from '#main/saves/summary.ts';
import { picturesFolder } from '#main/storage/folders.ts';
import type { libraryChannels } from '#shared/protocol/channels.ts';
import { Refused } from '#shared/result.ts';
import { safeFileName } from '#shared/text/file-name.ts';
import { translate } from '#shared/words/translate.ts';
import type { App } from './app';
import type { Connection } from './connection';
import { filterOf, matchesSearch } from './library-search';
import { nameGame } from './named-saves';

export function exportName({ name, game, updated }: GameRecord, app: App): string {
  return safeFileName(name ?? `${translate(game.title, app.language)} ${new Date(updated).toISOString().slice(0, 10)}`);
}

/** Its results reach their ledgers first: once the save is gone, nothing could give them again. */
async function deleteSave(app: App, save: Save, pictures: boolean): Promise<void> {
  const first = async () => {
    const match = app.matches.playing(save);
    await (match && app.matches.close(match));
    app.matches.abandon(save);
    if (!(await app.results.record(playerResultsOf(save.record)))) {
      throw new Refused(sayPlayers('resultNotKept'));
    }
  };
  const { context } = app;
  await app.library.remove(save, { pictures, first });
  await app.matches.serviceOf(save.record.game.id).forget?.(save.record.header.id, context);
}

export function deleteGame(app: App, owner: string, id: string, pictures: boolean): Promise<void> {
  return app.library.use(owner, id, (save) => deleteSave(app, save, pictures));
}

/** Works on a game of the player's library, which may be one that another started. */
async function useListed<T>(app: App, id: string, work: (save: Save) => T | Promise<T>): Promise<T> {
  return app.library.use(await ownerOf(app, app.owner, id), id, work);
}

/** The save last replayed, so that scrubbing does not read its journal again for each frame. */
const replaying = new WeakMap<App, { owner: string; record: GameRecord }>();

export const libraryHandlers: Handlers<typeof libraryChannels, [App, Connection]> = {
  async 'library:list'({ game, only, search, offset, limit }, app) {
    const { owner, language, matches } = app;
    replaying.delete(app);
    const items = (await listedGames(app, owner))
      .map((summary) => itemFor(summary, owner))
      .filter((item) => (game ?? item.game) === item.game && (!only || only === filterOf(item)))
      .filter((item) => !search || matchesSearch(item, matches.serviceOf(item.game).game.title, search, language));
    return { items: items.slice(offset, offset + limit), total: items.length };
  },

  'library:name': ({ matchId, name }, app) =>
    app.library.use(app.owner, matchId, async (save) => ({ saved: await nameGame(app, save, name) })),

  async 'library:replay'({ matchId, step }, app) {
    const { owner } = app;
    const last = replaying.get(app);
    const again = step > 0 && last?.owner === owner && last.record.header.id === matchId;
    const record = again ? last.record : await useListed(app, matchId, (save) => save.record);
    replaying.set(app, { owner, record });
    const steps = record.timeline.step;
    return { frame: replayFrame(record, Math.min(step, steps)), steps };
  },

  'library:export': ({ matchId }, app) =>
    useListed(app, matchId, async (save) => ({
      exported: await app.deps.desktop.saveFile(`${exportName(save.record, app)}.${saveExtension}`, exported(save)),
    })),

  async 'library:pictures'({ matchId }, app) {
    if (!(await app.library.has(app.owner, matchId))) {
      throw new Refused(say('noSuchSave'), 'missing');
    }
    const folder = picturesFolder(app.disk.home, matchId);
    return measureFiles(folder, await fs.readdir(folder).catch(() => []));
  },

  'library:delete': ({ matchId, pictures }, app) => deleteGame(app, app.owner, matchId, pictures),
};
