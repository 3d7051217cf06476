import { join } from 'node:path';
import type { AppendLog } from '#main/storage/append-log.ts';
import type { Disk } from '#main/storage/disk.ts';
import { playerFolder } from '#main/storage/folders.ts';
import { openLineLog } from '#main/storage/line-log.ts';
import { markSchema, type Mark } from '#shared/players/progress.ts';

const format = { header: { format: 'recreo-progress', version: 1 }, line: markSchema };

/** One player's lessons, daily puzzles and rated tries. */
export class ProgressLog {
  private readonly taken: Mark[] = [];
  private readonly milestones = new Set<string>();

  private constructor(private readonly log: AppendLog) {}

  /** Throws `Refused` for a log that is unreadable or from a newer release. */
  static async open(disk: Disk, player: string): Promise<ProgressLog> {
    const { log, lines } = await openLineLog(disk, join(playerFolder(disk.home, player), 'progress.jsonl'), format);
    const progress = new ProgressLog(log);
    lines.forEach((mark) => progress.take(mark));
    return progress;
  }

  /** Oldest first. */
  get marks(): readonly Mark[] {
    return this.taken;
  }

  marksOf(game: string): Mark[] {
    return this.taken.filter((mark) => mark.game === game);
  }

  /** A lesson or a day is written once, however often it is offered. Resolves to whether all are on disk. */
  async add(marks: readonly Mark[]): Promise<boolean> {
    for (const mark of marks) {
      if (this.take(mark)) {
        void this.log.append(JSON.stringify(mark));
      }
    }
    return marks.length === 0 || this.log.keep();
  }

  /** Returns whether the mark is new. */
  private take(mark: Mark): boolean {
    if (mark.type !== 'try') {
      const key = JSON.stringify(mark.type === 'done' ? [mark.game, mark.id] : [mark.game, mark.date, mark.onTime]);
      if (this.milestones.has(key)) {
        return false;
      }
      this.milestones.add(key);
    }
    this.taken.push(mark);
    return true;
  }
}
