import type { Message } from '#shared/words/message.ts';
import { say, sayLoss } from '../messages';
import type { Question } from '../types';
import { hasChosenOrder } from './entries';
import type { ExportFormat } from './export-formats';

type Loss = keyof typeof sayLoss.catalog;

const textsOf = ({ text, answers, wrong, explanation = '' }: Question) => [text, ...answers, ...wrong, explanation];

/** For each thing that a format may be unable to hold, whether a question has it. */
const has: Record<Loss, (question: Question) => boolean> = {
  pictures: ({ picture }) => picture !== undefined,
  lineBreaks: (question) => textsOf(question).some((text) => text.includes('\n')),
  difficulty: ({ difficulty }) => difficulty !== null,
  exact: ({ exact }) => exact === true,
  units: ({ number }) => number?.unit !== undefined,
  order: hasChosenOrder,
  loneTick: ({ several, answers }) => several === true && answers.length === 1,
  aliases: ({ answers, options, number }) =>
    number ? answers.length > 1 : answers.some((answer) => options?.includes(answer) === false),
};

const lostIn: Record<ExportFormat, readonly Loss[]> = {
  'recreo-pack': [],
  xlsx: ['lineBreaks'],
  csv: ['pictures', 'lineBreaks'],
  gift: ['difficulty', 'exact', 'units', 'order', 'loneTick', 'aliases', 'lineBreaks'],
};

/** What of these questions would not be read back from a file of this format. */
export function lossesOf(questions: readonly Question[], format: ExportFormat): Message[] {
  const losses = lostIn[format].flatMap((loss) => {
    const count = questions.filter(has[loss]).length;
    return count > 0 ? say('lostFrom', { what: sayLoss(loss), count }) : [];
  });
  return losses.length > 0 ? [say('formatLoses', { losses })] : [];
}
