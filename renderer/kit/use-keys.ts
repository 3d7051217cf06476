import { useLayoutEffect, useRef } from 'preact/hooks';
import { isDialogOpen } from './dialog';

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches('input:not([type=checkbox]), textarea, select');
}

/**
 * Listens for a game's keys wherever the focus is, except in a dialog or a field. Enter and Space stay with a focused
 * button. `handle` returns whether it took the key, and then no other listener gets it. A `first` listener is
 * asked before the others.
 */
export function useKeys(handle: (event: KeyboardEvent) => boolean, { first = false } = {}): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const pressesButton =
        ['Enter', ' '].includes(event.key) &&
        event.target instanceof Element &&
        event.target.matches('button, input, summary');
      const elsewhere =
        event.ctrlKey || event.metaKey || event.altKey || pressesButton || isTyping(event) || isDialogOpen();
      if (!elsewhere && !event.defaultPrevented && latest.current(event)) {
        event.preventDefault();
      }
    };
    document.addEventListener('keydown', listen, first);
    return () => document.removeEventListener('keydown', listen, first);
  }, []);
}

/** Listens for one key, in either case, as `useKeys` does. */
export function useKey(wanted: string, act: () => void): void {
  useKeys(({ key }) => {
    const pressed = key.toUpperCase() === wanted.toUpperCase();
    if (pressed) {
      act();
    }
    return pressed;
  });
}
