import { randomUUID } from 'node:crypto';
import type { Seat, SeatRequest } from '../../shared/game/seat';
import type { PublicPlayer } from '../../shared/ipc/session';
import { Refused } from '../../shared/result';
import { guestId } from '../folders';
import { say } from './messages';
import { nameKey, type Registry } from './registry';

/** Decides who gets each seat's result. A message can only show a ticket, which a password earned. */
export class Seating {
  private readonly tickets = new Map<string, string>();

  constructor(private readonly registry: Registry) {}

  async ticketFor(player: string, password: string): Promise<string> {
    await this.registry.verify(player, password);
    const ticket = randomUUID();
    this.tickets.set(ticket, player);
    return ticket;
  }

  forgetTickets(): void {
    this.tickets.clear();
  }

  /** A player takes the first person's seat that has no ticket and no other name; a guest, the first with no ticket. */
  seat(requests: readonly SeatRequest[], starter: PublicPlayer | null): Seat[] {
    const own = requests.findIndex(
      (seat) =>
        seat.kind === 'person' &&
        !seat.ticket &&
        (!starter || nameKey(seat.name ?? starter.name) === nameKey(starter.name)),
    );
    const seated = new Set<string>();
    return requests.map((request, index) => {
      if (request.kind === 'computer') {
        return request;
      }
      const player = request.ticket ? this.holderOf(request.ticket, index) : index === own ? starter : null;
      if (!player) {
        return { kind: 'person', name: request.name, player: index === own ? guestId : undefined };
      }
      if (seated.has(player.id)) {
        throw new Refused(say('seatedTwice', { name: player.name }));
      }
      seated.add(player.id);
      return { kind: 'person', name: player.name, player: player.id };
    });
  }

  /** Those in these seats who must give their password before a rematch counts for them. */
  lockedOut(seats: readonly Seat[], starter: PublicPlayer | null): PublicPlayer[] {
    const signedIn = new Set([starter?.id, ...this.tickets.values()]);
    return seats
      .flatMap((seat) => (seat.kind === 'person' && this.registry.find(seat.player ?? null)) || [])
      .filter(({ id, hasPassword }) => hasPassword && !signedIn.has(id));
  }

  /** The seats of a rematch: the starter has their own, and a player who is locked out keeps only their name. */
  again(seats: readonly Seat[], starter: PublicPlayer | null): Seat[] {
    const players = seats.map((seat) => (seat.kind === 'person' ? (seat.player ?? '') : null));
    // A game that was a guest's has the guest's seat, and one opened from a file has nobody's.
    const namesake = seats.findIndex(
      (seat) => starter && seat.kind === 'person' && !seat.player && nameKey(seat.name ?? '') === nameKey(starter.name),
    );
    const own = [
      players.indexOf(starter?.id ?? guestId),
      players.indexOf(guestId),
      ...(players.some(Boolean) ? [] : [namesake, players.indexOf('')]),
    ].find((at) => at !== -1);
    const lockedOut = new Set(this.lockedOut(seats, starter).map(({ id }) => id));
    return seats.map((seat, index) => {
      if (seat.kind === 'computer') {
        return seat;
      }
      if (index === own) {
        return { kind: 'person', name: starter?.name ?? seat.name, player: starter?.id ?? guestId };
      }
      const player = this.registry.find(seat.player ?? null);
      return player && !lockedOut.has(player.id)
        ? { kind: 'person', name: player.name, player: player.id }
        : { kind: 'person', name: seat.name };
    });
  }

  private holderOf(ticket: string, seat: number): PublicPlayer {
    const player = this.registry.find(this.tickets.get(ticket) ?? null);
    if (!player) {
      throw new Refused(say('staleTicket', { seat: seat + 1 }));
    }
    return player;
  }
}
