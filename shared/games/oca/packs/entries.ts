import { itemAt } from '#shared/lists.ts';
import { fold } from '#shared/text/fold.ts';
import { embedded } from '#shared/text/markup.ts';
import { atLine, excerpt, unexpected, type Place } from '#shared/text/place.ts';
import type { Language, Message } from '#shared/words/message.ts';
import { languageOf } from '../language';
import { say } from '../messages';
import { limits } from '../schemas';
import { truthOf, truthWords } from '../true-false';
import type { Question } from '../types';
import { fixedOrder } from './option-order';

/** A question as any kind of file gives it, not yet checked. */
export interface Entry {
  readonly place: Place;
  /** Where the answer stands, if that is in another file. */
  readonly answerPlace?: Place;
  readonly text: string;
  /** A boolean where the format encodes true or false, rather than giving a word for it. */
  readonly answers: readonly string[] | boolean;
  readonly wrong?: readonly string[];
  /** Right and wrong together, where the file lists them so. */
  readonly options?: readonly string[];
  readonly difficulty?: Question['difficulty'];
  readonly exact?: boolean;
  /** What was changed in reading it. */
  readonly note?: Message;
}

/** A question that is not imported. `faulty` means an author's mistake, rather than a kind that we cannot play. */
export interface LeftOut {
  readonly why: Message;
  readonly faulty: boolean;
}

export type Item = Entry | LeftOut;

export const hasQuestionMark = (text: string) => /[?¿]/.test(text);

export const oneLine = (text: string) => text.replace(/\s{2,}|[^\S ]/g, ' ').trim();

export function leftOut(place: Place, text: string, why: Message): LeftOut {
  const question = excerpt(oneLine(text.replaceAll(embedded, '…')));
  return { why: atLine(place, say('leftOut', { question, why })), faulty: false };
}

export function fault(why: Message): LeftOut {
  return { why, faulty: true };
}

/** An entry's right and wrong answers, from its options and the right ones' indexes. Blank options count too. */
export function withOptions(options: readonly string[], right: readonly number[]) {
  return {
    answers: right.map((index) => itemAt(options, index)),
    wrong: options.filter((_, index) => !right.includes(index)),
    options,
    note: right.length > 1 ? say('severalRight') : undefined,
  };
}

const tidy = (texts: readonly string[] = []) => texts.map(oneLine).filter((text) => text !== '');

/** The two buttons of a true-or-false question, in the file's own words as far as it has them. Null for any other. */
function trueFalseOptions([answer = '', alias]: readonly string[], [wrong, more]: readonly string[]): string[] | null {
  const truth = alias === undefined && more === undefined ? truthOf(answer) : null;
  if (!truth || (wrong !== undefined && truthOf(wrong)?.value !== !truth.value)) {
    return null;
  }
  const word = truth.words[truth.value ? 1 : 0];
  const cased = [word.toLowerCase(), word.toUpperCase()][[answer.toLowerCase(), answer.toUpperCase()].indexOf(answer)];
  const opposite = wrong ?? cased ?? word;
  return truth.value ? [answer, opposite] : [opposite, answer];
}

function questionOf(entry: Entry, language: Language, warn: (warning: Message) => void): Question | LeftOut {
  const { place, answerPlace = place, difficulty = null, exact, note } = entry;
  const text = oneLine(entry.text);
  const given = typeof entry.answers === 'boolean' ? [truthWords[language][entry.answers ? 0 : 1]] : entry.answers;
  const [answers, listed] = [[...new Set(tidy(given))], tidy(entry.wrong)];
  const all = [text, ...answers, ...listed];
  if (all.some((part) => part.includes(embedded))) {
    return leftOut(place, text, say('hasPicture'));
  }
  if (text === '' || text.length > limits.question) {
    return fault(unexpected(place, text, say('aQuestion', { most: limits.question })));
  }
  const tooLong = all.slice(1).find((answer) => answer.length > limits.answer);
  if (answers.length === 0 || tooLong !== undefined) {
    const expected = tooLong === undefined ? say('anAnswer') : say('aShorterAnswer', { most: limits.answer });
    return fault(unexpected(answerPlace, tooLong ?? '', expected));
  }
  const wrong = [...new Set(listed)].filter((option) => !answers.includes(option));
  const buttons = trueFalseOptions(answers, wrong);
  const options = buttons ?? fixedOrder(itemAt(answers, 0), wrong, entry.options && [...new Set(tidy(entry.options))]);
  if (options && options.length > limits.options) {
    return leftOut(place, text, say('tooManyOptions', { most: limits.options }));
  }
  const remarks = [
    note,
    wrong.length < listed.length && say('repeatedOption'),
    all.some((part) => /[ÃÂ][\u0080-\u00bf‘“š‰]|â€|\ufffd/.test(part)) && say('garbled'),
  ];
  remarks.forEach((remark) => remark && warn(atLine(place, remark)));
  return {
    text,
    answers,
    wrong: buttons?.filter((button) => !answers.includes(button)) ?? wrong,
    difficulty,
    ...(options && { options }),
    ...(exact && { exact }),
  };
}

/** Checks every entry. A repeated question is kept, with a warning, so that number N is still line N. */
export function checkEntries(items: readonly Item[]) {
  const sample = items.slice(0, 100).map((item) => ('text' in item ? item.text.slice(0, limits.question) : ''));
  const language = languageOf(sample.join(' ')) ?? 'es';
  const questions: Question[] = [];
  const omitted: LeftOut[] = [];
  const warnings: Message[] = [];
  const firstLines = new Map<string, number>();
  for (const item of items) {
    const checked = 'why' in item ? item : questionOf(item, language, (warning) => warnings.push(warning));
    if ('why' in checked) {
      omitted.push(checked);
    } else if ('place' in item) {
      const key = fold(checked.text);
      const first = firstLines.get(key);
      if (first === undefined) {
        firstLines.set(key, item.place.line);
      } else {
        warnings.push(atLine(item.place, say('repeatedQuestion', { first })));
      }
      questions.push(checked);
    }
  }
  return { questions, omitted, warnings };
}
