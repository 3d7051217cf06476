import { askText } from '#renderer/kit/ask-text.tsx';
import { ask, attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Dialog, showDialog } from '#renderer/kit/dialog.tsx';
import { TextField } from '#renderer/kit/fields.tsx';
import { Form } from '#renderer/kit/form.tsx';
import { notify } from '#renderer/kit/notices.ts';
import { t } from '#renderer/kit/session.ts';
import type { PublicPlayer } from '#shared/protocol/session.ts';
import { refuse } from '#shared/result.ts';
import { say } from './messages';

type Bound = { value: string; onChange: (value: string) => void };

interface NewPasswordProps {
  readonly password: Bound;
  readonly repeated: Bound;
  /** Whether it may be left empty, to have none. */
  readonly optional?: boolean;
  readonly autofocus?: boolean;
}

function NewPassword({ password, repeated, optional, autofocus }: NewPasswordProps) {
  return (
    <>
      <TextField
        secret
        label={say(optional ? 'optionalPassword' : 'newPassword')}
        hint={say('passwordHint', { optional: String(optional) })}
        {...password}
        maxLength={1000}
        autofocus={autofocus}
      />
      {password.value !== '' && <TextField secret label={say('repeatPassword')} {...repeated} maxLength={1000} />}
    </>
  );
}

function CurrentPassword({ of, ...bound }: Bound & { of: PublicPlayer }) {
  return of.hasPassword ? (
    <TextField secret label={say('currentPassword')} {...bound} maxLength={1000} autofocus />
  ) : null;
}

function mistyped({ password, repeated }: { password: string; repeated: string }) {
  return password !== '' && password !== repeated ? Promise.resolve(refuse(say('passwordsDiffer'))) : null;
}

async function showRecoveryCode(code: string | null | undefined): Promise<void> {
  if (code) {
    await showDialog((close) => (
      <Dialog title={say('recoveryCode')}>
        <Form action={{ label: say('noted'), autofocus: true }} onSubmit={() => close()}>
          <p>{t(say('recoveryShown'))}</p>
          <p class="recovery-code">{code}</p>
        </Form>
      </Dialog>
    ));
  }
}

/** Resolves to whether a new player is now signed in. */
export async function register(): Promise<boolean> {
  const answer = await askText({
    title: say('register'),
    action: { label: say('create') },
    initial: { name: '', password: '', repeated: '' },
    fields: (bind) => (
      <>
        <TextField label={say('name')} {...bind('name')} maxLength={40} autofocus />
        <NewPassword password={bind('password')} repeated={bind('repeated')} optional />
      </>
    ),
    submit: (typed) => mistyped(typed) ?? ask('players:register', { name: typed.name, password: typed.password }),
  });
  await showRecoveryCode(answer?.value.recoveryCode);
  return answer !== undefined;
}

export function rename({ name }: PublicPlayer): Promise<unknown> {
  return askText({
    title: say('rename'),
    action: { label: say('change') },
    initial: { name },
    fields: (bind) => <TextField label={say('name')} {...bind('name')} maxLength={40} autofocus />,
    submit: (typed) => ask('players:rename', typed),
  });
}

async function tellNewPassword({ name }: PublicPlayer, recoveryCode: string | null): Promise<void> {
  await showRecoveryCode(recoveryCode);
  notify(say('passwordSet', { name }), 'info');
}

async function removePassword(who: PublicPlayer): Promise<void> {
  const answer = await askText({
    title: say('removePassword'),
    action: { label: say('removePassword'), look: 'danger' },
    initial: { current: '' },
    fields: (bind) => (
      <>
        <p>{t(say('removePasswordText', { name: who.name }))}</p>
        <CurrentPassword of={who} {...bind('current')} />
      </>
    ),
    submit: (typed) => ask('players:removePassword', typed),
  });
  if (answer) {
    notify(say('noPasswordNow', { name: who.name }), 'info');
  }
}

export async function changePassword(who: PublicPlayer): Promise<void> {
  const remove = (close: () => void) => {
    close();
    return removePassword(who);
  };
  const answer = await askText({
    title: say(who.hasPassword ? 'changePassword' : 'setPassword'),
    action: { label: say(who.hasPassword ? 'change' : 'setPassword') },
    initial: { current: '', password: '', repeated: '' },
    fields: (bind) => (
      <>
        <CurrentPassword of={who} {...bind('current')} />
        <NewPassword password={bind('password')} repeated={bind('repeated')} autofocus={!who.hasPassword} />
      </>
    ),
    submit: (typed) => mistyped(typed) ?? ask('players:password', { current: typed.current, next: typed.password }),
    extras: (close) =>
      who.hasPassword && <Button label={say('removePassword')} look="quiet" onClick={() => remove(close)} />,
  });
  await (answer && tellNewPassword(who, answer.value.recoveryCode));
}

/** Replaces a forgotten password by the recovery code, in one step. Resolves to whether the player is now signed in. */
export async function recover(who: PublicPlayer): Promise<boolean> {
  const answer = await askText({
    title: say('recoveryCode'),
    action: { label: say('changePassword') },
    initial: { code: '', password: '', repeated: '' },
    fields: (bind) => (
      <>
        <TextField label={say('recoveryCode')} hint={say('recoveryHint')} {...bind('code')} maxLength={100} autofocus />
        <NewPassword password={bind('password')} repeated={bind('repeated')} />
      </>
    ),
    submit: (typed) =>
      mistyped(typed) ?? ask('players:recover', { player: who.id, code: typed.code, next: typed.password }),
  });
  await (answer && tellNewPassword(who, answer.value.recoveryCode));
  return answer !== undefined;
}

export async function exportData(): Promise<void> {
  const result = await attempt('players:export', {});
  if (result.ok && result.value.exported) {
    notify(say('exported'), 'info');
  }
}

export function deletePlayer(who: PublicPlayer): Promise<unknown> {
  return askText({
    title: say('deleteTitle', { name: who.name }),
    action: { label: say('delete'), look: 'danger' },
    initial: { password: '' },
    fields: (bind) => (
      <>
        <p>{t(say('deleteText'))}</p>
        <CurrentPassword of={who} {...bind('password')} />
      </>
    ),
    submit: (typed) => ask('players:delete', typed),
  });
}
