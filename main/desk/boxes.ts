import type { SeatRequest } from '../../shared/game/seat';
import type { PublicPlayer } from '../../shared/ipc/session';
import { Refused } from '../../shared/result';
import type { Value } from '../../shared/words/message';
import type { GameHost } from '../game-host';
import type { Desk } from './desk';
import { say } from './messages';

export interface Choices {
  readonly options: unknown;
  readonly seats: SeatRequest[];
}

/** By seat, the registered players who signed in for the last game of this kind that was set up. */
function lastPlayers({ preferences, registry }: Desk, { game }: GameHost): (PublicPlayer | null)[] {
  return preferences.value.choices[game.id]?.players?.map((id) => registry.find(id)) ?? [];
}

/** The choices last made for a game, or else its defaults. */
export function lastChoices(desk: Desk, host: GameHost): Choices {
  const last = desk.preferences.value.choices[host.game.id];
  const options = last && host.options.safeParse(last.options);
  if (!last || !options?.success) {
    return host.quickStart({});
  }
  const players = lastPlayers(desk, host);
  const seats = last.seats.map((seat, index) => {
    const player = players[index];
    return player ? desk.seating.seatAgain(player) : seat;
  });
  return { options: options.data, seats };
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
export async function boxOf(
  desk: Desk,
  host: GameHost,
): Promise<Choices & { says: Value[]; lockedOut: PublicPlayer[] }> {
  const offer = async ({ options, seats }: Choices) => {
    const box = await host.forBox(options, desk.context);
    const lockedOut = lastPlayers(desk, host).flatMap((player, index) => {
      const seat = seats[index];
      return player && seat?.kind === 'person' && seat.name === player.name && !seat.ticket ? [player] : [];
    });
    return { options: box.options, seats, says: [...box.says, ...company(host, seats)], lockedOut };
  };
  try {
    return await offer(lastChoices(desk, host));
  } catch (error) {
    if (!(error instanceof Refused)) {
      throw error;
    }
    return offer(host.quickStart({}));
  }
}
