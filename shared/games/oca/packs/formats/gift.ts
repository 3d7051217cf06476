import { parse, type GIFTQuestion, type NumericalFormat, type TextFormat } from 'gift-pegjs';
import { Refused } from '#shared/result.ts';
import { linesOf, maxTextBytes, tooLarge } from '#shared/text/decode.ts';
import type { Illustrated } from '#shared/text/picture.ts';
import type { Place } from '#shared/text/place.ts';
import { say } from '../../messages';
import { checkCount, type Found } from '../draft';
import { leftOut, type Item } from '../entries';
import { rounded } from '../numbers';
import {
  answerText,
  choiceQuestion,
  numberQuestion,
  shownText,
  typedQuestion,
  withExtras,
  type Choice,
} from './moodle';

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

/** Escapes what Moodle accepts but the parser does not: colons anywhere, and `=`, `~` and `#` outside the answers. */
function escaped(block: string): string {
  const [, title, before, braced, after = ''] = parts.exec(block) ?? [];
  if (before === undefined || braced === undefined) {
    return block;
  }
  const outside = (text: string) => text.replace(/(?<!\\)[:=~#]/g, '\\$&');
  const [, answers = braced, feedback = ''] = /^(.*)(?<!\\)####(.*)$/s.exec(braced) ?? [];
  const general = feedback.trim() === '' ? '' : `####${outside(feedback)}`;
  const inside = /^\s*#/.test(answers) ? answers : answers.replace(/(?<!\\):/g, '\\:');
  const truth = inside.replace(/^\s*(?:true|false|t|f)(?=\s*(?:#|$))/i, (word) => word.toUpperCase());
  return `${title ? '::title::' : ''}${outside(before)}{${truth}${general}}${outside(after.trimEnd())}`;
}

/** Sets the pictures' data apart, since the parser is slow on long text. Each address becomes `picture/N`. */
function withoutPictures(text: string): { text: string; urls: Map<string, string> } {
  const urls = new Map<string, string>();
  const rest = text.replace(/(?<=src\\?=["']?|\]\()data\\?:image\/[^\s"')<>]+/gi, (url) => {
    const address = `picture/${urls.size}`;
    urls.set(address, url.replaceAll('\\', ''));
    return address;
  });
  return { text: rest, urls };
}

type Shower = (text: TextFormat | null) => Illustrated;

const percentOf = ({ isCorrect, weight }: { isCorrect: boolean; weight: number | null }) =>
  weight ?? (isCorrect ? 100 : 0);

function numberChoice({ number, range = 0, numberLow, numberHigh }: NumericalFormat, percent: number): Choice {
  if (numberLow === undefined || numberHigh === undefined) {
    return { text: String(number ?? '*'), percent, margin: range };
  }
  return {
    text: String(rounded((numberLow + numberHigh) / 2)),
    percent,
    margin: rounded((numberHigh - numberLow) / 2),
  };
}

function bareItemOf(question: GIFTQuestion, place: Place, text: string, shown: Shower): Item {
  switch (question.type) {
    case 'TF':
      return { place, text, answers: question.isTrue };
    case 'MC':
    case 'Short': {
      const choices = question.choices.map((choice) => ({
        text: answerText(shown(choice.text)),
        percent: percentOf(choice),
      }));
      return (question.type === 'MC' ? choiceQuestion : typedQuestion)(place, text, choices);
    }
    case 'Numerical': {
      const { choices } = question;
      const numbers = Array.isArray(choices)
        ? choices.map((one) => numberChoice(one.text, percentOf(one)))
        : [numberChoice(choices, 100)];
      return numberQuestion(place, text, numbers);
    }
    default:
      return leftOut(place, text, say('kindUnplayable', { kind: question.type.toLowerCase() }));
  }
}

function itemOf(question: GIFTQuestion, place: Place, shown: Shower): Item | [] {
  if (question.type === 'Category') {
    return [];
  }
  const stem = shown(question.stem);
  const feedback = shown('globalFeedback' in question ? question.globalFeedback : null);
  return withExtras(bareItemOf(question, place, stem.text, shown), stem, feedback);
}

export function readGift(file: string, whole: string): Found {
  const { text, urls } = withoutPictures(whole);
  if (text.length > maxTextBytes) {
    throw new Refused(tooLarge(file));
  }
  const shown: Shower = (part) => shownText(part?.text ?? '', part?.format ?? 'plain', (address) => urls.get(address));
  const blocks = blocksOf(text);
  checkCount(file, blocks.length);
  const items = blocks.flatMap((block): Item | Item[] => {
    const place = { file, line: block.line };
    if (block.text.length > longestBlock) {
      return leftOut(place, block.text, say('tooLong'));
    }
    try {
      return parse(escaped(block.text)).flatMap((question) => itemOf(question, place, shown));
    } catch (error) {
      if (error instanceof Error && error.name === 'SyntaxError') {
        return leftOut(place, block.text, say('badGift'));
      }
      throw error;
    }
  });
  return { format: 'gift', items };
}
