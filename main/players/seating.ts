import { randomUUID } from 'node:crypto';
import { guestId } from '#main/storage/folders.ts';
import { noPass, type Seat, type SeatRequest } from '#shared/contract/seat.ts';
import type { PublicPlayer } from '#shared/protocol/session.ts';
import { Refused } from '#shared/result.ts';
import { say } from './messages';
import { nameKey, type PlayerStore } from './player-store';

/** Decides who gets each seat's result. A request cannot name a player: it shows a ticket, given for their password. */
export class Seating {
  private readonly tickets = new Map<string, string>();

  constructor(private readonly playerStore: PlayerStore) {}

  async ticketFor(player: string, password: string): Promise<string> {
    await this.playerStore.verify(player, password);
    return this.issue(player);
  }

  /** Who a ticket was given to; null if it is no longer good. */
  playerOf(ticket: string | undefined): string | null {
    return this.tickets.get(ticket ?? '') ?? null;
  }

  /** The seat of a player who sat before. It has no ticket if they must give their password again. */
  seatAgain(player: PublicPlayer): SeatRequest {
    const ticket = this.ticketOf(player) ?? (player.hasPassword ? undefined : this.issue(player.id));
    return { kind: 'person', name: player.name, ticket };
  }

  mustSignIn(player: PublicPlayer): boolean {
    return player.hasPassword && this.ticketOf(player) === undefined;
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
      if (request.kind === 'device') {
        return { kind: 'person', name: request.name, pass: request.pass ?? noPass };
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
    return this.sitters(seats).flatMap((player) =>
      player && player.id !== starter?.id && this.mustSignIn(player) ? [player] : [],
    );
  }

  /** The seats of a rematch: the starter has their own, and a player who is locked out keeps only their name. */
  again(seats: readonly Seat[], starter: PublicPlayer | null): Seat[] {
    const players = seats.map((seat) => (seat.kind === 'person' && !seat.pass ? (seat.player ?? '') : null));
    // A game that was a guest's has the guest's seat, and one opened from a file has nobody's.
    const namesake = seats.findIndex(
      (seat) =>
        starter &&
        seat.kind === 'person' &&
        !seat.player &&
        !seat.pass &&
        nameKey(seat.name ?? '') === nameKey(starter.name),
    );
    const own = [
      players.indexOf(starter?.id ?? guestId),
      players.indexOf(guestId),
      ...(players.some(Boolean) ? [] : [namesake, players.indexOf('')]),
    ].find((at) => at !== -1);
    const sitters = this.sitters(seats);
    return seats.map((seat, index) => {
      if (seat.kind === 'computer' || seat.pass) {
        return seat;
      }
      if (index === own) {
        return { kind: 'person', name: starter?.name ?? seat.name, player: starter?.id ?? guestId };
      }
      const player = sitters[index];
      return player && player.id !== starter?.id && !this.mustSignIn(player)
        ? { kind: 'person', name: player.name, player: player.id }
        : { kind: 'person', name: seat.name };
    });
  }

  /** A match's seats as a new game would ask for them, so that it counts for the same players. */
  requests(seats: readonly Seat[], starter: PublicPlayer | null): SeatRequest[] {
    return seats.map((seat) => {
      if (seat.kind === 'computer') {
        return seat;
      }
      if (seat.pass) {
        return { kind: 'device', name: seat.name, pass: seat.pass };
      }
      const player = this.playerStore.find(seat.player ?? null);
      if (!player) {
        return { kind: 'person', name: seat.name };
      }
      return player.id === starter?.id ? { kind: 'person' } : this.seatAgain(player);
    });
  }

  /**
   * The registered player at each seat. One who played without giving their password is known by their name, so that
   * they are asked again. A name alone never stands for a player with no password, who would get a stranger's results.
   */
  private sitters(seats: readonly Seat[]): (PublicPlayer | null)[] {
    const unseated = this.playerStore.players.filter(
      ({ id, hasPassword }) => hasPassword && !seats.some((seat) => seat.kind === 'person' && seat.player === id),
    );
    const names = seats.map((seat) =>
      seat.kind === 'person' && !seat.player && !seat.pass ? nameKey(seat.name ?? '') : null,
    );
    return seats.map((seat, index) =>
      seat.kind === 'person' && seat.player
        ? this.playerStore.find(seat.player)
        : (unseated.find(({ name }) => names.indexOf(nameKey(name)) === index) ?? null),
    );
  }

  private issue(player: string): string {
    const ticket = randomUUID();
    this.tickets.set(ticket, player);
    return ticket;
  }

  private ticketOf({ id }: PublicPlayer): string | undefined {
    return [...this.tickets].find(([, player]) => player === id)?.[0];
  }

  private holderOf(ticket: string, seat: number): PublicPlayer {
    const player = this.playerStore.find(this.playerOf(ticket));
    if (!player) {
      throw new Refused(say('staleTicket', { seat: seat + 1 }));
    }
    return player;
  }
}
