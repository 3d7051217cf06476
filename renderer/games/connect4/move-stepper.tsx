import { Button } from '#renderer/kit/button.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from './messages';

interface MoveStepperProps {
  readonly title: Message;
  /** Undefined where there is no such move. */
  readonly onBack: (() => void) | undefined;
  readonly onForward: (() => void) | undefined;
}

export function MoveStepper({ title, onBack, onForward }: MoveStepperProps) {
  return (
    <div class="connect4-stepper">
      <Button label={say('previousMove')} icon="back" iconOnly repeats disabled={!onBack} onClick={onBack} />
      <h3>{t(title)}</h3>
      <Button label={say('nextMove')} icon="forward" iconOnly repeats disabled={!onForward} onClick={onForward} />
    </div>
  );
}

/** Keeps the current move of a scrolling list in sight. */
export function revealMove(move: HTMLElement | null): void {
  move?.scrollIntoView({ block: 'nearest' });
}
