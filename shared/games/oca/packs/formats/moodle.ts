import { embedded, hasMarkup, readHtml, type PictureFinder } from '#shared/text/markup.ts';
import { onlyPicture, type Illustrated } from '#shared/text/picture.ts';
import { excerpt, type Place } from '#shared/text/place.ts';
import { escapeXml } from '#shared/text/xml.ts';
import { say } from '../../messages';
import { limits } from '../../schemas';
import { leftOut, withOptions, type Item } from '../entries';
import { rounded, withUnit } from '../numbers';

/** What Moodle's GIFT and XML have in common: answers that each earn a percentage. */
export interface Choice {
  readonly text: string;
  readonly percent: number;
  /** How far a number may be from this one. */
  readonly margin?: number;
}

function withoutMarkdown(text: string): string {
  return text
    .replace(
      /!\[([^[\]]*)\]\(([^()\s]*)[^()]*\)/g,
      (_, alt, src) => `<img alt="${escapeXml(alt)}" src="${escapeXml(src)}">`,
    )
    .replace(/(?<![\p{L}\d])\*\*(?=\S)((?:[^*]|\*(?!\*))+)\*\*/gu, '$1')
    .replace(/(?<![\p{L}\d*_])([*_])(?=\S)([^*_]+)(?<=\S)\1(?![\p{L}\d*_])/gu, '$2')
    .replace(/`([^`]+)`/g, '$1');
}

/** Converts a text in one of Moodle's formats to plain text. The default format allows HTML but seldom has any. */
export function shownText(text: string, format: string, find: PictureFinder): Illustrated {
  const html = format === 'markdown' ? withoutMarkdown(text) : text;
  if (format.startsWith('plain') || (format !== 'html' && !hasMarkup(html))) {
    return { text: html, pictures: [] };
  }
  const shown = readHtml(html, find);
  // Keep a text that is only a tag, such as "<br>": the question is about that tag.
  return shown.text === '' && /^<\w+>$/.test(text.trim()) ? { text, pictures: [] } : shown;
}

/** An answer's text. A picture in it leaves its question out. */
export const answerText = ({ text, pictures }: Illustrated) => (pictures.length > 0 ? text + onlyPicture : text);

/** Adds to an item its stem's pictures, and its general feedback as the explanation. */
export function withExtras(item: Item, { pictures }: Illustrated, feedback: Illustrated): Item {
  const explanation = feedback.pictures.length > 0 ? `${feedback.text} ${embedded}` : feedback.text;
  return 'why' in item ? item : { ...item, pictures, explanation };
}

const isFull = ({ percent }: Choice) => percent >= 100;

function partlyRight(choices: readonly Choice[]): string[] {
  const partial = choices.filter((choice) => choice.percent > 0 && !isFull(choice));
  return partial.map(({ text, margin }) => excerpt(margin ? `${text} ± ${margin}` : text));
}

/** `ticked` says that the question has boxes to tick, so that several answers may share the mark. */
export function choiceQuestion(place: Place, text: string, choices: readonly Choice[], ticked = true): Item {
  const full = choices.flatMap((choice, index) => (isFull(choice) ? index : []));
  const partial = partlyRight(choices);
  const several = full.length === 0 && ticked && partial.length > 1;
  const right = several ? choices.flatMap(({ percent }, index) => (percent > 0 ? index : [])) : full;
  if (right.length === 0) {
    return leftOut(place, text, say('noneMarked'));
  }
  const found = withOptions(
    choices.map((choice) => choice.text),
    right,
  );
  if (several) {
    return { place, text, ...found, several, note: undefined };
  }
  return { place, text, ...found, note: partial.length > 0 ? say('partlyRight', { answers: partial }) : found.note };
}

export function typedQuestion(place: Place, text: string, choices: readonly Choice[], exact = false): Item {
  const right = choices.filter(isFull);
  const partial = partlyRight(choices);
  if (right.length === 0) {
    return leftOut(place, text, say('noneMarked'));
  }
  const note = partial.length > 0 ? say('partlyRight', { answers: partial }) : undefined;
  return { place, text, answers: right.map((choice) => choice.text), exact, note };
}

/** A number within the widest margin that earns the full mark. Several exact numbers are a typed question's answers. */
export function numberQuestion(place: Place, text: string, choices: readonly Choice[], unit = ''): Item {
  const typed = typedQuestion(place, text, choices);
  const right = choices
    .filter(isFull)
    .map(({ text: shown, margin = 0 }) => ({ shown, value: Number(shown || NaN), tolerance: Math.abs(margin) }));
  const [widest] = right.toSorted((a, b) => b.tolerance - a.tolerance);
  if (!widest || 'why' in typed) {
    return typed;
  }
  const { shown, value, tolerance } = widest;
  const coversAll = right.every((one) => rounded(Math.abs(one.value - value) + one.tolerance) <= tolerance);
  if (!coversAll || !Number.isFinite(tolerance) || unit.length > limits.unit) {
    return tolerance > 0 ? leftOut(place, text, say('severalRanges')) : typed;
  }
  const answers = tolerance > 0 ? [withUnit(shown, unit)] : typed.answers;
  return { ...typed, answers, number: { value, tolerance, ...(unit && { unit }) } };
}
