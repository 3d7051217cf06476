import { useMemo } from 'preact/hooks';
import { Icon } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Draft } from '#shared/games/oca/packs/draft-schema.ts';
import type { Question } from '#shared/games/oca/types.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';

function QuestionItem({ question, number }: { question: Question; number: number }) {
  const { text, answers, wrong, options = [], difficulty, exact } = question;
  const traits = [difficulty, options.length > 2 && 'optionsInOrder', exact && 'exactSpelling'] as const;
  return (
    <li>
      <span aria-hidden="true">{number}</span>
      <p>
        {text} <span class="soft">{traits.flatMap((trait) => (trait ? t(say(trait)) : [])).join(' · ')}</span>
      </p>
      <div class="oca-answers">
        {[...new Set([...options, ...answers, ...wrong])].map((answer) => {
          const right = answers.includes(answer);
          return (
            <span key={answer} class={right ? 'right' : 'wrong'}>
              <Icon shape={right ? 'check' : 'close'} />
              <span class="for-screen-readers">{t(say(right ? 'right' : 'wrong'))} </span>
              {answer}
            </span>
          );
        })}
      </div>
    </li>
  );
}

function Remarks({ lines }: { lines: readonly Message[] }) {
  return (
    <ul class="plain-list oca-remarks">
      {lines.map((line, index) => (
        <li key={index}>{t(line)}</li>
      ))}
    </ul>
  );
}

/** What was left out, and then every question with its right and wrong answers. */
export function QuestionList({ draft: { questions, leftOut, warnings } }: { draft: Draft }) {
  // Typing the pack's name must not draw thousands of questions again.
  const items = useMemo(
    () => questions.map((question, index) => <QuestionItem key={index} question={question} number={index + 1} />),
    [questions],
  );
  return (
    <>
      {leftOut.length > 0 && (
        <details class="oca-left-out" open>
          <summary>{t(say('leftOut'))}</summary>
          <Remarks lines={leftOut} />
        </details>
      )}
      {warnings.length > 0 && (
        <details open={warnings.length <= 3}>
          <summary>{t(say('notes', { count: warnings.length }))}</summary>
          <Remarks lines={warnings} />
        </details>
      )}
      <ol class="oca-questions" aria-label={t(say('importQuestions'))}>
        {items}
      </ol>
    </>
  );
}
