import { useLayoutEffect, useState } from 'preact/hooks';
import { TextField } from '#renderer/kit/fields.tsx';
import { Form } from '#renderer/kit/form.tsx';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import { codeLength, longestName, type Standing, type TurnedAway } from '#shared/protocol/guest.ts';
import { ok, refuse } from '#shared/result.ts';
import { lastName } from './device';
import type { Link } from './link';
import { say } from './messages';

/** `autofocus` works only for a page's first field, and these come one after another. */
function useFieldFocus(): void {
  useLayoutEffect(() => document.querySelector<HTMLElement>('main input')?.focus(), []);
}

export function CodeForm({ link, why }: { link: Link; why: TurnedAway }) {
  const [typed, setTyped] = useState('');
  useFieldFocus();
  const submit = async () => {
    const code = typed.normalize('NFKC').replace(/\D/g, '');
    if (code.length !== codeLength) {
      return refuse(say('codeLength', { digits: codeLength }));
    }
    // So that a reload does not ask for it again.
    history.replaceState(null, '', `?code=${code}`);
    return ok(link.tryCode(code));
  };
  return (
    <Form action={{ label: say('next') }} onSubmit={submit}>
      <TextField label={say('code')} hint={say('codeHint')} inputMode="numeric" value={typed} onChange={setTyped} />
      {why !== 'needsCode' && (
        <p class="problem" role="alert">
          {t(say(why))}
        </p>
      )}
    </Form>
  );
}

export function NameForm({ link, friendly }: { link: Link; friendly: boolean }) {
  const [name, setName] = useState(lastName.get);
  useFieldFocus();
  const submit = () => {
    lastName.set(name);
    return link.join(name);
  };
  return (
    <Form action={{ label: say('join') }} onSubmit={submit}>
      {link.dismissed.value === 'removed' && <p role="alert">{t(say('removed'))}</p>}
      {friendly ? (
        <p>{t(say('friendlyName'))}</p>
      ) : (
        <TextField
          label={say('yourName')}
          value={name}
          maxLength={longestName}
          enterKeyHint="send"
          onChange={setName}
        />
      )}
    </Form>
  );
}

/** For someone who has joined, until there is a game to show. */
export function Waiting({ standing: { name, seat, lobby } }: { standing: Standing }) {
  return (
    <div class="stack guest-waiting" role="status">
      {lobby && seat !== null && <SeatToken seat={seat} />}
      <h2>{t(say('youAreIn', { name: name ?? '' }))}</h2>
      <p>{t(lobby ? say(seat === null ? 'willWatch' : 'willPlay', { game: lobby.title }) : say('noGameYet'))}</p>
      {lobby && (
        <ul class="plain-list stack tight">
          {lobby.seats.map((sitter, at) => (
            <li key={at} class="row" aria-current={at === seat || undefined}>
              <SeatToken seat={at} />
              <span class="grow">{t(sitter ?? say('freeSeat'))}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
