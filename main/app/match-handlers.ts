import { newSeed, type GameService, type Handlers } from '#main/games/service.ts';
import { ownerOf } from '#main/players/games-of.ts';
import type { matchChannels } from '#shared/protocol/channels.ts';
import type { App } from './app';
import { boxOf, lastChoices, rememberChoices, type Choices } from './boxes';
import { checked, type Connection } from './connection';
import { resumeGame, saveByName } from './named-saves';

export async function startGame(app: App, connection: Connection, service: GameService, choices: Choices) {
  app.checkMayPlay();
  const seed = newSeed();
  const context = app.contextFor(connection);
  const options = checked(service.options, choices.options, 'match:start');
  const { data: setup, warnings } = await service.prepare(options, { ...context, seed });
  await context.start(service.game, setup, choices.seats, seed);
  warnings.forEach(context.notice);
}

export const matchHandlers: Handlers<typeof matchChannels, [App, Connection]> = {
  'match:choices'({ game }, app) {
    const { options, seats } = lastChoices(app, app.matches.serviceOf(game));
    return { options, seats };
  },

  'match:boxes': (_, app) =>
    Promise.all(
      app.deps.services.map(async (service) => {
        const { says, lockedOut } = await boxOf(app, service);
        return { game: service.game.id, says, lockedOut };
      }),
    ),

  async 'match:start'({ game, choices }, app, connection) {
    const service = app.matches.serviceOf(game);
    await startGame(app, connection, service, choices ?? (await boxOf(app, service)));
    if (choices) {
      void rememberChoices(app, game, choices);
    }
  },

  async 'match:resume'({ matchId }, app, connection) {
    app.checkMayPlay();
    await resumeGame(app, connection, await app.library.open(await ownerOf(app, app.owner, matchId), matchId));
  },

  'match:sync': async ({ matchId }, _app, connection) => ({
    saved: await connection.matchWithId(matchId).save.log.keep(),
  }),

  'match:save': async ({ matchId, name }, app, connection) => ({
    saved: await saveByName(app, connection, matchId, name),
  }),

  'match:lockedOut': ({ matchId }, { seating, player }, connection) =>
    seating.lockedOut(connection.matchWithId(matchId).record.header.seats, player),

  'match:restart': ({ matchId }, app, connection) =>
    app.matches.restart(connection.matchWithId(matchId), (seats) => app.seating.again(seats, app.player)),
};
