/** Gives the focus to the cursor's cell on the board, of which a screen has one. */
export function focusBoard({ focusVisible }: Pick<FocusOptions, 'focusVisible'> = {}): void {
  document.querySelector<HTMLElement>('.accessible-grid [tabindex="0"]')?.focus({ preventScroll: true, focusVisible });
}
