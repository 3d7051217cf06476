import { join } from 'node:path';
import type { AppendLog } from '#main/storage/append-log.ts';
import type { Disk } from '#main/storage/disk.ts';
import { playerFolder } from '#main/storage/folders.ts';
import { openLineLog } from '#main/storage/line-log.ts';
import { tallySchema, type Tally } from '#shared/players/statistics.ts';
import * as z from '#shared/zod.ts';

const lineSchema = z.discriminatedUnion('type', [
  tallySchema.extend({ type: z.literal('result') }),
  z.object({ type: z.literal('reset'), game: z.string().nullable() }),
]);
type Line = z.infer<typeof lineSchema>;

const format = { header: { format: 'recreo-results', version: 1 }, line: lineSchema };

const keyOf = ({ match, seat }: Tally) => `${match}:${seat}`;

/** One player's results. A reset hides earlier lines but keeps them, so that no save can bring its result back. */
export class Ledger {
  private readonly counted = new Map<string, Tally['outcome']>();
  private inPlay: ReadonlySet<string> = new Set();
  private standing: Tally[] = [];

  private constructor(private readonly log: AppendLog) {}

  /** Throws `Refused` for a ledger that is unreadable or from a newer release. */
  static async open(disk: Disk, player: string): Promise<Ledger> {
    const { log, lines } = await openLineLog(disk, join(playerFolder(disk.home, player), 'results.jsonl'), format);
    const ledger = new Ledger(log);
    lines.forEach((line) => ledger.take(line));
    return ledger;
  }

  /** The results since the last reset. */
  get tallies(): readonly Tally[] {
    return this.standing.filter(({ match, outcome }) => outcome !== 'abandoned' || !this.inPlay.has(match));
  }

  /** Names the games that are in play. One that was abandoned and has been resumed does not count as abandoned. */
  setInPlay(matches: Iterable<string>): void {
    this.inPlay = new Set(matches);
  }

  /** Counts each match and seat once, however often it is offered. Resolves to whether all are on disk. */
  async count(tallies: readonly Tally[]): Promise<boolean> {
    const fresh = tallies.filter((tally) => this.isNew(tally));
    return tallies.length === 0 || this.write(fresh.map((tally) => ({ type: 'result', ...tally })));
  }

  /** A null game is all of them. */
  reset(game: string | null): Promise<boolean> {
    return this.write([{ type: 'reset', game }]);
  }

  private write(lines: readonly Line[]): Promise<boolean> {
    for (const line of lines) {
      this.take(line);
      void this.log.append(JSON.stringify(line));
    }
    return this.log.keep();
  }

  /** A match and seat count once, except that a real ending replaces `abandoned`. */
  private isNew(tally: Tally): boolean {
    const known = this.counted.get(keyOf(tally));
    return known === undefined || (known === 'abandoned' && tally.outcome !== 'abandoned');
  }

  private take(line: Line): void {
    if (line.type === 'reset') {
      this.standing = this.standing.filter(({ game }) => line.game !== null && game !== line.game);
    } else if (this.isNew(line)) {
      const { type: _type, ...tally } = line;
      if (this.counted.has(keyOf(tally))) {
        this.standing = this.standing.filter((earlier) => keyOf(earlier) !== keyOf(tally));
      }
      this.counted.set(keyOf(tally), tally.outcome);
      this.standing.push(tally);
    }
  }
}
