import type { MenuCommand } from './session';

/** `command` is Cmd on macOS and Ctrl elsewhere. */
export interface Shortcut {
  readonly key: string;
  readonly command?: boolean;
  readonly shift?: boolean;
}

/** The page listens for these, and the native menu shows them. */
export const shortcuts: Readonly<Partial<Record<MenuCommand, Shortcut>>> = {
  newGame: { key: 'N', command: true },
  open: { key: 'O', command: true },
  save: { key: 'S', command: true },
  home: { key: 'H', command: true, shift: true },
  library: { key: 'L', command: true },
  settings: { key: ',', command: true },
  undo: { key: 'Z', command: true },
  redo: { key: 'Z', command: true, shift: true },
  restart: { key: 'R', command: true },
  commandBox: { key: 'K', command: true },
  mute: { key: 'M', command: true, shift: true },
  rules: { key: 'F1' },
  readPosition: { key: 'F2' },
  shortcuts: { key: 'F3' },
};

export function keysOf({ key, command, shift }: Shortcut, commandKey: string): string[] {
  return [...(command ? [commandKey] : []), ...(shift ? ['Shift'] : []), key];
}
