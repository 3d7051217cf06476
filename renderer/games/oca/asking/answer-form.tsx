import { useState } from 'preact/hooks';
import { Button } from '#renderer/kit/button.tsx';
import { TextField } from '#renderer/kit/fields.tsx';
import { Icon } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import type { Asked, Response } from '#shared/games/oca/asking.ts';
import { optionLetters, optionOfKey } from '#shared/games/oca/quiz.ts';
import { limits } from '#shared/games/oca/schemas.ts';
import { say } from './messages';
import './asking.css';

interface AnswerProps {
  readonly asked: Asked;
  /** What has been sent so far. */
  readonly response: Response | null;
  readonly onAnswer: (response: Response) => void;
}

function Typed({ asked: { unit }, response, onAnswer }: AnswerProps) {
  const [text, setText] = useState(typeof response === 'string' ? response : '');
  const send = (event: Event) => {
    event.preventDefault();
    if (text.trim() !== '') {
      onAnswer(text.trim());
    }
  };
  return (
    <form class="oca-answer-typed" onSubmit={send}>
      <TextField
        bare
        verbatim
        enterKeyHint="send"
        label={say('yourAnswer')}
        placeholder={say('yourAnswer')}
        value={text}
        maxLength={limits.answer}
        onChange={setText}
      />
      {unit && <strong>{unit}</strong>}
      <Button label={say('send')} look="primary" disabled={text.trim() === ''} submit />
    </form>
  );
}

/** One option is sent as it is pressed. Several are ticked, and then sent together. */
function Chosen({ asked: { several }, options, response, onAnswer }: AnswerProps & { options: readonly string[] }) {
  const sent = typeof response === 'string' ? [] : (response ?? []);
  const [ticked, setTicked] = useState(sent);
  const press = (option: number) => {
    if (several) {
      const others = ticked.filter((other) => other !== option);
      setTicked(ticked.includes(option) ? others : [...others, option].toSorted((a, b) => a - b));
    } else {
      onAnswer([option]);
    }
  };
  useKeys(({ key }) => {
    const option = optionOfKey(key, options);
    if (option >= 0) {
      press(option);
    }
    return option >= 0;
  });
  const marked = several ? ticked : sent;
  return (
    <div class="oca-answer-options" role="group" aria-label={t(say('options'))}>
      {options.map((text, option) => (
        <button
          key={option}
          type="button"
          class="button"
          aria-pressed={marked.includes(option)}
          aria-keyshortcuts={optionLetters[option]}
          onClick={() => press(option)}
        >
          <b aria-hidden="true">{optionLetters[option]}</b>
          <span>{text}</span>
          <i class={several ? 'box' : undefined}>{marked.includes(option) && <Icon shape="check" />}</i>
        </button>
      ))}
      {several && (
        <Button
          label={say('send')}
          look="primary"
          disabled={ticked.length === 0 || String(ticked) === String(sent)}
          onClick={() => onAnswer(ticked)}
        />
      )}
    </div>
  );
}

/** Where one person answers a question of any kind. Give it a new `key` for each question. */
export function AnswerForm(props: AnswerProps) {
  const { options } = props.asked;
  return options ? <Chosen {...props} options={options} /> : <Typed {...props} />;
}
