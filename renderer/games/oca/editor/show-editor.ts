let isOpen = false;

/**
 * Opens a pack in the editor: a theme as a copy, and null as a new pack. Resolves, once the editor is closed, with the
 * pack's id; undefined if a new pack or a copy was left untouched, or the pack could not be opened.
 */
export async function showEditor(pack: string | null): Promise<string | undefined> {
  // A large pack takes a moment to open, in which its button may be pressed again.
  if (isOpen) {
    return undefined;
  }
  isOpen = true;
  try {
    return await (await import('./editor-dialog')).editPack(pack);
  } finally {
    isOpen = false;
  }
}
