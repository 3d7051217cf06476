import type { Desktop, GameService, HandlerContext } from '#main/games/service.ts';
import { say } from '#main/players/messages.ts';
import { PlayerStore } from '#main/players/player-store.ts';
import { restoreLostPlayers } from '#main/players/restore.ts';
import { Results } from '#main/players/results.ts';
import { Seating } from '#main/players/seating.ts';
import { Library } from '#main/saves/library.ts';
import { playerResultsOf } from '#main/saves/summary.ts';
import { Disk } from '#main/storage/disk.ts';
import type { Document } from '#main/storage/document.ts';
import { guestId, type Folders } from '#main/storage/folders.ts';
import { version } from '#main/version.ts';
import type { Jobs } from '#main/worker/job.ts';
import type { Push, Session } from '#shared/protocol/session.ts';
import { Refused } from '#shared/result.ts';
import type { Language, Message } from '#shared/words/message.ts';
import { languageFor } from '#shared/words/translate.ts';
import { Matches } from './matches';
import { say as sayApp } from './messages';
import { Outbox } from './outbox';
import { openPreferences, type Preferences } from './preferences';
import { finishTakeOvers } from './take-over';

export interface AppDeps {
  readonly folders: Folders;
  readonly services: readonly GameService[];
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
export class App {
  readonly library: Library;
  readonly results: Results;
  readonly seating: Seating;
  readonly matches: Matches;
  private playerId: string | null;
  private forcedLanguage: Language | undefined;
  private recording: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly deps: AppDeps,
    readonly outbox: Outbox,
    readonly disk: Disk,
    readonly playerStore: PlayerStore,
    readonly preferences: Document<Preferences>,
  ) {
    this.forcedLanguage = deps.language;
    this.library = new Library(
      disk,
      deps.services.map(({ game }) => game),
      Date.now,
    );
    this.results = new Results(disk, playerStore, this.library);
    this.seating = new Seating(playerStore);
    this.matches = new Matches({
      ...deps,
      library: this.library,
      inWindow: true,
      context: () => this.context,
      seated: (match) => {
        outbox.push({ type: 'opened', snapshot: match.snapshot() });
        match.subscribe((update) => outbox.push({ type: 'match', update }));
      },
      ended: ({ log, record }) => {
        // The journal goes first, so that a crash cannot leave a result whose game has not ended.
        this.recording = Promise.all([this.recording, log.sync()])
          .then(() => this.results.record(playerResultsOf(record)))
          .catch(deps.logError);
      },
    });
    // A password is a lock, and closing the app shuts it.
    const last = playerStore.find(preferences.value.lastPlayer);
    this.playerId = last && !last.hasPassword ? last.id : null;
  }

  static async open(deps: AppDeps): Promise<App> {
    const outbox = new Outbox(deps.push);
    let app: App | null = null;
    const disk = new Disk(deps.folders.home, {
      notice: (message) => outbox.warnOnce(message),
      trouble: () => app?.announce(),
    });
    const [playerStore, preferences] = await Promise.all([PlayerStore.open(disk), openPreferences(disk)]);
    app = new App(deps, outbox, disk, playerStore, preferences);
    await restoreLostPlayers(disk, playerStore, app.library);
    await finishTakeOvers(app).catch(deps.logError);
    return app;
  }

  /** Whose library is in use. It comes from signing in here, never from a message. */
  get owner(): string {
    return this.player?.id ?? guestId;
  }

  get player() {
    return this.playerStore.find(this.playerId);
  }

  get language(): Language {
    const { language } = this.preferences.value.settings;
    return this.forcedLanguage ?? (language === 'system' ? languageFor(this.deps.locales) : language);
  }

  get session(): Session {
    const { settings: stored, lastPlayer } = this.preferences.value;
    // With nobody left to sign in as, the setting would lock everyone out.
    const settings = { ...stored, requireSignIn: stored.requireSignIn && this.playerStore.players.length > 0 };
    const returning = this.player ? null : this.playerStore.find(lastPlayer);
    return { version, language: this.language, settings, player: this.player, returning, trouble: this.disk.trouble };
  }

  get context(): HandlerContext {
    const { folders, jobs, desktop } = this.deps;
    const { disk, matches, owner, language } = this;
    const notice = (message: Message) => this.outbox.notify(message, 'warning');
    const start: HandlerContext['start'] = async (game, setup, seats, seed) => {
      const practice = await matches.serviceOf(game.id).isPractice?.(setup, context);
      if (owner !== this.owner) {
        throw new Refused(sayApp('cancelled'), 'cancelled');
      }
      this.checkMayPlay();
      matches.start(game, setup, this.seating.seat(seats, this.player), seed, practice);
    };
    const context = { folders, jobs, desktop, disk, matches, owner, language, notice, start };
    return context;
  }

  checkMayPlay(): void {
    if (this.session.settings.requireSignIn && !this.player) {
      throw new Refused(say('signInToPlay'));
    }
  }

  /** Null is the guest. Whatever was in play is put away for its owner. */
  async become(player: string | null): Promise<void> {
    const leaving = this.matches.leave();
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
    return this.recording;
  }

  /** Puts the game away. Resolves to whether everything is on disk, but for settings, which are not worth a warning. */
  async close(): Promise<boolean> {
    // A player who is warned about the disk may choose to stay, and a script may want the files that a launch wrote.
    await this.matches.leave({ keepUntouched: true });
    await this.recording;
    await this.disk.flush();
    return this.disk.unwritten.every((path) => path === this.preferences.path);
  }
}
