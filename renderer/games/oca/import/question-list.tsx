import { useMemo } from 'preact/hooks';
import { Icon } from '#renderer/kit/icon.tsx';
import { language, t } from '#renderer/kit/session.ts';
import { writeNumber } from '#shared/games/oca/editor/form.ts';
import type { Draft } from '#shared/games/oca/packs/draft-schema.ts';
import { withUnit } from '#shared/games/oca/packs/numbers.ts';
import type { Question } from '#shared/games/oca/types.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';
import { say as sayImport } from './messages';
import { PreviewPicture } from './preview-picture';

/** How a question is asked, where that is not the usual way. */
function traitsOf({ options = [], difficulty, exact, several, number }: Question): Message[] {
  const margin = number && withUnit(writeNumber(number.tolerance, language.value), number.unit);
  return [
    several && sayImport('several'),
    margin && sayImport('number', { exactly: number.tolerance === 0 ? 'yes' : 'no', margin }),
    difficulty && say(difficulty),
    options.length > 2 && say('optionsInOrder'),
    exact && say('exactSpelling'),
  ].flatMap((trait) => trait || []);
}

function QuestionItem({ question, number, importId }: { question: Question; number: number; importId?: string }) {
  const { text, answers, wrong, options = [], picture, explanation } = question;
  return (
    <li>
      <span aria-hidden="true">{number}</span>
      <div>
        <p>
          {text}{' '}
          <span class="soft">
            {traitsOf(question)
              .map((trait) => t(trait))
              .join(' · ')}
          </span>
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
        {explanation && (
          <p class="oca-explained">
            <b>{t(sayImport('explanation'))}</b> {explanation}
          </p>
        )}
      </div>
      {picture && <PreviewPicture key={picture.id} importId={importId} picture={picture} />}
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
export function QuestionList({
  draft: { questions, leftOut, warnings },
  importId,
}: {
  draft: Draft;
  importId?: string;
}) {
  // Typing the pack's name must not draw thousands of questions again.
  const items = useMemo(
    () =>
      questions.map((question, index) => (
        <QuestionItem key={index} question={question} number={index + 1} importId={importId} />
      )),
    [questions, importId],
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
