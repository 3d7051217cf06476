import type { GameRecord } from '#main/saves/game-record.ts';
import type { Game } from '#shared/contract/game.ts';
import { ocaClass } from '#shared/games/oca/class/game.ts';
import { oca } from '#shared/games/oca/game.ts';
import type { Report } from '#shared/games/oca/report/report.ts';
import { Refused } from '#shared/result.ts';
import type { Language } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';
import type { Answered } from './answered';
import { classAnswers } from './class-answers';
import { say } from './messages';
import { turnAnswers } from './turn-answers';

interface Saved {
  readonly record: GameRecord;
  readonly text: string;
}

function isOf<Setup, State, Action, View>(
  game: Game<Setup, State, Action, View>,
  record: GameRecord,
): record is GameRecord<Setup, State, Action, View> {
  return record.game === game;
}

function answeredIn({ record, text }: Saved, language: Language): Answered {
  const { title } = record.game;
  if (isOf(oca, record)) {
    return turnAnswers(record, text, language);
  }
  if (isOf(ocaClass, record)) {
    return classAnswers(record, language);
  }
  throw new Refused(say('notOca', { game: title }));
}

/** A save's report, and in `asked` the whole questions behind its `questions`. Throws `Refused` for another game's. */
export function readReport(saved: Saved, language: Language) {
  const { name, updated, ending } = saved.record;
  const { pack, answers, playAgain, ...people } = answeredIn(saved, language);
  const revealed = new Map(answers.map(({ question, shown }) => [question, shown]));
  const asked = [...revealed.keys()];
  const report: Report = {
    ...people,
    title: name ?? translate(pack, language),
    played: updated,
    finished: Boolean(ending?.results),
    questions: [...revealed].map(([{ text, picture, explanation }, shown]) => ({
      text,
      picture,
      explanation,
      ...shown,
    })),
    answers: answers.map(({ question, shown: _shown, ...answer }) => ({
      ...answer,
      question: asked.indexOf(question),
    })),
  };
  return { report, asked, playAgain };
}
