import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#renderer/kit/button.tsx';
import { TextField } from '#renderer/kit/fields.tsx';
import { Icon } from '#renderer/kit/icon.tsx';
import { scrollStop } from '#renderer/kit/page.ts';
import { t } from '#renderer/kit/session.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import { optionLetters, optionOfKey } from '#shared/games/oca/quiz.ts';
import { limits } from '#shared/games/oca/schemas.ts';
import type { Card, OcaAction } from '#shared/games/oca/types.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from './messages';

/** Null while the computer or someone on another screen answers, and in a replay. */
export type Act = ((action: OcaAction) => void) | null;

export function TypedAnswer({ act }: { act: NonNullable<Act> }) {
  const [text, setText] = useState('');
  const submit = (event: Event) => {
    event.preventDefault();
    act({ type: 'answer', text });
  };
  return (
    <form class="stack tight" onSubmit={submit}>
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
      <div class="row oca-buttons">
        <Button label={say('answer')} look="primary" submit />
        <Button label={say('pass')} onClick={() => act({ type: 'pass' })} />
      </div>
    </form>
  );
}

/** Options of up to this many characters fit side by side on a phone. */
const briefOption = 10;

export function Options({ options, act }: { options: readonly string[]; act: Act }) {
  useKeys(({ key }) => {
    const option = optionOfKey(key, options);
    if (act && option >= 0) {
      act({ type: 'choose', option });
    }
    return option >= 0;
  });
  const look = `oca-options ${options.every((text) => text.length <= briefOption) ? 'brief' : ''}`;
  const faces = options.map((text, option) => (
    <Fragment key={option}>
      <kbd aria-hidden="true">{optionLetters[option]}</kbd>
      <span>{text}</span>
    </Fragment>
  ));
  return act ? (
    <div class={look}>
      {faces.map((face, option) => (
        <button
          key={option}
          type="button"
          class="button"
          aria-keyshortcuts={optionLetters[option]}
          onClick={() => act({ type: 'choose', option })}
        >
          {face}
        </button>
      ))}
    </div>
  ) : (
    <ul class={`plain-list ${look}`} tabIndex={scrollStop()}>
      {faces.map((face, option) => (
        <li key={option} class="button">
          {face}
        </li>
      ))}
    </ul>
  );
}

/** The sign for "about equal". */
const almost = { path: 'M5 10c2.5-3 4.5-3 7-1s4.5 2 7-1M5 16c2.5-3 4.5-3 7-1s4.5 2 7-1' };

interface VerdictProps {
  readonly verdict: NonNullable<Card['verdict']>;
  /** How many squares the token stands to lose. */
  readonly loss: number;
  /** What goes with counting a wrong answer as right. */
  readonly hint: Message;
  readonly act: Act;
}

/**
 * A near miss beside the right answer, for the players to judge. Neither button is the default, so that a stray Enter
 * decides nothing.
 */
function CloseVerdict({ verdict: { given, answer }, loss, act }: VerdictProps) {
  return (
    <>
      <div class="oca-verdict close" tabIndex={scrollStop()}>
        <Icon shape={almost} />
        <div>
          <p>{t(say('closeAnswer'))}</p>
          <dl>
            <dt>{t(say('typedWord'))}</dt>
            <dd>{given}</dd>
            <dt>{t(say('keyWord'))}</dt>
            <dd>{answer}</dd>
          </dl>
        </div>
      </div>
      {act && (
        <div class="row oca-buttons">
          <Button label={say('overrule')} onClick={() => act({ type: 'overrule' })} />
          <Button label={say('notRight', { squares: loss })} onClick={() => act({ type: 'accept' })} />
        </div>
      )}
    </>
  );
}

function PlainVerdict({ verdict: { right, given, answer }, loss, act }: VerdictProps) {
  // An accepted answer that differs from the key is shown as typed, so that the players can overrule it.
  const praise = given === answer || given === null ? say('rightAnswer') : say('rightAs', { given });
  return (
    <>
      <div class={`oca-verdict ${right ? 'right' : 'wrong'}`} tabIndex={scrollStop()}>
        <Icon shape={right ? 'check' : 'close'} />
        <div>
          <p>{t(right ? praise : given === null ? say('noAnswer') : say('wrongAnswer', { given }))}</p>
          <strong>{t(right ? answer : say('keyIs', { answer }))}</strong>
        </div>
      </div>
      {act && (
        <div class="row oca-buttons">
          <Button
            label={right ? say('continue') : say('goBack', { squares: loss })}
            look="primary"
            onClick={() => act({ type: 'accept' })}
          />
          <Button
            label={say(right ? 'disallow' : 'overrule')}
            look={right ? 'quiet' : 'plain'}
            onClick={() => act({ type: 'overrule' })}
          />
        </div>
      )}
    </>
  );
}

export function Verdict(props: VerdictProps) {
  const { verdict, hint, act } = props;
  return (
    <>
      {verdict.close ? <CloseVerdict {...props} /> : <PlainVerdict {...props} />}
      {act && !verdict.right && <p class="soft">{t(hint)}</p>}
    </>
  );
}
