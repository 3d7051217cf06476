import type { Desktop, GameHost, HandlerContext } from '#main/games/service.ts';
import { say } from '#main/players/messages.ts';
import { Registry } from '#main/players/player-store.ts';
import { restoreLostPlayers } from '#main/players/restore.ts';
import { Results } from '#main/players/results.ts';
import { Seating } from '#main/players/seating.ts';
import { Library } from '#main/saves/library.ts';
import { creditsOf } from '#main/saves/summary.ts';
import { Disk } from '#main/storage/disk.ts';
import type { Document } from '#main/storage/document.ts';
import { guestId, type Folders } from '#main/storage/folders.ts';
import { version } from '#main/version.ts';
import type { Jobs } from '#main/worker/job.ts';
import type { Push, Session } from '#shared/protocol/session.ts';
import { Refused } from '#shared/result.ts';
import type { Language, Message } from '#shared/words/message.ts';
import { languageFor } from '#shared/words/translate.ts';
import { Table } from './matches';
import { say as sayDesk } from './messages';
import { Outbox } from './outbox';
import { openPreferences, type Preferences } from './preferences';
import { finishTakeOvers } from './take-over';

export interface DeskNeeds {
  readonly folders: Folders;
  readonly hosts: readonly GameHost[];
  readonly jobs: Jobs;
  readonly desktop: Desktop & { copy(text: string): void };
  /** The system's, in order of preference. */
  readonly locales: readonly string[];
  /** From `--lang`: it holds until a language is chosen in the settings. */
  readonly language?: Language;
  readonly paced: boolean;
  push(push: Push): void;
  logError(error: unknown): void;
}

/** The whole app but for its window: who is playing, their settings, library and results, and the game in play. */
export class Desk {
  readonly library: Library;
  readonly results: Results;
  readonly seating: Seating;
  readonly table: Table;
  private playerId: string | null;
  private forcedLanguage: Language | undefined;
  private crediting: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly needs: DeskNeeds,
    readonly outbox: Outbox,
    readonly disk: Disk,
    readonly registry: Registry,
    readonly preferences: Document<Preferences>,
  ) {
    this.forcedLanguage = needs.language;
    this.library = new Library(
      disk,
      needs.hosts.map(({ game }) => game),
      Date.now,
    );
    this.results = new Results(disk, registry, this.library);
    this.seating = new Seating(registry);
    this.table = new Table({
      ...needs,
      library: this.library,
      inWindow: true,
      context: () => this.context,
      seated: (match) => {
        outbox.push({ type: 'opened', snapshot: match.snapshot() });
        match.subscribe((update) => outbox.push({ type: 'match', update }));
      },
      ended: ({ log, record }) => {
        // The journal goes first, so that a crash cannot leave a result whose game has not ended.
        this.crediting = Promise.all([this.crediting, log.sync()])
          .then(() => this.results.credit(creditsOf(record)))
          .catch(needs.logError);
      },
    });
    // A password is a lock, and closing the app shuts it.
    const last = registry.find(preferences.value.lastPlayer);
    this.playerId = last && !last.hasPassword ? last.id : null;
  }

  static async open(needs: DeskNeeds): Promise<Desk> {
    const outbox = new Outbox(needs.push);
    let desk: Desk | null = null;
    const disk = new Disk(needs.folders.home, {
      notice: (message) => outbox.warnOnce(message),
      trouble: () => desk?.announce(),
    });
    const [registry, preferences] = await Promise.all([Registry.open(disk), openPreferences(disk)]);
    desk = new Desk(needs, outbox, disk, registry, preferences);
    await restoreLostPlayers(disk, registry, desk.library);
    await finishTakeOvers(desk).catch(needs.logError);
    return desk;
  }

  /** Whose library is in use. It comes from signing in here, never from a message. */
  get owner(): string {
    return this.player?.id ?? guestId;
  }

  get player() {
    return this.registry.find(this.playerId);
  }

  get language(): Language {
    const { language } = this.preferences.value.settings;
    return this.forcedLanguage ?? (language === 'system' ? languageFor(this.needs.locales) : language);
  }

  get session(): Session {
    const { settings: stored, lastPlayer } = this.preferences.value;
    // With nobody left to sign in as, the setting would lock everyone out.
    const settings = { ...stored, requireSignIn: stored.requireSignIn && this.registry.players.length > 0 };
    const returning = this.player ? null : this.registry.find(lastPlayer);
    return { version, language: this.language, settings, player: this.player, returning, trouble: this.disk.trouble };
  }

  get context(): HandlerContext {
    const { folders, jobs, desktop } = this.needs;
    const { disk, table, owner, language } = this;
    const notice = (message: Message) => this.outbox.notify(message, 'warning');
    const start: HandlerContext['start'] = async (game, setup, seats, seed) => {
      const practice = await table.hostOf(game.id).isPractice?.(setup, context);
      if (owner !== this.owner) {
        throw new Refused(sayDesk('cancelled'));
      }
      this.checkMayPlay();
      table.start(game, setup, this.seating.seat(seats, this.player), seed, practice);
    };
    const context = { folders, jobs, desktop, disk, table, owner, language, notice, start };
    return context;
  }

  checkMayPlay(): void {
    if (this.session.settings.requireSignIn && !this.player) {
      throw new Refused(say('signInToPlay'));
    }
  }

  /** Null is the guest. Whatever was in play is put away for its owner. */
  async become(player: string | null): Promise<void> {
    const leaving = this.table.leave();
    this.playerId = player;
    this.seating.forgetTickets();
    // A name left in the new-game screen would take the seat, and the result, from whoever plays next.
    const choices = Object.entries(this.preferences.value.choices).map(([game, { options, seats }]) => [
      game,
      { options, seats: seats.map((seat) => (seat.kind === 'person' ? { kind: seat.kind } : seat)) },
    ]);
    await Promise.all([leaving, this.prefer({ lastPlayer: player, choices: Object.fromEntries(choices) })]);
  }

  async prefer(changes: Partial<Preferences>): Promise<void> {
    const written = this.preferences.set({ ...this.preferences.value, ...changes });
    this.announce();
    await written;
  }

  forceLanguage(language: Language | undefined): void {
    this.forcedLanguage = language;
    this.announce();
  }

  announce(): void {
    this.outbox.push({ type: 'session', session: this.session });
  }

  /** Resolves once every result so far is in its ledger. */
  counted(): Promise<unknown> {
    return this.crediting;
  }

  /** Puts the game away. Resolves to whether everything is on disk, but for settings, which are not worth a warning. */
  async close(): Promise<boolean> {
    // A player who is warned about the disk may choose to stay, and a script may want the files that a launch wrote.
    await this.table.leave({ keepUntouched: true });
    await this.crediting;
    await this.disk.flush();
    return this.disk.unwritten.every((path) => path === this.preferences.path);
  }
}
