import type { App } from '#main/app/app.ts';
import type { Connection } from '#main/app/connection.ts';
import { boxed, serviceOf, type GameService, type Handlers } from '#main/games/service.ts';
import type { roomChannels } from '#shared/protocol/room.ts';
import { Refused } from '#shared/result.ts';
import type { Guest } from './guests';
import { say } from './messages';
import type { Room } from './room';
import type { SeatingPlan } from './seating-plan';
import { PlannedTable } from './tables';

interface HandlersDeps {
  readonly app: App;
  /** Throws `Refused` while none is open. */
  readonly room: Room;
  open(): Promise<void>;
  choose(service: GameService): Promise<void>;
  close(options: { forGood: boolean }): Promise<void>;
}

function seatingIn({ seating }: Room): SeatingPlan {
  if (!seating) {
    throw new Refused(say('noGame'), 'missing');
  }
  return seating;
}

function plannedIn({ table }: Room): PlannedTable {
  if (!(table instanceof PlannedTable)) {
    throw new Refused(say('noGame'), 'missing');
  }
  return table;
}

/** What the host can do to a room. */
export function roomHandlers(host: HandlersDeps): Handlers<typeof roomChannels, [Connection]> {
  const withGuest = (id: number, change: (guest: Guest, room: Room) => void) => {
    const { room } = host;
    change(room.guests.withId(id), room);
    room.refresh();
  };
  return {
    'room:open': () => host.open(),
    'room:close': () => host.close({ forGood: true }),
    'room:choose': ({ game }) => host.choose(serviceOf(boxed(host.app.deps.services), game)),

    'room:set'({ address, locked, friendlyNames }) {
      const { room } = host;
      const { settings } = room;
      if (address !== undefined && !room.view.addresses.some((ours) => ours.address === address)) {
        throw new Refused(say('noSuchAddress', { address }), 'missing');
      }
      settings.address = address ?? settings.address;
      settings.locked = locked ?? settings.locked;
      settings.friendlyNames = friendlyNames ?? settings.friendlyNames;
      room.refresh();
    },

    'room:resize'({ seats }) {
      const table = plannedIn(host.room);
      table.resize(seats);
      table.grows = false;
      host.room.plan(table);
    },

    'room:seat'({ seat, occupant }) {
      const { room } = host;
      seatingIn(room).occupy(seat, occupant);
      room.refresh();
    },

    'room:rename': ({ guest: id, name }) => withGuest(id, (guest, { guests }) => guests.rename(guest, name)),
    'room:remove': ({ guest: id }) => withGuest(id, (guest, room) => room.remove(guest)),
    'room:giveBack': ({ guest: id }) => withGuest(id, (guest, room) => seatingIn(room).giveBack(guest)),

    async 'room:start'(_, connection) {
      const table = plannedIn(host.room);
      const [vacant] = seatingIn(host.room).vacantSeats;
      if (vacant !== undefined) {
        throw new Refused(say('seatVacant', { seat: vacant + 1 }));
      }
      const { setup, seats, seed } = table.plan;
      await host.app.contextFor(connection).start(table.game, setup, seats, seed);
    },
  };
}
