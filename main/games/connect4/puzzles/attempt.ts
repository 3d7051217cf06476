import type { ProgressLog } from '#main/players/progress-log.ts';
import { markFor, progressOf } from '#main/players/progress.ts';
import { connect4 } from '#shared/games/connect4/game.ts';
import type { AttemptView, Source } from '#shared/games/connect4/puzzles/channels.ts';
import { triesOf } from '#shared/games/connect4/puzzles/choose.ts';
import { goalOf, type Puzzle } from '#shared/games/connect4/puzzles/puzzle.ts';
import { firstRating, ratingAfter } from '#shared/games/connect4/puzzles/rating.ts';
import { itemAt } from '#shared/lists.ts';
import type { Rating } from '#shared/players/progress.ts';

export function ratingIn(progress: ProgressLog): Rating {
  return progressOf(progress.marksOf(connect4.id), Date.now()).rating ?? firstRating;
}

/** One go at a puzzle. Its first wrong move or help is stored as a failure before the player hears of it. */
export class Attempt {
  /** How many moves of the line are on the board. */
  private done = 0;
  private hinted = false;
  private failed = false;
  private ending: AttemptView['ending'] = null;
  private rating: AttemptView['rating'];

  constructor(
    private readonly puzzle: Puzzle,
    private readonly source: Source,
    private readonly progress: ProgressLog,
  ) {
    const isFirstTry = !triesOf(progress.marksOf(connect4.id)).has(puzzle.id);
    const isRated = isFirstTry && source.from !== 'mistakes' && source.from !== 'lesson';
    this.rating = isRated ? { value: Math.round(ratingIn(progress).value), change: null } : null;
  }

  get view(): AttemptView {
    const { ending, rating } = this;
    const { id, line, theme, rating: difficulty } = this.puzzle;
    return {
      id,
      goal: goalOf(this.puzzle),
      played: line.slice(0, this.done),
      wrong: null,
      hint: this.hinted ? itemAt(line, this.done) : null,
      ending,
      answer: ending || this.source.from === 'lesson' ? { line: [...line], theme, rating: difficulty } : null,
      rating,
    };
  }

  awaitsMoveAt(id: string, step: number): boolean {
    return this.ending === null && id === this.puzzle.id && step === this.done;
  }

  /** Resolves to whether it is the move asked for. If it is, the rival's reply is played too. */
  async play(column: number): Promise<boolean> {
    const { line } = this.puzzle;
    if (column !== line[this.done]) {
      await this.fail();
      return false;
    }
    this.done = Math.min(this.done + 2, line.length);
    this.hinted = false;
    if (this.done === line.length) {
      this.ending = this.failed ? 'finished' : 'solved';
      const day = this.source.from === 'day' ? [markFor(connect4.id, { daily: this.source.day }, Date.now())] : [];
      await Promise.all([this.failed || this.record(true), this.progress.add(day)]);
    }
    return true;
  }

  async hint(): Promise<void> {
    this.hinted = true;
    await this.fail();
  }

  async showSolution(): Promise<void> {
    this.done = this.puzzle.line.length;
    this.hinted = false;
    this.ending = 'shown';
    await this.fail();
  }

  private async fail(): Promise<void> {
    if (!this.failed) {
      this.failed = true;
      await this.record(false);
    }
  }

  private async record(solved: boolean): Promise<void> {
    if (this.source.from === 'lesson') {
      return;
    }
    const rating = this.rating && ratingAfter(ratingIn(this.progress), this.puzzle.rating, solved);
    if (rating && this.rating) {
      const value = Math.round(rating.value);
      this.rating = { value, change: value - this.rating.value };
    }
    await this.progress.add([{ type: 'try', game: connect4.id, at: Date.now(), id: this.puzzle.id, solved, rating }]);
  }
}
