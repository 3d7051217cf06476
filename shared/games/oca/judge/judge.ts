import type { Question } from '../types';
import { judgeNumber } from './margin';
import { QuestionContext } from './question-context';
import { compare, likenesses, type Likeness } from './compare';
import { isFormulaKey } from './formula';
import { hasOtherCapitals } from './near-misses';
import { keySpellings, literal, shareWords, spellings } from './readings';

export type Key = Pick<Question, 'answers' | 'wrong' | 'exact' | 'number'> & { readonly text?: string };

/** `close` is for the players to decide. */
export type Verdict = 'right' | 'close' | 'wrong';

export interface Judging {
  /** Whether a slip or a spelling that sounds the same is right, rather than close. */
  readonly forgiving: boolean;
  /** The pack's other questions. A slip is not forgiven if it spells the answer to one of them. */
  readonly pack?: readonly Key[];
}

/** Normalisations, strictest first. Each ignores one thing more: spacing, letter case, then sentence punctuation. */
const spellingsAsTyped: readonly ((text: string) => string)[] = [
  (text) => text.normalize('NFC').replace(/\s+/g, ' ').trim(),
  literal,
  (text) => literal(text).replace(/^[¡¿]+(?=\p{L})|(?<=\p{L}{2})[.!?]+$/gu, ''),
];

/** A key, and the same without a remark in brackets: "Marte (el planeta rojo)" is also "Marte". */
function withoutRemark(key: string): string[] {
  const short = key.replace(/(?<=\S) \([^()]*\p{L}{2}[^()]*\)/gu, '');
  return short === key || isFormulaKey(key) ? [key] : [key, short];
}

/** The best likeness of an answer to a key, also trying each without the words that repeat the question. */
function likenessTo(key: string, typed: string, typedCores: readonly string[], question: QuestionContext): Likeness {
  const found = withoutRemark(key).flatMap((whole) => [
    ...[typed, ...typedCores].map((core) => compare(core, whole, question)),
    ...question.cores(whole, 'key').map((core) => compare(typed, core, question)),
  ]);
  return likenesses.find((likeness) => found.includes(likeness)) ?? 'different';
}

/**
 * Judges a typed answer. The closest likeness decides, so a wrong option that differs from the key only by an accent
 * or an article is still wrong, and an answer that is as like a wrong option as it is like the key is only close.
 */
export function judge(
  typed: string,
  { text = '', answers, wrong, exact, number }: Key,
  { forgiving, pack = [] }: Judging,
): Verdict {
  const question = new QuestionContext(text);
  // A whole number with no margin or unit is a key like any other.
  const hasMargin = number && !(number.tolerance === 0 && /^\d+$/.test(answers.join()));
  const byNumber =
    hasMargin && !answers.includes(typed.trim()) && judgeNumber(typed, number, answers[0] ?? '', question);
  if (byNumber && byNumber !== 'wrong') {
    return byNumber;
  }
  for (const spelt of spellingsAsTyped) {
    const [isKey, isWrong] = [answers, wrong].map((texts) => texts.some((one) => spelt(one) === spelt(typed)));
    if (isKey || isWrong) {
      const doubtful = isWrong || (!forgiving && answers.every((key) => hasOtherCapitals(typed.trim(), key)));
      return isKey ? (doubtful ? 'close' : 'right') : 'wrong';
    }
  }
  if (byNumber || exact || (question.contains(typed) && !answers.some((key) => question.contains(key)))) {
    return 'wrong';
  }
  const typedCores = question.cores(typed, 'player');
  const [toKeys = [], toWrong = []] = [answers, wrong].map((texts) =>
    texts.map((one) => likenessTo(one, typed, typedCores, question)),
  );
  const closest = likenesses.find((likeness) => [...toKeys, ...toWrong].includes(likeness));
  if (closest === undefined || closest === 'different' || !toKeys.includes(closest)) {
    return 'wrong';
  }
  if (toWrong.includes(closest)) {
    return closest === 'close' ? 'wrong' : 'close';
  }
  if (closest === 'slip') {
    const isOtherKey = pack.some(
      (other) => other.answers !== answers && shareWords(spellings(typed), other.answers.flatMap(keySpellings)),
    );
    return isOtherKey ? 'wrong' : forgiving ? 'right' : 'close';
  }
  return closest === 'close' ? 'close' : 'right';
}
