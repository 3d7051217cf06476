import type { SeatRequest } from '../../shared/game/seat';
import type { matchChannels } from '../../shared/ipc/channels';
import { unwrap } from '../../shared/result';
import type { GameHost, Handlers } from '../game-host';
import { newSeed } from '../match/table';
import { checked } from './checked';
import type { Desk } from './desk';

export async function startGame(desk: Desk, host: GameHost, choices: { options: unknown; seats: SeatRequest[] }) {
  desk.checkMayPlay();
  const seed = newSeed();
  const { context } = desk;
  const options = checked(host.options, choices.options, 'match:start');
  const { data: setup, warnings } = await host.prepare(options, { ...context, seed });
  context.start(host.game, setup, choices.seats, seed);
  warnings.forEach(context.notice);
}

export const matchHandlers: Handlers<typeof matchChannels, Desk> = {
  'match:choices'({ game }, { table, preferences }) {
    const host = table.hostOf(game);
    const last = preferences.value.choices[game];
    return last && host.options.safeParse(last.options).success ? last : host.quickStart({});
  },

  async 'match:start'({ game, choices }, desk) {
    const host = desk.table.hostOf(game);
    await startGame(desk, host, choices ?? host.quickStart({}));
    if (choices) {
      // A ticket is as good as a password while it lasts, and is never stored.
      const seats = choices.seats.map((seat) => (seat.kind === 'person' && seat.ticket ? { kind: seat.kind } : seat));
      void desk.prefer({ choices: { ...desk.preferences.value.choices, [game]: { options: choices.options, seats } } });
    }
  },

  async 'match:resume'({ matchId }, desk) {
    desk.checkMayPlay();
    desk.table.resume(await desk.library.open(desk.owner, matchId));
  },

  'match:act': ({ matchId, revision, action }, { table }) => unwrap(table.live(matchId).act(revision, action)),
  'match:command': ({ matchId, revision, line }, { table }) => unwrap(table.live(matchId).command(revision, line)),
  'match:undo': ({ matchId, revision }, { table }) => unwrap(table.live(matchId).undo(revision)),
  'match:redo': ({ matchId, revision }, { table }) => unwrap(table.live(matchId).redo(revision)),
  'match:resign': ({ matchId, revision }, { table }) => unwrap(table.live(matchId).resign(revision)),

  'match:sync': async ({ matchId }, { table }) => ({ saved: await table.live(matchId).save.log.keep() }),

  'match:restart': ({ matchId }, { table, context }) => table.restart(matchId, context.reseat),

  'match:leave'({ matchId }, { table }) {
    if (table.match?.id === matchId) {
      void table.leave();
    }
  },
};
