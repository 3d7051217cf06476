import { useId } from 'preact/hooks';
import type { Value } from '#shared/words/message.ts';
import { Button } from './button';
import { say } from './messages';
import { t } from './session';
import { useSettled } from './use-settled';

interface Field<T> {
  readonly label: Value;
  readonly value: T;
  readonly onChange: (value: T) => unknown;
  /** A line of explanation beneath. */
  readonly hint?: Value;
}

export interface Option<T> {
  readonly value: T;
  readonly label: Value;
  /** A smaller second line. */
  readonly detail?: Value;
}

function Hint({ id, hint }: { id?: string; hint: Value | undefined }) {
  return hint === undefined ? null : (
    <p id={id} class="soft">
      {t(hint)}
    </p>
  );
}

/** A choice among a few options, all in sight: radio buttons that look like tiles. */
export function Choice<T>({ label, value, options, onChange, hint }: Field<T> & { options: readonly Option<T>[] }) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{t(label)}</legend>
      <div class="choice">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            <span>{t(option.label)}</span>
            {option.detail !== undefined && <small>{t(option.detail)}</small>}
          </label>
        ))}
      </div>
      <Hint hint={hint} />
    </fieldset>
  );
}

/** A drop-down list. `bare` keeps the label for screen readers alone. */
export function Select<T>({
  label,
  value,
  options,
  onChange,
  hint,
  bare,
}: Field<T> & { options: readonly Option<T>[]; bare?: boolean }) {
  const id = useId();
  const pick = (option: Option<T> | undefined) => option && onChange(option.value);
  return (
    <div class="field">
      <label for={id} class={bare ? 'for-screen-readers' : undefined}>
        {t(label)}
      </label>
      <select
        id={id}
        aria-describedby={hint === undefined ? undefined : `${id}-hint`}
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => pick(options[event.currentTarget.selectedIndex])}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {t(option.label)}
          </option>
        ))}
      </select>
      <Hint id={`${id}-hint`} hint={hint} />
    </div>
  );
}

/** A whole number, typed or stepped, and always within its bounds. */
export function Stepper({
  label,
  value,
  min,
  max,
  onChange,
}: Omit<Field<number>, 'hint'> & { min: number; max: number }) {
  const id = useId();
  const field = useSettled(value);
  const within = (number: number) => Math.min(max, Math.max(min, Math.round(number)));
  const settle = (input: HTMLInputElement) => {
    const settled = Number.isNaN(input.valueAsNumber) ? value : within(input.valueAsNumber);
    input.value = String(settled);
    onChange(settled);
  };
  return (
    <div class="field">
      <label for={id}>{t(label)}</label>
      <div class="stepper">
        <Button
          label={say('less', { label })}
          icon="minus"
          iconOnly
          repeats
          disabled={value <= min}
          onClick={() => onChange(within(value - 1))}
        />
        <input
          ref={field}
          id={id}
          type="number"
          min={min}
          max={max}
          onChange={(event) => settle(event.currentTarget)}
        />
        <Button
          label={say('more', { label })}
          icon="plus"
          iconOnly
          repeats
          disabled={value >= max}
          onClick={() => onChange(within(value + 1))}
        />
      </div>
    </div>
  );
}

export function Toggle({ label, value, onChange, hint, disabled }: Field<boolean> & { disabled?: boolean }) {
  const id = useId();
  return (
    <div class="toggle">
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={value}
        disabled={disabled}
        aria-describedby={hint === undefined ? undefined : `${id}-hint`}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <div>
        <label for={id}>{t(label)}</label>
        <Hint id={`${id}-hint`} hint={hint} />
      </div>
    </div>
  );
}

interface TextProps extends Field<string> {
  readonly name?: string;
  readonly placeholder?: Value;
  readonly secret?: boolean;
  readonly required?: boolean;
  readonly autofocus?: boolean;
  readonly maxLength?: number;
  readonly inputMode?: 'numeric';
  readonly enterKeyHint?: 'send';
  /** Keeps a phone from correcting, capitalising or underlining what is typed. */
  readonly verbatim?: boolean;
  /** Keeps the label for screen readers alone. */
  readonly bare?: boolean;
}

// With its capital, `autoCorrect` is set as an attribute. The property in lower case is a boolean, to which "off" is true.
const unaided = { autoCorrect: 'off', autocapitalize: 'none', spellcheck: false } as const;

export function TextField({
  label,
  value,
  onChange,
  hint,
  placeholder,
  secret,
  bare,
  verbatim,
  ...attributes
}: TextProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={bare ? 'for-screen-readers' : undefined}>
        {t(label)}
      </label>
      <input
        id={id}
        {...(secret ? { type: 'password' } : { type: 'text' })}
        value={value}
        autocomplete="off"
        placeholder={placeholder === undefined ? undefined : t(placeholder)}
        aria-describedby={hint === undefined ? undefined : `${id}-hint`}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...(verbatim && unaided)}
        {...attributes}
      />
      <Hint id={`${id}-hint`} hint={hint} />
    </div>
  );
}

/** A text field that wraps, and grows with what is in it. */
export function TextArea({
  label,
  value,
  onChange,
  hint,
  placeholder,
  ...attributes
}: Pick<TextProps, keyof Field<string> | 'name' | 'placeholder' | 'maxLength'>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t(label)}</label>
      <textarea
        id={id}
        value={value}
        placeholder={placeholder === undefined ? undefined : t(placeholder)}
        aria-describedby={hint === undefined ? undefined : `${id}-hint`}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...attributes}
      />
      <Hint id={`${id}-hint`} hint={hint} />
    </div>
  );
}
