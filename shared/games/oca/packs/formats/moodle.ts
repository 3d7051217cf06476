import { hasMarkup, plainText, embedded } from '#shared/text/markup.ts';
import { excerpt, type Place } from '#shared/text/place.ts';
import { say } from '../../messages';
import { leftOut, withOptions, type Item } from '../entries';

/** What Moodle's GIFT and XML have in common: answers that each earn a percentage. */
export interface Choice {
  readonly text: string;
  readonly percent: number;
  /** How far a number may be from this one. */
  readonly margin?: number;
}

function withoutMarkdown(text: string): string {
  return text
    .replace(/!\[[^[\]]*\]\([^()]*\)/g, embedded)
    .replace(/(?<![\p{L}\d])\*\*(?=\S)((?:[^*]|\*(?!\*))+)\*\*/gu, '$1')
    .replace(/(?<![\p{L}\d*_])([*_])(?=\S)([^*_]+)(?<=\S)\1(?![\p{L}\d*_])/gu, '$2')
    .replace(/`([^`]+)`/g, '$1');
}

/** Converts a text in one of Moodle's formats to plain text. The default format allows HTML but seldom has any. */
export function shownText(text: string, format: string): string {
  if (format.startsWith('plain')) {
    return text;
  }
  const html = format === 'markdown' ? withoutMarkdown(text) : text;
  // Keep a text that is only a tag, such as "<br>": the question is about that tag.
  return format === 'html' || hasMarkup(html) ? plainText(html) || (/^<\w+>$/.test(text.trim()) ? text : '') : html;
}

const isFull = ({ percent }: Choice) => percent >= 100;

function partlyRight(choices: readonly Choice[]): string[] {
  const partial = choices.filter((choice) => choice.percent > 0 && !isFull(choice));
  return partial.map(({ text, margin }) => excerpt(margin ? `${text} ± ${margin}` : text));
}

export function choiceQuestion(place: Place, text: string, choices: readonly Choice[]): Item {
  const right = choices.flatMap((choice, index) => (isFull(choice) ? index : []));
  const partial = partlyRight(choices);
  if (right.length === 0) {
    return leftOut(place, text, say(partial.length > 1 ? 'ticksSeveral' : 'noneMarked'));
  }
  const found = withOptions(
    choices.map((choice) => choice.text),
    right,
  );
  return { place, text, ...found, note: partial.length > 0 ? say('partlyRight', { answers: partial }) : found.note };
}

/** A short answer, or a number. */
export function typedQuestion(place: Place, text: string, choices: readonly Choice[], exact = false): Item {
  const right = choices.filter(isFull);
  const partial = partlyRight(choices);
  if (right.length === 0 || right.some(({ margin }) => margin)) {
    return leftOut(place, text, say(right.length === 0 ? 'noneMarked' : 'hasMargin'));
  }
  const note = partial.length > 0 ? say('partlyRight', { answers: partial }) : undefined;
  return { place, text, answers: right.map((choice) => choice.text), exact, note };
}
