import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '#shared/result.ts';
import type { Value } from '#shared/words/message.ts';
import type { ButtonProps } from './button';
import { Dialog, showDialog } from './dialog';
import { Form } from './form';

interface Asking<Name extends string, Answer> {
  readonly title: Value;
  readonly action: Pick<ButtonProps, 'label' | 'look'>;
  readonly initial: Record<Name, string>;
  /** `bind` gives a text field its value and its way to change it. */
  fields(bind: (name: Name) => { value: string; onChange: (value: string) => void }): ComponentChildren;
  submit(typed: Record<Name, string>): Promise<Result<Answer>>;
  extras?(close: (answer?: { value: Answer }) => void): ComponentChildren;
}

function FormDialog<Name extends string, Answer>({
  asking,
  close,
}: {
  asking: Asking<Name, Answer>;
  close: (answer?: { value: Answer }) => void;
}) {
  const [typed, setTyped] = useState(asking.initial);
  const submit = async () => {
    const result = await asking.submit(typed);
    if (result.ok) {
      close(result);
    }
    return result;
  };
  return (
    <Dialog title={asking.title} onClose={() => close()}>
      <Form action={asking.action} onSubmit={submit} onCancel={() => close()} extras={asking.extras?.(close)}>
        {asking.fields((name) => ({
          value: typed[name],
          onChange: (value) => setTyped((last) => ({ ...last, [name]: value })),
        }))}
      </Form>
    </Dialog>
  );
}

/** A dialog of text fields that stays open, with the reason, until it is accepted. Undefined if it is cancelled. */
export function askText<Name extends string, Answer>(
  asking: Asking<Name, Answer>,
): Promise<{ value: Answer } | undefined> {
  return showDialog<{ value: Answer }>((close) => <FormDialog asking={asking} close={close} />);
}
