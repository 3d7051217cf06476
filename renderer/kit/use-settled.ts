import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * A ref that gives an input its value whenever that changes. It is for inputs that report only once typing or dragging
 * ends: a `value` attribute would put the old value back each time the page is drawn before then.
 */
export function useSettled(value: number) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) {
      input.current.value = String(value);
    }
  }, [value]);
  return input;
}
