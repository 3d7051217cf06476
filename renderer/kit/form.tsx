import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '#shared/result.ts';
import type { Message, Value } from '#shared/words/message.ts';
import { Button, type ButtonProps } from './button';
import { say } from './messages';
import { t } from './session';

/** A bar for work of unknown length, or with `part` from 0 to 1. It shows only once the work is slow enough to notice. */
export function Progress({ label = say('working'), part }: { label?: Value; part?: number }) {
  return (
    <div
      class={`progress ${part === undefined ? 'endless' : ''}`}
      role="progressbar"
      aria-label={t(label)}
      aria-valuenow={part === undefined ? undefined : Math.round(part * 100)}
    >
      <div style={part === undefined ? undefined : { width: `${part * 100}%` }} />
    </div>
  );
}

interface FormProps {
  readonly action: Omit<ButtonProps, 'onClick' | 'submit'>;
  /** A refusal is shown in the form, which keeps all that was typed. */
  readonly onSubmit: () => Promise<Result<unknown>> | void;
  readonly onCancel?: () => void;
  /** Further buttons, before the main one. */
  readonly extras?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Fields that scroll, over a row of buttons that stays in sight. */
export function Form({ action, onSubmit, onCancel, extras, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Message | null>(null);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!busy && !action.disabled) {
      setBusy(true);
      setProblem(null);
      const result = await onSubmit();
      setProblem(result && !result.ok ? result.reason : null);
      setBusy(false);
    }
  };
  return (
    <form class="form" onSubmit={submit}>
      <div class="stack fields">{children}</div>
      {problem && (
        <p class="problem" role="alert">
          {t(problem)}
        </p>
      )}
      <div class="row end">
        <div class="grow">{busy && <Progress />}</div>
        {extras}
        {onCancel && <Button label={say('cancel')} onClick={onCancel} />}
        <Button look="primary" {...action} submit />
      </div>
    </form>
  );
}
