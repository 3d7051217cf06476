import type { GameService } from '#main/games/service.ts';
import type { SeatRequest } from '#shared/contract/seat.ts';
import type { Occupant, TableView } from '#shared/protocol/room.ts';
import { Refused } from '#shared/result.ts';
import type { Guest, Guests } from './guests';
import { say } from './messages';
import { PlannedTable, type Table } from './tables';

// Which of a room's guests sits in which of its table's seats.

export function deviceSeats(table: Table | null): number[] {
  return table?.seats.flatMap(({ kind }, seat) => (kind === 'device' ? [seat] : [])) ?? [];
}

export function vacantSeats(table: Table, guests: Guests): number[] {
  return deviceSeats(table).filter((seat) => !guests.at(seat));
}

/** The seats of the next game: this table's, as far as that game has them, and at least two. */
export function seatsForNext(table: Table | null, guests: Guests, service: GameService): SeatRequest[] {
  const device = { kind: 'device' } as const;
  const computer = service.quickStart({}).seats.find(({ kind }) => kind === 'computer');
  const seats = (table?.seats ?? [{ kind: 'person' }]).slice(0, service.game.seats.most).map((seat) => {
    if (seat.kind === 'computer') {
      return computer ?? device;
    }
    // A seat that the keyboard took over still has its guest's name, and goes back to them.
    return guests.all.some(({ name }) => name === seat.name) ? device : seat;
  });
  return seats.length > 1 ? seats : [...seats, device];
}

/** Gives each of these guests a vacant seat, or a new one if the table grows, for as long as there is one. */
export function seatNewcomers(table: PlannedTable, guests: Guests, newcomers: readonly Guest[]): void {
  for (const guest of newcomers) {
    if (table.grows && vacantSeats(table, guests).length === 0 && table.seats.length < table.game.seats.most) {
      table.resize(table.seats.length + 1);
    }
    guest.seat = vacantSeats(table, guests)[0] ?? null;
  }
}

/** A guest who already has another seat changes places with whoever has this one. */
export function occupy(table: Table, guests: Guests, seat: number, occupant: Occupant): void {
  if (seat >= table.seats.length) {
    throw new Refused(say('noSuchSeat', { seat: seat + 1 }), 'missing');
  }
  const guest = occupant.kind === 'device' && occupant.guest !== null ? guests.withId(occupant.guest) : null;
  const request: SeatRequest =
    occupant.kind === 'computer'
      ? occupant
      : { kind: occupant.kind === 'keyboard' ? 'person' : 'device', name: guest?.name };
  table.set(seat, request);
  const displaced = guests.at(seat);
  if (displaced) {
    displaced.seat = guest?.seat ?? null;
  }
  if (guest) {
    Object.assign(guest, { seat, claims: null });
  }
}

/** Unseats guests whose seat is no longer a device's, and gives each device's seat its guest's name. */
export function settleSeats(table: Table, guests: Guests): void {
  const seats = deviceSeats(table);
  guests.all.filter(({ seat }) => seat !== null && !seats.includes(seat)).forEach((guest) => (guest.seat = null));
  for (const seat of seats.filter((each) => !table.isFixed(each))) {
    const name = guests.at(seat)?.name;
    // In a game in play, a seat that has been left keeps its name.
    if (name === undefined ? table instanceof PlannedTable : name !== table.nameOf(seat)) {
      table.set(seat, { kind: 'device', name });
    }
  }
}

export function tableView(table: Table, guests: Guests): TableView {
  const { game, says, seats } = table;
  const occupantOf = (request: SeatRequest, seat: number): Occupant => {
    if (request.kind === 'device') {
      return { kind: 'device', guest: guests.at(seat)?.id ?? null };
    }
    return request.kind === 'person' ? { kind: 'keyboard' } : request;
  };
  return {
    game: game.id,
    started: !(table instanceof PlannedTable),
    says,
    levels: game.levels,
    ...game.seats,
    seats: seats.map((request, seat) => ({
      name: table.nameOf(seat),
      occupant: occupantOf(request, seat),
      fixed: table.isFixed(seat),
    })),
  };
}
