import { ok, refuse, type Result } from '#shared/result.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import type { Reading } from '#shared/text/user-file.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';
import type { Question } from '../types';
import type { Doubt, Draft } from './draft-schema';

const mostWarnings = 5;

function flagsOf({ sheet, separator, header, columns }: ReadChoices): string {
  const flags = [
    sheet !== undefined && `--sheet "${sheet}"`,
    separator !== undefined && `--separator "${separator}"`,
    header !== undefined && `--header ${header}`,
    columns && `--columns ${columns.join(',')}`,
  ];
  return flags.filter(Boolean).join(' ');
}

function asLines(first: Message, rest: readonly Message[]): Message {
  return rest.reduce((before, next) => say('nextLine', { before, next }), first);
}

function withFlags({ problem, readings }: Doubt): Message {
  const ways = readings.map(({ label, choices }) => say('settledBy', { flags: flagsOf(choices), label }));
  return asLines(problem, ways.length > 0 ? ways : [say('nameColumns')]);
}

function capped(messages: readonly Message[]): readonly Message[] {
  const more = messages.length - mostWarnings;
  return more > 0 ? [...messages.slice(0, mostWarnings), say('moreWarnings', { count: more })] : messages;
}

/** Whether a draft has a doubt or a fault that the user must see in a preview before it is used. */
export function needsPreview({ doubt, fault }: Draft, { skipFaulty }: ReadChoices): boolean {
  return doubt !== null || (fault !== null && !skipFaulty);
}

/** The questions of a draft with no doubt or fault. Otherwise a refusal that lists the flags that would resolve it. */
export function settled(draft: Draft, { skipFaulty }: ReadChoices): Result<Reading<readonly Question[]>> {
  const { file, questions, doubt, fault, leftOut, warnings } = draft;
  if (doubt) {
    return refuse(withFlags(doubt));
  }
  if (fault && !skipFaulty) {
    return refuse(questions.length > 0 ? asLines(fault, [say('skipFaulty')]) : fault);
  }
  if (questions.length === 0) {
    return refuse(asLines(say('noQuestions', { file }), capped(leftOut)));
  }
  return ok({ data: questions, warnings: [...leftOut, ...capped(warnings)] });
}
