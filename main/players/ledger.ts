import { join } from 'node:path';
import { AppendLog } from '#main/storage/append-log.ts';
import type { Disk } from '#main/storage/disk.ts';
import { playerFolder } from '#main/storage/folders.ts';
import { hasFormat, joinLines, parseJson, wholeLines } from '#main/storage/format.ts';
import { recover, type Salvage } from '#main/storage/recover.ts';
import { tallySchema, type Tally } from '#shared/players/statistics.ts';
import * as z from '#shared/zod.ts';

const ledgerFormat = { format: 'recreo-results', version: 1 } as const;
const fileName = 'results.jsonl';

const lineSchema = z.discriminatedUnion('type', [
  tallySchema.extend({ type: z.literal('result') }),
  z.object({ type: z.literal('reset'), game: z.string().nullable() }),
]);
type Line = z.infer<typeof lineSchema>;

/** A damaged line is skipped, and the rest are still read. */
function parseLedger(text: string): Salvage<Line[]> | null {
  const [header = '', ...rest] = wholeLines(text);
  const stamped = hasFormat(parseJson(header), ledgerFormat, fileName);
  const good = rest.flatMap((source) => {
    const line = lineSchema.safeParse(parseJson(source)).data;
    return line ? [{ source, line }] : [];
  });
  if (!stamped && good.length === 0) {
    return null;
  }
  return {
    value: good.map(({ line }) => line),
    text: joinLines([JSON.stringify(ledgerFormat), ...good.map(({ source }) => source)]),
    whole: stamped && good.length === rest.length,
  };
}

const keyOf = ({ match, seat }: Tally) => `${match}:${seat}`;

/** One player's results. A reset hides earlier lines but keeps them, so that no save can bring its result back. */
export class Ledger {
  private readonly counted = new Map<string, Tally['outcome']>();
  private inPlay: ReadonlySet<string> = new Set();
  private standing: Tally[] = [];

  private constructor(private readonly log: AppendLog) {}

  /** Throws `Refused` for a ledger that is unreadable or from a newer release. */
  static async open(disk: Disk, player: string): Promise<Ledger> {
    const path = join(playerFolder(disk.home, player), fileName);
    const read = await recover(path, parseLedger, true);
    const log = await AppendLog.resume(disk, path, read);
    const ledger = new Ledger(log ?? new AppendLog(disk, path, joinLines([JSON.stringify(ledgerFormat)])));
    read.found?.value.forEach((line) => ledger.take(line));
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
