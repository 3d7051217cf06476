import { range } from '#shared/lists.ts';
import type { Language, Message } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';
import { writeAliases } from '../aliases';
import { say } from '../messages';
import { truthOf } from '../true-false';
import type { Question } from '../types';

const fewestOptionColumns = 3;

/**
 * A pack as a sheet, header first, that reads back as the same questions. It has the answer and then the wrong options,
 * unless some options must keep their order: then it is laid out as an exam, with all the options and then the answer.
 */
export function packRows(questions: readonly Question[], language: Language): string[][] {
  const word = (message: Message) => translate(message, language);
  const asExam = questions.some(({ options }) => options?.some((option) => !truthOf(option)));
  const offered = ({ answers, wrong, options }: Question) =>
    asExam && wrong.length > 0 ? (options ?? [...answers.slice(0, 1), ...wrong]) : wrong;
  const places = range(questions.reduce((most, one) => Math.max(most, offered(one).length), fewestOptionColumns));
  const row = (text: string, answer: string, options: string[], ...details: string[]) =>
    asExam ? [text, ...options, answer, ...details] : [text, answer, ...options, ...details];
  return [
    row(
      word(say('questionColumn')),
      word(say('answerColumn')),
      places.map((index) => word(say(asExam ? 'optionColumn' : 'wrongColumn', { number: index + 1 }))),
      word(say('difficultyColumn')),
      word(say('exactColumn')),
    ),
    ...questions.map((question) =>
      row(
        question.text,
        writeAliases(question.answers),
        places.map((index) => writeAliases(offered(question).slice(index, index + 1))),
        question.difficulty ? word(say(question.difficulty)) : '',
        question.exact ? word(say('yes')) : '',
      ),
    ),
  ];
}
