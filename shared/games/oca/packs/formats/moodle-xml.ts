import { parseXml, XmlError, type XmlElement } from '@rgrove/parse-xml';
import { Refused } from '#shared/result.ts';
import { cleaned } from '#shared/text/decode.ts';
import type { Place } from '#shared/text/place.ts';
import { childAt, childrenOf } from '#shared/text/xml-tree.ts';
import { say } from '../../messages';
import { truthOf } from '../../true-false';
import { checkCount, type Found } from '../draft';
import { leftOut, type Item } from '../entries';
import { choiceQuestion, shownText, typedQuestion } from './moodle';

function textIn(element: XmlElement | undefined, format: string): string {
  return cleaned(shownText(childAt(element, 'text')?.text ?? '', element?.attributes.format ?? format)).trim();
}

function itemOf(question: XmlElement, place: Place): Item {
  const kind = question.attributes.type ?? '';
  const stem = childAt(question, 'questiontext');
  const text = textIn(stem, 'auto') || textIn(childAt(question, 'name'), 'plain');
  const choices = childrenOf(question, 'answer').map((answer) => ({
    text:
      kind === 'multichoice'
        ? textIn(answer, stem?.attributes.format ?? 'auto')
        : cleaned(childAt(answer, 'text')?.text ?? '').trim(),
    percent: Number(answer.attributes.fraction ?? 0),
    margin: Number(childAt(answer, 'tolerance')?.text ?? 0),
  }));
  switch (kind) {
    case 'multichoice':
      return choiceQuestion(place, text, choices);
    case 'truefalse': {
      const truth = truthOf(choices.find(({ percent }) => percent >= 100)?.text ?? '');
      return truth ? { place, text, answers: truth.value } : choiceQuestion(place, text, choices);
    }
    case 'shortanswer':
    case 'numerical':
      return typedQuestion(place, text, choices, childAt(question, 'usecase')?.text.trim() === '1');
    default:
      return leftOut(place, text, say('kindUnplayable', { kind }));
  }
}

/** Throws `Refused` if the XML is malformed, since then nothing says how much of it is missing. */
export function readMoodleXml(file: string, text: string): Found {
  try {
    const { root } = parseXml(text.trimStart(), { ignoreUndefinedEntities: true });
    const questions = childrenOf(root, 'question').filter(({ attributes }) => attributes.type !== 'category');
    checkCount(file, questions.length);
    return {
      format: 'moodle',
      items: questions.map((question, at) => itemOf(question, { file, line: at + 1, unit: 'item' })),
    };
  } catch (error) {
    if (error instanceof XmlError || error instanceof RangeError) {
      throw new Refused(say('badSyntax', { file, format: 'XML', cause: error.message.split('\n', 1).join('') }));
    }
    throw error;
  }
}
