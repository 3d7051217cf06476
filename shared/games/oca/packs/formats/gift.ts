import { parse, type GIFTQuestion, type NumericalFormat, type TextFormat } from 'gift-pegjs';
import { linesOf } from '#shared/text/decode.ts';
import type { Place } from '#shared/text/place.ts';
import { say } from '../../messages';
import { checkCount, type Found } from '../draft';
import { leftOut, type Item } from '../entries';
import { choiceQuestion, shownText, typedQuestion, type Choice } from './moodle';

/** Longer blocks are left out: no playable question is this long, and the parser would be slow on them. */
const longestBlock = 20_000;

const parts = /^(\s*::.*?(?<!\\)::)?(.*?)(?<!\\)\{(.*)(?<!\\)\}(.*)$/s;

/** Splits GIFT into one block a question, at blank lines and titles, so that a bad question fails alone. */
function blocksOf(text: string): { line: number; text: string }[] {
  const blocks: { line: number; text: string }[] = [];
  let last = { number: -1, text: '' };
  for (const line of linesOf(text)) {
    const block = blocks.at(-1);
    const follows = line.number === last.number + 1 && !(/^\s*::/.test(line.text) && last.text.trimEnd().endsWith('}'));
    if (/^\s*(?:\/\/|\$CATEGORY:)/.test(line.text)) {
      last = follows ? { ...last, number: line.number } : last;
      continue;
    }
    if (block && (follows || (/^\s*[=~{}]/.test(line.text) && !last.text.trimEnd().endsWith('}')))) {
      block.text += `\n${line.text}`;
    } else {
      blocks.push({ line: line.number, text: line.text });
    }
    last = line;
  }
  return blocks;
}

/** Escapes what Moodle accepts but the parser does not: colons anywhere, and `=`, `~` and `#` outside the braces. */
function escaped(block: string): string {
  const [, title, before, answers, after = ''] = parts.exec(block) ?? [];
  if (before === undefined || answers === undefined) {
    return block;
  }
  const outside = (text: string) => text.replace(/(?<!\\)[:=~#]/g, '\\$&');
  const inside = /^\s*#/.test(answers) ? answers : answers.replace(/(?<!\\):/g, '\\:');
  const truth = inside.replace(/^\s*(?:true|false|t|f)(?=\s*(?:#|$))/i, (word) => word.toUpperCase());
  return `${title ? '::title::' : ''}${outside(before)}{${truth}}${outside(after.trimEnd())}`;
}

const shown = ({ text, format }: TextFormat) => shownText(text, format);

const percentOf = ({ isCorrect, weight }: { isCorrect: boolean; weight: number | null }) =>
  weight ?? (isCorrect ? 100 : 0);

function numberChoice({ number, range, numberLow = 0, numberHigh = 0 }: NumericalFormat, percent: number): Choice {
  return { text: String(number ?? numberLow), percent, margin: range ?? numberHigh - numberLow };
}

function itemOf(question: GIFTQuestion, place: Place): Item | [] {
  if (question.type === 'Category') {
    return [];
  }
  const text = shown(question.stem);
  switch (question.type) {
    case 'TF':
      return { place, text, answers: question.isTrue };
    case 'MC':
    case 'Short': {
      const choices = question.choices.map((choice) => ({ text: shown(choice.text), percent: percentOf(choice) }));
      return (question.type === 'MC' ? choiceQuestion : typedQuestion)(place, text, choices);
    }
    case 'Numerical': {
      const { choices } = question;
      const numbers = Array.isArray(choices)
        ? choices.map((one) => numberChoice(one.text, percentOf(one)))
        : [numberChoice(choices, 100)];
      return typedQuestion(place, text, numbers);
    }
    default:
      return leftOut(place, text, say('kindUnplayable', { kind: question.type.toLowerCase() }));
  }
}

export function readGift(file: string, text: string): Found {
  const blocks = blocksOf(text);
  checkCount(file, blocks.length);
  const items = blocks.flatMap((block): Item | Item[] => {
    const place = { file, line: block.line };
    if (block.text.length > longestBlock) {
      return leftOut(place, block.text, say(block.text.includes('<img') ? 'hasPicture' : 'tooLong'));
    }
    try {
      return parse(escaped(block.text)).flatMap((question) => itemOf(question, place));
    } catch (error) {
      if (error instanceof Error && error.name === 'SyntaxError') {
        return leftOut(place, block.text, say('badGift'));
      }
      throw error;
    }
  });
  return { format: 'gift', items };
}
