import type { GameHost, Handlers } from '#main/games/service.ts';
import { ownerOf } from '#main/players/games-of.ts';
import type { matchChannels } from '#shared/protocol/channels.ts';
import { unwrap } from '#shared/result.ts';
import type { Desk } from './app';
import { boxOf, lastChoices, rememberChoices, type Choices } from './boxes';
import { checked } from './checked';
import { newSeed } from './matches';
import { resumeGame, saveByName } from './named-saves';

export async function startGame(desk: Desk, host: GameHost, choices: Choices) {
  desk.checkMayPlay();
  const seed = newSeed();
  const { context } = desk;
  const options = checked(host.options, choices.options, 'match:start');
  const { data: setup, warnings } = await host.prepare(options, { ...context, seed });
  await context.start(host.game, setup, choices.seats, seed);
  warnings.forEach(context.notice);
}

export const matchHandlers: Handlers<typeof matchChannels, Desk> = {
  'match:choices'({ game }, desk) {
    const { options, seats } = lastChoices(desk, desk.table.hostOf(game));
    return { options, seats };
  },

  'match:boxes': (_, desk) =>
    Promise.all(
      desk.needs.hosts.map(async (host) => {
        const { says, lockedOut } = await boxOf(desk, host);
        return { game: host.game.id, says, lockedOut };
      }),
    ),

  async 'match:start'({ game, choices }, desk) {
    const host = desk.table.hostOf(game);
    await startGame(desk, host, choices ?? (await boxOf(desk, host)));
    if (choices) {
      void rememberChoices(desk, game, choices);
    }
  },

  async 'match:resume'({ matchId }, desk) {
    desk.checkMayPlay();
    await resumeGame(desk, await desk.library.open(await ownerOf(desk, desk.owner, matchId), matchId));
  },

  'match:act': ({ matchId, revision, action }, { table }) => unwrap(table.live(matchId).act(revision, action)),
  'match:command': ({ matchId, revision, line }, { table }) => unwrap(table.live(matchId).command(revision, line)),
  'match:undo': ({ matchId, revision }, { table }) => unwrap(table.live(matchId).undo(revision)),
  'match:redo': ({ matchId, revision }, { table }) => unwrap(table.live(matchId).redo(revision)),
  'match:resign': ({ matchId, revision, seat }, { table }) => unwrap(table.live(matchId).resign(revision, seat)),

  'match:sync': async ({ matchId }, { table }) => ({ saved: await table.live(matchId).save.log.keep() }),

  'match:save': async ({ matchId, name }, desk) => ({ saved: await saveByName(desk, matchId, name) }),

  'match:lockedOut': ({ matchId }, { table, seating, player }) =>
    seating.lockedOut(table.live(matchId).record.header.seats, player),

  'match:restart': ({ matchId }, desk) =>
    desk.table.restart(matchId, (seats) => desk.seating.again(seats, desk.player)),

  'match:leave'({ matchId }, { table }) {
    if (table.match?.id === matchId) {
      void table.leave();
    }
  },
};
