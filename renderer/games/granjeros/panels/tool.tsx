import type { ComponentChildren } from 'preact';
import { Button } from '#renderer/kit/button.tsx';
import { t } from '#renderer/kit/session.ts';
import { useKey } from '#renderer/kit/use-keys.ts';
import type { Drawing } from '#shared/games/granjeros/art/drawing.ts';
import { ok } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { Art } from '../art';
import type { Farmhand } from '../farmhand';
import { say, sayLetter } from '../messages';

export interface ToolProps {
  /** For the style sheets. */
  readonly name: string;
  readonly label: Message;
  readonly hint: Message;
  /** Its key, which the caller listens for. */
  readonly letter: Message;
  readonly art: Drawing;
  readonly idle?: boolean;
  readonly pressed?: boolean;
  /** Each of several quick clicks counts. */
  readonly repeats?: boolean;
  /** What it would cost or bring if it were used now. Empty keeps the room for that. */
  readonly outlook?: string;
  /** The outlook in less room, where its words would not fit. */
  readonly brief?: ComponentChildren;
  readonly short?: boolean;
  onUse(): void;
}

export function Tool({
  name,
  label,
  hint,
  letter,
  art,
  idle,
  pressed,
  repeats,
  outlook,
  brief,
  short,
  onUse,
}: ToolProps) {
  return (
    <button
      type="button"
      class="button"
      data-tool={name}
      aria-label={t(label)}
      aria-description={outlook || undefined}
      aria-disabled={idle || undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={t(letter)}
      data-repeats={repeats || undefined}
      title={t(hint)}
      onClick={onUse}
    >
      <Art of={art} />
      <kbd>{t(letter)}</kbd>
      <span>{t(label)}</span>
      {outlook !== undefined && <small class={short ? 'problem' : undefined}>{brief ?? (outlook || '–')}</small>}
    </button>
  );
}

/** The button and the key that end a turn. */
export function EndTurn({ idle, farmhand }: { idle: boolean; farmhand: Farmhand }) {
  const letter = t(sayLetter('endTurn'));
  const end = () => farmhand(() => ok({ type: 'end' }));
  useKey(letter, end);
  return (
    <div class="granjeros-end">
      <Button label={say('endTurn')} look="primary" keyHint={letter} disabled={idle} onClick={end} />
    </div>
  );
}
