import type { GameHost } from '#main/games/service.ts';
import type { SeatRequest } from '#shared/contract/seat.ts';
import type { PublicPlayer } from '#shared/protocol/session.ts';
import { Refused } from '#shared/result.ts';
import type { Value } from '#shared/words/message.ts';
import type { Desk } from './app';
import { say } from './messages';

export interface Choices {
  readonly options: unknown;
  readonly seats: SeatRequest[];
}

interface Offer extends Choices {
  /** Those who must give their password again before the game counts for them. */
  readonly lockedOut: PublicPlayer[];
}

function defaults(host: GameHost): Offer {
  return { ...host.quickStart({}), lockedOut: [] };
}

/** The choices last made for a game, or else its defaults. */
export function lastChoices({ preferences, registry, seating }: Desk, host: GameHost): Offer {
  const last = preferences.value.choices[host.game.id];
  const options = last && host.options.safeParse(last.options);
  if (!last || !options?.success) {
    return defaults(host);
  }
  const rivals = last.players?.map((id) => registry.find(id)) ?? [];
  const seats = last.seats.map((seat, index) => {
    const rival = rivals[index];
    return rival ? seating.seatAgain(rival) : seat;
  });
  const lockedOut = rivals.flatMap((rival) => (rival && seating.mustSignIn(rival) ? [rival] : []));
  return { options: options.data, seats, lockedOut };
}

/** A ticket is as good as a password while it lasts, so what is stored is whose it was. */
export function rememberChoices(desk: Desk, game: string, choices: Choices): Promise<void> {
  const players = choices.seats.map((seat) => (seat.kind === 'person' ? desk.seating.playerOf(seat.ticket) : null));
  const seats = choices.seats.map((seat) => (seat.kind === 'person' && seat.ticket ? { kind: seat.kind } : seat));
  const last = { options: choices.options, seats, players };
  return desk.prefer({ choices: { ...desk.preferences.value.choices, [game]: last } });
}

function company({ game }: GameHost, seats: readonly SeatRequest[]): Value[] {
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

/** What one click on a game's box starts: the last choices if they can still be played, and else the defaults. */
export async function boxOf(desk: Desk, host: GameHost): Promise<Offer & { says: Value[] }> {
  const offer = async ({ options, seats, lockedOut }: Offer) => {
    const box = await host.forBox(options, desk.context);
    return { options: box.options, seats, lockedOut, says: [...box.says, ...company(host, seats)] };
  };
  try {
    return await offer(lastChoices(desk, host));
  } catch (error) {
    if (!(error instanceof Refused)) {
      throw error;
    }
    return offer(defaults(host));
  }
}
