import type { Value } from '#shared/words/message.ts';
import { Icon, type IconShape } from './icon';
import { t } from './session';

export interface ButtonProps {
  readonly label: Value;
  readonly icon?: IconShape;
  /** Shows the icon alone; the label is still its name and its tooltip. */
  readonly iconOnly?: boolean;
  readonly look?: 'primary' | 'plain' | 'quiet' | 'danger';
  /** A key that does the same, shown on the button. Listening for it is the caller's job. */
  readonly keyHint?: string;
  /** A disabled button stays focusable, so that the focus is not lost when the focused button is disabled. */
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** Each of several quick clicks counts, as on a stepper. Otherwise a double click is one press. */
  readonly repeats?: boolean;
  readonly submit?: boolean;
  readonly autofocus?: boolean;
  readonly onClick?: () => unknown;
}

export function Button({
  label,
  icon,
  iconOnly,
  look = 'plain',
  keyHint,
  disabled,
  pressed,
  repeats,
  submit,
  autofocus,
  onClick,
}: ButtonProps) {
  const name = t(label);
  return (
    <button
      type={submit ? 'submit' : 'button'}
      class={`button ${look} ${iconOnly ? 'icon-only' : ''}`}
      aria-label={iconOnly ? name : undefined}
      title={iconOnly ? name : undefined}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={keyHint}
      data-repeats={repeats || undefined}
      autofocus={autofocus}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon shape={icon} />}
      {!iconOnly && <span>{name}</span>}
      {keyHint && !iconOnly && <kbd aria-hidden="true">{keyHint}</kbd>}
    </button>
  );
}
