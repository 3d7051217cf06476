import { randomInt, randomUUID } from 'node:crypto';
import { say, seatingProblem } from '../../shared/game/messages';
import type { Game } from '../../shared/game/contract';
import type { Seat } from '../../shared/game/seat';
import { Refused } from '../../shared/result';
import { hostOf, type GameHost, type HostContext } from '../game-host';
import type { Library } from '../saves/library';
import type { Save } from '../saves/save';
import { Match } from './match';

export interface TableNeeds {
  readonly hosts: readonly GameHost[];
  readonly library: Library;
  readonly paced: boolean;
  context(): HostContext;
  /** Called for each match before it begins, to subscribe to it. */
  seated(match: Match): void;
  /** Called at a game's first ending, and when it is abandoned. */
  ended(save: Save): void;
  logError(error: unknown): void;
}

export function newSeed(): number {
  return randomInt(2 ** 31);
}

/** Where one match at a time is played. Whatever was on the table before is put away, never lost. */
export class Table {
  private current: Match | null = null;
  private puttingAway: Promise<unknown> = Promise.resolve();
  private paused = false;

  constructor(private readonly needs: TableNeeds) {}

  get match(): Match | null {
    return this.current;
  }

  /** Stops or starts the clock of the match in play, and of any that comes meanwhile, for a window out of sight. */
  pause(paused: boolean): void {
    this.paused = paused;
    this.current?.pause(paused);
  }

  hostOf(game: string): GameHost {
    return hostOf(this.needs.hosts, game);
  }

  /** The match on the table, typed as this game's. Throws `Refused` if it is not the one asked for. */
  matchOf<Setup, State, Action, View>(
    game: Game<Setup, State, Action, View>,
    id: string,
  ): Match<Setup, State, Action, View> {
    const match = this.live(id);
    if (match.game !== game) {
      throw new Refused(say('notInPlay'));
    }
    return match as Match<Setup, State, Action, View>;
  }

  live(id: string): Match {
    if (this.current?.id !== id) {
      throw new Refused(say('notInPlay'));
    }
    return this.current;
  }

  start(game: Game, setup: unknown, seats: readonly Seat[], seed = newSeed()): Match {
    const problem = seatingProblem(game, seats);
    if (problem) {
      throw new Refused(problem);
    }
    const { owner } = this.needs.context();
    const header = { game: game.id, rules: game.rulesVersion, id: randomUUID(), owner, seats: [...seats], seed, setup };
    return this.resume(this.needs.library.create({ ...header, created: Date.now() }, game.start(setup, seats, seed)));
  }

  /** Takes over a save that the library has opened. */
  resume(save: Save): Match {
    const context = this.needs.context();
    if (save.record.header.owner !== context.owner || this.needs.library.isGoing(save)) {
      // The player changed, or the game was deleted, while it was being opened.
      this.putAway(this.needs.library.release(save));
      throw new Refused(say('notInPlay'));
    }
    void this.leave();
    const host = this.hostOf(save.record.game.id);
    const match = new Match(save, {
      paced: this.needs.paced,
      clock: () => performance.now(),
      think: async (input, signal) => (host.bot ? context.jobs.run(host.bot, input, { signal }) : []),
      ended: () => this.needs.ended(save),
      failed: (error) => {
        this.needs.logError(error);
        context.notice(say('computerFailed'));
      },
    });
    this.current = match;
    match.pause(this.paused);
    this.needs.seated(match);
    host.watch?.(match, context);
    match.begin();
    return match;
  }

  /** The same set-up again. An untouched game is simply replaced; one in mid-play counts as abandoned. */
  async restart(id: string, reseat: (seats: readonly Seat[]) => Seat[]): Promise<void> {
    const { game, record } = this.live(id);
    const renewed = await this.hostOf(game.id).renew?.(record.header.setup, this.needs.context());
    // Asked again: another request may have cleared the table in the meantime.
    const { save } = this.live(id);
    const untouched = !record.name && !record.ending && record.timeline.all.every(({ byComputer }) => byComputer);
    this.abandon(save);
    this.start(game, renewed ?? record.header.setup, reseat(record.header.seats));
    if (untouched) {
      this.putAway(this.needs.library.remove(save, { pictures: true }));
    }
  }

  /** Counts a game as abandoned, unless it has ended already or no person has played in it. */
  abandon(save: Save): void {
    if (!save.record.ending && save.record.timeline.all.some(({ byComputer }) => !byComputer)) {
      save.note({ type: 'abandoned' });
      this.needs.ended(save);
    }
  }

  /** Clears the table at once. Resolves when all that was on it has been handed to the disk. */
  async leave(): Promise<void> {
    const match = this.current;
    this.current = null;
    if (match) {
      match.close();
      this.putAway(this.needs.library.release(match.save));
    }
    await this.puttingAway;
  }

  private putAway(work: Promise<void>): void {
    this.puttingAway = Promise.all([this.puttingAway, work.catch(this.needs.logError)]).then(() => undefined);
  }
}
