import fs from 'node:fs/promises';
import type { Handlers } from '#main/games/service.ts';
import { say } from '#main/players/messages.ts';
import { playerFolder } from '#main/storage/folders.ts';
import { statisticsOf } from '#shared/players/statistics.ts';
import type { playerChannels } from '#shared/protocol/channels.ts';
import type { PublicPlayer } from '#shared/protocol/session.ts';
import { Refused } from '#shared/result.ts';
import type { Desk } from './app';
import { exportPlayer } from './export-player';
import { deleteGame } from './library-handlers';
import { takeOver } from './take-over';

function signedIn(desk: Desk): PublicPlayer {
  if (!desk.player) {
    throw new Refused(say('signInFirst'));
  }
  return desk.player;
}

/** A field left empty must not pass for the choice to have no password. */
function newPassword(typed: string): string {
  if (typed === '') {
    throw new Refused(say('noNewPassword'));
  }
  return typed;
}

async function ledgerOf(desk: Desk) {
  const { owner } = desk;
  await desk.counted();
  return desk.results.ledgerOf(owner);
}

export const playerHandlers: Handlers<typeof playerChannels, Desk> = {
  'players:list': (_, { registry }) => registry.players,

  async 'players:register'({ name, password }, desk) {
    const { player, recoveryCode } = await desk.registry.register(name, password);
    const inHand = desk.player ? null : desk.table.match?.save;
    await desk.become(player.id);
    if (inHand) {
      await takeOver(desk, inHand, player);
    }
    return { recoveryCode };
  },

  async 'players:signIn'({ player, password }, desk) {
    await desk.registry.verify(player, password);
    await desk.become(player);
  },

  'players:sit': async ({ player, password }, { seating }) => ({ ticket: await seating.ticketFor(player, password) }),

  'players:signOut': (_, desk) => desk.become(null),

  async 'players:recover'({ player, code, next }, desk) {
    const recoveryCode = await desk.registry.recover(player, code, newPassword(next));
    await desk.become(player);
    return { recoveryCode };
  },

  async 'players:rename'({ name }, desk) {
    await desk.registry.rename(signedIn(desk).id, name);
    desk.announce();
  },

  async 'players:password'({ current, next }, desk) {
    const recoveryCode = await desk.registry.changePassword(signedIn(desk).id, current, newPassword(next));
    desk.announce();
    return { recoveryCode };
  },

  async 'players:removePassword'({ current }, desk) {
    await desk.registry.changePassword(signedIn(desk).id, current, '');
    desk.announce();
  },

  'players:export': async (_, desk) => ({ exported: await exportPlayer(desk, signedIn(desk), await ledgerOf(desk)) }),

  async 'players:delete'({ password }, desk) {
    const { id } = await desk.registry.verify(signedIn(desk).id, password);
    await desk.become(null);
    for (const { item } of await desk.library.cards(id)) {
      await deleteGame(desk, id, item.id, true);
    }
    await desk.counted();
    await desk.disk.flush();
    // The folder goes first: left alone, it would bring its player back.
    await fs.rm(playerFolder(desk.disk.home, id), { recursive: true, force: true, maxRetries: 3 });
    await desk.registry.remove(id);
    desk.announce();
  },

  async 'statistics:get'(_, desk) {
    const { tallies } = await ledgerOf(desk);
    return desk.library.games.map((game) => statisticsOf(game, tallies));
  },

  async 'statistics:reset'({ game }, desk) {
    await (await ledgerOf(desk)).reset(game === null ? null : desk.table.hostOf(game).game.id);
  },
};
