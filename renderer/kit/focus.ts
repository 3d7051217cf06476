import { useLayoutEffect } from 'preact/hooks';

/** Gives the focus to the cursor's cell on the board, of which a screen has one. */
export function focusBoard({ focusVisible }: Pick<FocusOptions, 'focusVisible'> = {}): void {
  document.querySelector<HTMLElement>('.accessible-grid [tabindex="0"]')?.focus({ preventScroll: true, focusVisible });
}

const isDropped = () => document.activeElement === document.body;

/**
 * When `inputs` change and the focus has gone with what held it, gives it to the board, or else to the screen's bar.
 * The bar and not its heading: once the last focus is gone, Orca reads out a container, but not a line of text.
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
