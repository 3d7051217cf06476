import type { StyledLine } from '#shared/text/decode.ts';
import { onlyPicture, type FoundPicture } from '#shared/text/picture.ts';
import { hasQuestionMark } from '../entries';
import { letters, optionStarts } from '../keys';

export interface Option {
  text: string;
  /** Whether a star or a tick stands before its label. */
  readonly starred: boolean;
  /** Style bits, as in `StyledLine`: the low four for most of its text, and the next four for its label. */
  readonly style: number;
  readonly labelled: 'letter' | 'number' | 'bullet' | 'none';
}

/** A question and what follows it, or else a title or a remark. */
export interface Block {
  readonly line: number;
  readonly numbered: boolean;
  readonly stem: StyledLine[];
  readonly options: Option[];
  answer: string | null;
  explanation: string | null;
  /** The pictures on its lines after the options or the answer, which may as well be the next question's. */
  readonly latePictures: FoundPicture[];
  /** Its options' letters skip or repeat, so that a letter may not name the option that it seems to. */
  lettersOutOfOrder: boolean;
}

export const answerLine =
  /^[*✓✔✅→>\s-]{0,4}(?:(?:la )?(?:respuesta|opci[oó]n)(?: correcta)?(?: es)?|soluci[oó]n|correcta|clave|(?:the )?(?:correct |right )?answer(?: is)?|correct|key|ans|resp|rta|rpta|r)\.?\*{0,2} ?[:=]\*{0,2}(.*)$/i;
const explanationLine =
  /^\W{0,4}(?:explicaci[oó]n|explanation|feedback|retroalimentaci[oó]n|justificaci[oó]n)\W{0,2}:\*{0,2}/i;
const questionLabel =
  /^(?:(?:pregunta|question|q|p) ?\d{0,4} ?[:.)]|(?:pregunta|question) \d{1,4}$|\d{1,4} ?(?:\.-|[.)º°-](?!\d)|:(?!\d)|(?=\s*¿)))\s*/i;
export const letterLabel = /^([*✓✔✅]\ufe0f? ?)?(?:[-•] )?\(?([a-h])(?:\)|\.-|[.:](?=\s|$|\p{Lu}\p{Ll})| -(?=\s))\s*/iu;
const numberLabel = /^([*✓✔✅]\ufe0f? ?)?\(?(\d)(?:\)|\.-|\.(?!\d))\s*/u;
const bullet = /^(?:(?:[-•◦○●▪□☐*] )?(\[x\]|☑|☒) ?|(?:- )?\[ \] ?|[-•◦○●▪□☐]\s+)/i;
/** An extended Aiken names each question's kind on the line above it. */
const kindLine = /^(?:multichoice|truefalse|shortanswer|numerical|matching|essay|cloze|description) *$/;
const labelStyles = 16;

function slice(line: StyledLine, from: number, to = line.text.length): StyledLine {
  const { text, styles } = line;
  const start = from + text.slice(from, to).search(/\S|$/);
  const piece = text.slice(start, to).trimEnd();
  return { ...line, text: piece, styles: styles?.slice(start, start + piece.length) };
}

function mainStyles({ text, styles = [] }: StyledLine): number {
  const inked = styles.filter((_, at) => /[\p{L}\p{N}\p{S}]/u.test(text.charAt(at)));
  const bits = [1, 2, 4, 8].filter((bit) => inked.filter((style) => style & bit).length * 2 > inked.length);
  return bits.reduce((all, bit) => all | bit, 0);
}

export function optionOf(line: StyledLine, label: RegExpExecArray | null, labelled: Option['labelled']): Option {
  const body = slice(line, label?.[0].length ?? 0);
  const style = mainStyles(body) | (mainStyles(slice(line, 0, label?.[0].length ?? 0)) * labelStyles);
  const text = line.pictures?.length ? onlyPicture + body.text : body.text;
  return { text, starred: label?.[1] !== undefined, style, labelled };
}

function splitInlineOptions(line: StyledLine): StyledLine[] {
  const cuts = [0, ...(answerLine.test(line.text) ? [] : optionStarts(line.text))];
  const pieces = cuts.map((from, at) => slice(line, from, cuts[at + 1])).filter(({ text }) => text !== '');
  return pieces.map((piece, at) => (at === 0 ? piece : { ...piece, pictures: [] }));
}

const letterIndex = (label: RegExpExecArray | null) => letters.indexOf(label?.[2]?.toLowerCase() ?? '?');

/** The line as the block's next lettered option, or null. After the first, "b text" needs no point or bracket. */
function letteredOption({ options }: Block, line: StyledLine): Option | null {
  const unpointed = options.length > 0 && !hasQuestionMark(line.text) ? /^(\*)?([b-d]) +/.exec(line.text) : null;
  const label = letterLabel.exec(line.text) ?? unpointed;
  return letterIndex(label) === options.length ? optionOf(line, label, 'letter') : null;
}

/** The line as the next numbered option, or null. Questions have numbers too, so a "1" needs a "2" after it. */
function numberedOption({ options, stem, numbered }: Block, line: StyledLine, next = ''): Option | null {
  const label = hasQuestionMark(line.text) ? null : numberLabel.exec(line.text);
  const asked = numbered || stem.some(({ text }) => /[?:]$/.test(text));
  const goesOn = options.length > 0 ? !/^\*?\(?[1a][.)]/i.test(next) : numberLabel.exec(next)?.[2] === '2';
  return Number(label?.[2]) === options.length + 1 && asked && goesOn ? optionOf(line, label, 'number') : null;
}

