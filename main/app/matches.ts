import { randomInt, randomUUID } from 'node:crypto';
import { serviceOf, type GameService, type ServiceContext } from '#main/games/service.ts';
import { Match } from '#main/match/match.ts';
import { namedCopy, practiceCopy } from '#main/saves/copies.ts';
import type { Library } from '#main/saves/library.ts';
import type { Save } from '#main/saves/save.ts';
import type { Game } from '#shared/contract/game.ts';
import { say, seatingProblem } from '#shared/contract/messages.ts';
import type { Seat } from '#shared/contract/seat.ts';
import { Refused } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';

export interface MatchesDeps {
  readonly services: readonly GameService[];
  readonly library: Library;
  readonly paced: boolean;
  /**
   * In the window, a game with no move is thrown away on leaving, and undoing an ending brings a practice copy. Neither
   * suits a terminal, which tells its caller where the save is, and holds on to one match.
   */
  readonly inWindow?: boolean;
  context(): ServiceContext;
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
export class Matches {
  private current: Match | null = null;
  private puttingAway: Promise<unknown> = Promise.resolve();
  private paused = false;
  /** Games begun here, which are thrown away if they are left untouched. */
  private readonly disposable = new WeakSet<Save>();

  constructor(private readonly deps: MatchesDeps) {}

  get match(): Match | null {
    return this.current;
  }

  /** Stops or starts the clock of the match in play, and of any that comes meanwhile, for a window out of sight. */
  pause(paused: boolean): void {
    this.paused = paused;
    this.current?.pause(paused);
  }

  serviceOf(game: string): GameService {
    return serviceOf(this.deps.services, game);
  }

  /** The match on the table, typed as this game's. Throws `Refused` if it is not the one asked for. */
  matchOf<Setup, State, Action, View>(
    game: Game<Setup, State, Action, View>,
    id: string,
  ): Match<Setup, State, Action, View> {
    const match = this.live(id);
    if (match.game !== game) {
      throw new Refused(say('notInPlay'), 'missing');
    }
    return match as Match<Setup, State, Action, View>;
  }

  live(id: string): Match {
    if (this.current?.id !== id) {
      throw new Refused(say('notInPlay'), 'missing');
    }
    return this.current;
  }

  start(game: Game, setup: unknown, seats: readonly Seat[], seed = newSeed(), practice = false): Match {
    const problem = seatingProblem(game, seats);
    if (problem) {
      throw new Refused(problem);
    }
    const { owner } = this.deps.context();
    const header = { game: game.id, rules: game.rulesVersion, id: randomUUID(), owner, seats: [...seats], seed, setup };
    const marked = { ...header, created: Date.now(), practice: practice || undefined };
    return this.bring(this.deps.library.create(marked, game.start(setup, seats, seed)), { isNew: true });
  }

  /** Takes over a save that the library has opened. Of an unfinished named save, a practice copy is played. */
  resume(save: Save): Match {
    const { library } = this.deps;
    const { owner } = this.deps.context();
    const { header, countsFor, ending, timeline, elapsedMs } = save.record;
    if ((header.owner !== owner && !countsFor.includes(owner)) || library.isDeleting(save)) {
      // The player changed, or the game was deleted, while it was being opened.
      this.putAway(library.release(save));
      throw new Refused(say('notInPlay'), 'missing');
    }
    if (header.keptFrom !== undefined && !ending) {
      this.putAway(library.release(save));
      return this.bring(practiceCopy(library, save, owner), { isNew: true });
    }
    if (save.record.abandoned) {
      // A rewind to the present step changes nothing but this: the game is in play again.
      save.rewind(timeline.step, elapsedMs);
    }
    this.disposable.delete(save);
    return this.bring(save);
  }

  /** The same set-up again. A game in mid-play is abandoned. */
  async restart(id: string, reseat: (seats: readonly Seat[]) => Seat[]): Promise<void> {
    const { game, record } = this.live(id);
    const [service, context] = [this.serviceOf(game.id), this.deps.context()];
    const setup = (await service.renew?.(record.header.setup, context)) ?? record.header.setup;
    const practice = await service.isPractice?.(setup, context);
    // Asked again: another request may have cleared the table in the meantime.
    this.abandon(this.live(id).save);
    this.start(game, setup, reseat(record.header.seats), newSeed(), practice);
  }

  abandon(save: Save): void {
    if (save.record.inMidPlay) {
      save.note({ type: 'abandoned' });
      this.deps.ended(save);
    }
  }

  /** Makes a named save of the match in play, which the caller releases. */
  keep(id: string, name: string): Save {
    const { save } = this.live(id);
    // Resuming the named save goes on with this game, if nobody has moved since.
    this.disposable.delete(save);
    return namedCopy(this.deps.library, save, this.deps.context().owner, name);
  }

  /** Clears the table at once. Resolves when all that was on it has been handed to the disk. */
  async leave({ keepUntouched = false } = {}): Promise<void> {
    const match = this.current;
    this.current = null;
    if (match) {
      const { save } = match;
      const { library, inWindow } = this.deps;
      match.close();
      const discard = inWindow && !keepUntouched && this.disposable.has(save) && save.record.untouched;
      this.putAway(discard ? this.discard(save) : library.release(save));
    }
    await this.puttingAway;
  }

  private async discard(save: Save): Promise<void> {
    const context = this.deps.context();
    await this.deps.library.remove(save, { pictures: true });
    await this.serviceOf(save.record.game.id).forget?.(save.record.header.id, context);
  }

  private bring(save: Save, { isNew = false, events = [] as Message[] } = {}): Match {
    void this.leave();
    if (isNew) {
      this.disposable.add(save);
    }
    const context = this.deps.context();
    const service = this.serviceOf(save.record.game.id);
    const practise = (step: number) => {
      const copy = practiceCopy(this.deps.library, save, context.owner, step);
      this.bring(copy, { isNew: true, events: [say('undone'), say('practiceBegins')] });
    };
    const match = new Match(save, {
      paced: this.deps.paced,
      clock: () => performance.now(),
      think: async (input, signal) => (service.bot ? context.jobs.run(service.bot, input, { signal }) : []),
      ended: () => this.deps.ended(save),
      practise: this.deps.inWindow ? practise : undefined,
      failed: (error) => {
        this.deps.logError(error);
        context.notice(say('computerFailed'));
      },
    });
    this.current = match;
    match.pause(this.paused);
    this.deps.seated(match);
    service.watch?.(match, context);
    match.begin(events);
    return match;
  }

  private putAway(work: Promise<void>): void {
    this.puttingAway = Promise.all([this.puttingAway, work.catch(this.deps.logError)]).then(() => undefined);
  }
}
