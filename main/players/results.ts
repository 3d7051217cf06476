import type { Library } from '#main/saves/library.ts';
import type { PlayerResult } from '#main/saves/summary.ts';
import type { Disk } from '#main/storage/disk.ts';
import { guestId } from '#main/storage/folders.ts';
import { Refused } from '#shared/result.ts';
import { seatedGames } from './games-of';
import { Ledger } from './ledger';
import type { PlayerStore } from './player-store';
import { markFor } from './progress';
import { ProgressLog } from './progress-log';

/** Opens each player's file when it is first needed, and tries again next time if that fails. */
function eachPlayers<File>(open: (player: string) => Promise<File>): (player: string) => Promise<File> {
  const files = new Map<string, Promise<File>>();
  return (player) => {
    const file = files.get(player) ?? open(player);
    files.set(player, file);
    file.catch(() => files.delete(player));
    return file;
  };
}

const marksOf = ({ tally, milestone }: PlayerResult) => (milestone ? [markFor(tally.game, milestone, tally.at)] : []);

/** Every player's ledger and progress. */
export class Results {
  private readonly ledger = eachPlayers((player) => Ledger.open(this.disk, player));
  private readonly progress = eachPlayers((player) => ProgressLog.open(this.disk, player));

  constructor(
    private readonly disk: Disk,
    private readonly playerStore: PlayerStore,
    private readonly library: Library,
  ) {}

  /**
   * The player's ledger, reconciled with the saves: a crash between a game's last move and its result, a game played
   * in a terminal, or a damaged ledger all leave results that only a save knows of.
   */
  async ledgerOf(player: string): Promise<Ledger> {
    const { summaries, playerResults } = await this.inSaves(player);
    const ledger = await this.ledger(player);
    ledger.setInPlay(summaries.flatMap(({ item }) => (item.status === 'playing' ? [item.id] : [])));
    await ledger.count(playerResults.map(({ tally }) => tally));
    return ledger;
  }

  /** The player's progress, reconciled with the saves as the ledger is. */
  async progressOf(player: string): Promise<ProgressLog> {
    const { playerResults } = await this.inSaves(player);
    const progress = await this.progress(player);
    await progress.add(playerResults.flatMap(marksOf));
    return progress;
  }

  /** Counts results for those of their players who still exist. Resolves to whether all are on disk. */
  async record(playerResults: readonly PlayerResult[]): Promise<boolean> {
    const owed = playerResults.filter(({ player }) => player === guestId || this.playerStore.find(player));
    const kept = owed.map(async (result) => {
      const { player, tally, milestone } = result;
      try {
        const counted = await (await this.ledger(player)).count([tally]);
        return (!milestone || (await (await this.progress(player)).add(marksOf(result)))) && counted;
      } catch (error) {
        if (!(error instanceof Refused)) {
          throw error;
        }
        this.disk.listener.notice(error.reason);
        return false;
      }
    });
    return (await Promise.all(kept)).every(Boolean);
  }

  private async inSaves(player: string) {
    const { playerStore, library } = this;
    const summaries = (await Promise.all([library.peek(player), seatedGames({ playerStore, library }, player)])).flat();
    const playerResults = summaries
      .flatMap((summary) => summary.playerResults)
      .filter((record) => record.player === player);
    return { summaries, playerResults };
  }
}
