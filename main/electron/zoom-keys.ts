import type { WebContents } from 'electron';

/** As far as the View menu's items go. */
const step = 0.5;

const zoomLevelAfter: Partial<Record<string, (level: number) => number>> = {
  '+': (level) => level + step,
  '=': (level) => level + step,
  '-': (level) => level - step,
  '0': () => 0,
};

/**
 * Zooms by the character that is typed with Ctrl or Cmd. The menu's own shortcuts go by the keys of a US keyboard, so
 * they miss the + of a Spanish one, and the keypad.
 */
export function zoomWithKeys(contents: WebContents): void {
  contents.on('before-input-event', (event, { type, key, control, meta, alt }) => {
    const zoom = zoomLevelAfter[key];
    // Windows reports AltGr as Ctrl and Alt together.
    const command = (process.platform === 'darwin' ? meta : control) && !alt;
    if (zoom && command && type === 'keyDown') {
      // Keeps the key from the menu, which would zoom a second step.
      event.preventDefault();
      contents.setZoomLevel(zoom(contents.getZoomLevel()));
    }
  });
}
