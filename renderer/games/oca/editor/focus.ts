const editor = () => document.querySelector('.oca-editor');

/** Focuses the first of these that there is, once the change just made has been drawn. */
function focusSoon(selectors: readonly string[]): void {
  // Preact draws in a microtask that the change has already queued, so this one comes after it and before the next key.
  queueMicrotask(() => {
    const found = selectors.map((selector) => editor()?.querySelector<HTMLElement>(selector));
    found.find((element) => element?.checkVisibility())?.focus();
  });
}

export function focusField(...names: string[]): void {
  focusSoon(names.map((name) => `[name="${name}"], [data-field="${name}"] button`));
}

export function focusOutline(): void {
  focusSoon(['[role=listbox]', '[data-field="add"] button']);
}

/** For after a change that may have removed the focused control. */
export function keepFocus(): void {
  queueMicrotask(() => {
    if (!editor()?.contains(document.activeElement) || !document.activeElement?.checkVisibility()) {
      focusOutline();
    }
  });
}

/** Goes from a text field of the question to the next one. */
export function focusNextField(from: Element): void {
  const fields = [...(editor()?.querySelectorAll<HTMLElement>('.oca-form :is(textarea, [type=text])') ?? [])];
  fields
    .slice(fields.findIndex((field) => field === from) + 1)
    .find((field) => field.checkVisibility())
    ?.focus();
}
