import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { gestureMs } from '#renderer/kit/gestures.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';

const forward = ['PageDown', 'ArrowRight', 'ArrowDown', ' ', 'Enter'];
const backward = ['PageUp', 'ArrowLeft', 'ArrowUp'];
const blank = ['b', '.'];

interface Remote {
  /** Its buttons inside an element with `data-remote` are the ones that can be reached. */
  readonly screen: RefObject<HTMLElement | null>;
  /** When this changes, "back" starts again from the first button. */
  readonly moment: string;
  /** False in a replay, which has its own use for these keys. */
  readonly live: boolean;
  next(): void;
  pause(): void;
}

/**
 * A presenter's remote has three keys. "Forward" goes on, and "blank" pauses. "Back" steps through the other buttons,
 * and "forward" then presses the one that it has reached. With Shift the arrows stay with the board.
 */
export function useRemote({ screen, moment, live, next, pause }: Remote): void {
  const chosen = useRef<HTMLElement | null>(null);
  const lastForward = useRef(-Infinity);
  useLayoutEffect(() => {
    // With the focus on the screen itself, Enter and Space go on too, whichever button was pressed last.
    const { activeElement, body } = document;
    if (live && (activeElement === body || screen.current?.contains(activeElement))) {
      screen.current?.focus();
    }
    chosen.current = null;
  }, [moment]);

  const step = () => {
    const buttons = [...(screen.current?.querySelectorAll<HTMLElement>('[data-remote] button') ?? [])];
    chosen.current = buttons[(buttons.findIndex((button) => button === chosen.current) + 1) % buttons.length] ?? null;
    chosen.current?.focus({ focusVisible: true });
  };
  const press = ({ timeStamp }: KeyboardEvent) => {
    // A remote's button may bounce, and that must not reveal a question that has only just been asked.
    if (timeStamp - lastForward.current >= gestureMs) {
      lastForward.current = timeStamp;
      if (chosen.current === document.activeElement) {
        // The next "forward" goes on again, and the next "back" starts from here.
        screen.current?.focus();
        chosen.current?.click();
      } else {
        next();
      }
    }
  };
  useKeys(
    (event) => {
      const { key, repeat, shiftKey } = event;
      const act = forward.includes(key)
        ? press
        : backward.includes(key)
          ? step
          : blank.includes(key.toLowerCase()) && pause;
      const isOurs = live && act !== false && !(shiftKey && key.startsWith('Arrow'));
      if (isOurs && !repeat) {
        act(event);
      }
      return isOurs;
    },
    { first: true },
  );
}
