import { claimFiles } from '#main/games/claim.ts';
import type { Opening } from '#main/games/service.ts';
import { isSaveFile, openSaveFile } from '#main/saves/exchange.ts';
import { itemAt } from '#shared/lists.ts';
import { Refused } from '#shared/result.ts';
import type { App } from './app';
import type { Connection } from './connection';
import { say } from './messages';
import { resumeGame } from './named-saves';

/** Starts or previews the game that these files hold, whether they came by dialog, by dropping or as arguments. */
export async function openFiles(
  app: App,
  connection: Connection,
  paths: readonly string[],
  opening: Opening = { choices: {}, atOnce: false },
): Promise<void> {
  app.checkMayPlay();
  const path = itemAt(paths, 0);
  const context = app.contextFor(connection);
  if (await isSaveFile(path)) {
    const { data: save, warnings } = await openSaveFile(app.library, path, context.owner, { once: true });
    await resumeGame(app, connection, save);
    warnings.forEach(context.notice);
    return;
  }
  const { game, reader, files } = await claimFiles(app.deps.services, paths, opening.choices, context.jobs);
  const { choices, forClass } = opening;
  const classGame = app.deps.services.find((service) => service.game.crowd && service.game.variantOf === game.id)?.game;
  if (forClass && !classGame) {
    throw new Refused(say('notForClass', { game: game.title }));
  }
  const opened = await reader.open(files, context, opening);
  if ('preview' in opened) {
    app.outbox.showPreview({ game: ((forClass && classGame) ?? game).id, id: opened.preview, choices, ...forClass });
    return;
  }
  await context.start('game' in opened.data ? opened.data.game : game, opened.data.setup, opened.data.seats);
  opened.warnings.forEach(context.notice);
}
