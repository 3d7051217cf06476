import type { SeatRequest } from '../../shared/game/seat';
import { Refused } from '../../shared/result';
import type { Value } from '../../shared/words/message';
import type { GameHost } from '../game-host';
import type { Desk } from './desk';
import { say } from './messages';

export interface Choices {
  readonly options: unknown;
  readonly seats: SeatRequest[];
}

/** The choices last made for a game, or else its defaults. */
export function lastChoices({ preferences }: Desk, host: GameHost): Choices {
  const last = preferences.value.choices[host.game.id];
  const options = last && host.options.safeParse(last.options);
  return last && options?.success ? { ...last, options: options.data } : host.quickStart({});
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
  return [say('people', { people })];
}

/** What one click on a game's box starts: the last choices if they can still be played, and else the defaults. */
export async function boxOf(desk: Desk, host: GameHost): Promise<Choices & { says: Value[] }> {
  const offer = async ({ options, seats }: Choices) => {
    const box = await host.forBox(options, desk.context);
    return { options: box.options, seats, says: [...box.says, ...company(host, seats)] };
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
