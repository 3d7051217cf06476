import type { HandlerContext } from '#main/games/service.ts';
import type { Answer, Report } from '#shared/games/oca/report/report.ts';
import type { Question } from '#shared/games/oca/types.ts';
import type { Value } from '#shared/words/message.ts';

interface GivenAnswer extends Omit<Answer, 'question'> {
  readonly question: Question;
  /** How this game put the question, and the key that it showed. */
  readonly shown: Pick<Report['questions'][number], 'key' | 'typed'>;
}

/** What a save of one kind of La Oca says was answered. */
export interface Answered extends Pick<Report, 'computers' | 'players' | 'teams'> {
  readonly pack: Value;
  /** In the order given. */
  readonly answers: readonly GivenAnswer[];
  /** Starts the same kind of game on these questions, for the same people. */
  playAgain(questions: readonly Question[], context: HandlerContext): void | Promise<void>;
}