function bulletedOption({ options }: Block, line: StyledLine): Option | null {
  const isNextQuestion =
    line.text.endsWith('?') && options.length > 1 && !options.some(({ text }) => text.endsWith('?'));
  const label = isNextQuestion ? null : bullet.exec(line.text);
  return label && optionOf(line, label, 'bullet');
}

/** The option that a line is, if it is the block's next and is labelled as the others are. */
function nextOption(block: Block, line: StyledLine, next?: StyledLine): Option | null {
  const found = [letteredOption(block, line), numberedOption(block, line, next?.text), bulletedOption(block, line)];
  return found.find((option) => option && option.labelled === (block.options[0] ?? option).labelled) ?? null;
}

/** Whether a line with no label is the rest of the option above it. */
function continuesOption(block: Block, { text }: StyledLine, next: StyledLine | undefined): boolean {
  const readsOn = /^\p{Ll}/u.test(text) && !hasQuestionMark(text);
  const beforeOption = next !== undefined && letteredOption(block, next) !== null;
  return !letterLabel.test(text) && (block.options.at(-1)?.text === '' || readsOn || beforeOption);
}

/** Whether a line with no label is more of the question above it, and not the next one, or the first under a title. */
function continuesStem({ stem, numbered }: Block, { text }: StyledLine, isFirst: boolean): boolean {
  const asksAgain = stem.some((line) => line.text.endsWith('?')) && /^¿|\?$/.test(text);
  const underTitle = isFirst && !numbered && /^¿|^\p{Lu}.*\?$/u.test(text) && !/[.:]$/.test(stem.at(-1)?.text ?? '');
  return !asksAgain && !underTitle;
}

/** Adds a line to the block above it. False if it is no part of that block. */
function addTo(
  block: Block,
  line: StyledLine,
  around: { follows: boolean; isFirst: boolean; next?: StyledLine },
): boolean {
  const { text } = line;
  const isOpen = block.answer === null && block.explanation === null;
  const isPlain = !questionLabel.test(text);
  const runsOn = around.follows && isPlain;
  const answer = answerLine.exec(text)?.[1];
  const option = isOpen ? nextOption(block, line, around.next) : null;
  const last = block.options.at(-1);
  const startsQuestion = letterIndex(letterLabel.exec(around.next?.text ?? '')) === 0;
  const awaitsAnswers = isOpen && !last && (block.numbered || block.stem.some((one) => /[?:]$/.test(one.text)));
  if (text === onlyPicture && awaitsAnswers) {
    block.stem.push(line);
  } else if (answer !== undefined && block.answer === null) {
    block.answer = answer.replace(/(?<!\*)\*\*$/, '').trim();
    block.latePictures.push(...(line.pictures ?? []));
  } else if (option) {
    block.options.push(option);
  } else if (isOpen && last && letterIndex(letterLabel.exec(text)) > 0) {
    block.lettersOutOfOrder = true;
  } else if (
    explanationLine.test(text) ||
    (block.explanation !== null && runsOn && !hasQuestionMark(text) && !startsQuestion)
  ) {
    block.explanation = `${block.explanation ?? ''} ${text.replace(explanationLine, '').replace(onlyPicture, '')}`;
    block.latePictures.push(...(line.pictures ?? []));
  } else if (block.answer === '' && runsOn) {
    block.answer = text;
  } else if (isOpen && last && runsOn && continuesOption(block, line, around.next)) {
    last.text = `${last.text} ${text}${line.pictures?.length ? onlyPicture : ''}`.trim();
  } else if (isOpen && !last && (runsOn || (isPlain && block.numbered)) && continuesStem(block, line, around.isFirst)) {
    block.stem.push(line);
  } else {
    return false;
  }
  return true;
}

/** Groups a list's lines: each question with its options and its answer. */
export function blocksOf(all: readonly StyledLine[]): Block[] {
  const trimmed = all.map((line) => slice({ ...line, isHeading: line.isHeading || kindLine.test(line.text) }, 0));
  // A star before each of several lines is a bullet, and marks none of them.
  const hasStar = (at: number) => trimmed[at]?.text.startsWith('* ');
  const lines = trimmed
    .map((line, at) =>
      hasStar(at) && (hasStar(at - 1) || hasStar(at + 1)) ? { ...line, text: line.text.replace('*', '-') } : line,
    )
    .flatMap(splitInlineOptions);
  const blocks: Block[] = [];
  lines.forEach((line, at) => {
    const [block, previous] = [blocks.at(-1), lines[at - 1]];
    const follows =
      previous !== undefined && line.number <= previous.number + 1 && !previous.isHeading && !line.isHeading;
    if (!block || !addTo(block, line, { follows, isFirst: blocks.length === 1, next: lines[at + 1] })) {
      const label = questionLabel.exec(line.text);
      const stem = [slice(line, label?.[0].length ?? 0)];
      blocks.push({
        line: line.number,
        numbered: label !== null,
        stem,
        options: [],
        answer: null,
        explanation: null,
        latePictures: [],
        lettersOutOfOrder: false,
      });
    }
  });
  return blocks;
}
