import type { GameService } from '#main/games/service.ts';
import type { SeatRequest } from '#shared/contract/seat.ts';
import type { PublicPlayer } from '#shared/protocol/session.ts';
import { Refused } from '#shared/result.ts';
import type { Value } from '#shared/words/message.ts';
import type { App } from './app';
import { say } from './messages';

export interface Choices {
  readonly options: unknown;
  readonly seats: readonly SeatRequest[];
}

interface Offer extends Choices {
  /** Those who must give their password again before the game counts for them. */
  readonly lockedOut: PublicPlayer[];
}

function defaults(service: GameService): Offer {
  return { ...service.quickStart(service.suggests ?? {}), lockedOut: [] };
}

/** The choices last made for a game, or else its defaults. */
export function lastChoices({ preferences, playerStore, seating }: App, service: GameService): Offer {
  const last = preferences.value.choices[service.game.id];
  const options = last && service.options.safeParse(last.options);
  if (!last || !options?.success) {
    return defaults(service);
  }
  const rivals = last.players?.map((id) => playerStore.find(id)) ?? [];
  const seats = last.seats.map((seat, index) => {
    const rival = rivals[index];
    return rival ? seating.seatAgain(rival) : seat;
  });
  const lockedOut = rivals.flatMap((rival) => (rival && seating.mustSignIn(rival) ? [rival] : []));
  return { options: options.data, seats, lockedOut };
}

/** Stores a seated player's id and not their ticket, which would let anyone play as them. Nor is a guest's name stored. */
export function rememberChoices(app: App, game: string, choices: Choices): Promise<void> {
  const players = choices.seats.map((seat) => (seat.kind === 'person' ? app.seating.playerOf(seat.ticket) : null));
  const seats = choices.seats.map((seat) =>
    seat.kind === 'device' || (seat.kind === 'person' && seat.ticket) ? { kind: seat.kind } : seat,
  );
  const last = { options: choices.options, seats, players };
  return app.prefer({ choices: { ...app.preferences.value.choices, [game]: last } });
}

function company({ game }: GameService, seats: readonly SeatRequest[]): Value[] {
  const levels = seats.flatMap((seat) => (seat.kind === 'computer' ? [game.levels[seat.level] ?? seat.level] : []));
  const people = seats.length - levels.length;
  const [level] = levels;
  if (people === 1 && levels.length === 1 && level) {
    return [say('againstComputer', { level })];
  }
  if (game.seats.most === 1) {
    return [];
  }
  if (levels.length > 0) {
    return [say(people > 0 ? 'peopleAndComputers' : 'computersOnly', { people, computers: levels.length })];
  }
  const [first, second] = seats.map((seat) => (seat.kind === 'person' ? seat.name : undefined));
  const rival = people === 2 && first === undefined ? second : undefined;
  return [rival === undefined ? say('people', { people }) : say('againstPerson', { name: rival })];
}

const inRoom = (seats: readonly SeatRequest[]) =>
  seats.some(({ kind }) => kind === 'device') ? [say('opensRoom')] : [];

/** What one click on a game's box starts: the last choices if they can still be played, and else the defaults. */
export async function boxOf(app: App, service: GameService): Promise<Offer & { says: Value[] }> {
  const offer = async ({ options, seats, lockedOut }: Offer) => {
    const box = await service.forBox(options, app.context);
    return {
      options: box.options,
      seats,
      lockedOut,
      says: [...box.says, ...company(service, seats), ...inRoom(seats)],
    };
  };
  try {
    return await offer(lastChoices(app, service));
  } catch (error) {
    if (!(error instanceof Refused)) {
      throw error;
    }
    return offer(defaults(service));
  }
}
