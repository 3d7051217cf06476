import type { GameService, Handlers } from '#main/games/service.ts';
import { ownerOf } from '#main/players/games-of.ts';
import type { matchChannels } from '#shared/protocol/channels.ts';
import { unwrap } from '#shared/result.ts';
import type { App } from './app';
import { boxOf, lastChoices, rememberChoices, type Choices } from './boxes';
import { checked } from './checked';
import { newSeed } from './matches';
import { resumeGame, saveByName } from './named-saves';

export async function startGame(app: App, service: GameService, choices: Choices) {
  app.checkMayPlay();
  const seed = newSeed();
  const { context } = app;
  const options = checked(service.options, choices.options, 'match:start');
  const { data: setup, warnings } = await service.prepare(options, { ...context, seed });
  await context.start(service.game, setup, choices.seats, seed);
  warnings.forEach(context.notice);
}

export const matchHandlers: Handlers<typeof matchChannels, App> = {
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

  async 'match:start'({ game, choices }, app) {
    const service = app.matches.serviceOf(game);
    await startGame(app, service, choices ?? (await boxOf(app, service)));
    if (choices) {
      void rememberChoices(app, game, choices);
    }
  },

  async 'match:resume'({ matchId }, app) {
    app.checkMayPlay();
    await resumeGame(app, await app.library.open(await ownerOf(app, app.owner, matchId), matchId));
  },

  'match:act': ({ matchId, revision, action }, { matches }) => unwrap(matches.live(matchId).act(revision, action)),
  'match:command': ({ matchId, revision, line }, { matches }) => unwrap(matches.live(matchId).command(revision, line)),
  'match:undo': ({ matchId, revision }, { matches }) => unwrap(matches.live(matchId).undo(revision)),
  'match:redo': ({ matchId, revision }, { matches }) => unwrap(matches.live(matchId).redo(revision)),
  'match:resign': ({ matchId, revision, seat }, { matches }) => unwrap(matches.live(matchId).resign(revision, seat)),

  'match:sync': async ({ matchId }, { matches }) => ({ saved: await matches.live(matchId).save.log.keep() }),

  'match:save': async ({ matchId, name }, app) => ({ saved: await saveByName(app, matchId, name) }),

  'match:lockedOut': ({ matchId }, { matches, seating, player }) =>
    seating.lockedOut(matches.live(matchId).record.header.seats, player),

  'match:restart': ({ matchId }, app) => app.matches.restart(matchId, (seats) => app.seating.again(seats, app.player)),

  'match:leave'({ matchId }, { matches }) {
    if (matches.match?.id === matchId) {
      void matches.leave();
    }
  },
};
