import { useLayoutEffect } from 'preact/hooks';

/** Focuses the cursor's cell in the screen's `AccessibleGrid`, if there is one. */
export function focusBoard({ focusVisible }: Pick<FocusOptions, 'focusVisible'> = {}): void {
  document.querySelector<HTMLElement>('.accessible-grid [tabindex="0"]')?.focus({ preventScroll: true, focusVisible });
}

const isDropped = () => document.activeElement === document.body;

/**
 * If the focused element has been removed when `inputs` change, focuses the board, or else the screen's header. It is
 * the header and not its heading because, after a lost focus, Orca reads out a container but not a line of text.
 */
export function useDroppedFocus(inputs: readonly unknown[]): void {
  useLayoutEffect(() => {
    if (isDropped()) {
      focusBoard();
    }
    if (isDropped()) {
      document.querySelector<HTMLElement>('header[tabindex]')?.focus();
    }
  }, inputs);
}
