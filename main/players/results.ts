import type { Library } from '#main/saves/library.ts';
import type { PlayerResult } from '#main/saves/summary.ts';
import type { Disk } from '#main/storage/disk.ts';
import { guestId } from '#main/storage/folders.ts';
import { Refused } from '#shared/result.ts';
import { seatedGames } from './games-of';
import { Ledger } from './ledger';
import type { PlayerStore } from './player-store';

/** Every player's ledger, each read when it is first needed. */
export class Results {
  private readonly ledgers = new Map<string, Promise<Ledger>>();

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
    const { playerStore, library } = this;
    const summaries = (await Promise.all([library.peek(player), seatedGames({ playerStore, library }, player)])).flat();
    const ledger = await this.open(player);
    const playerResults = summaries
      .flatMap((summary) => summary.playerResults)
      .filter((record) => record.player === player);
    ledger.setInPlay(summaries.flatMap(({ item }) => (item.status === 'playing' ? [item.id] : [])));
    await ledger.count(playerResults.map(({ tally }) => tally));
    return ledger;
  }

  /** Counts results for those of their players who still exist. Resolves to whether all are on disk. */
  async record(playerResults: readonly PlayerResult[]): Promise<boolean> {
    const owed = playerResults.filter(({ player }) => player === guestId || this.playerStore.find(player));
    const kept = owed.map(async ({ player, tally }) => {
      try {
        return await (await this.open(player)).count([tally]);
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

  private open(player: string): Promise<Ledger> {
    const ledger = this.ledgers.get(player) ?? Ledger.open(this.disk, player);
    this.ledgers.set(player, ledger);
    ledger.catch(() => this.ledgers.delete(player));
    return ledger;
  }
}
