import { isDialogOpen, topDialog } from '#renderer/kit/dialog.tsx';
import type { MenuCommand } from '#shared/protocol/session.ts';
import { shortcuts } from '#shared/protocol/shortcuts.ts';
import type { MatchClient } from './client';
import { standing } from './ending';
import type { GameUi } from './game-ui';
import { commandBoxId } from './status-bar';

/** What a page does for each command that it has. */
export type Commands = Partial<Record<MenuCommand, () => unknown>>;

export function focusCommandBox(): void {
  document.getElementById(commandBoxId)?.focus();
}

export function readPosition(match: MatchClient, ui: GameUi): void {
  match.tell([standing(match.snapshot, ui), ...ui.describe(match.snapshot)], 'long');
}

/** The commands that a dialog answers itself while it is on top, such as an editor's undo. */
export const dialogCommands = new WeakMap<HTMLDialogElement, Commands>();

/** Does what a menu item, a shortcut or a toolbar button stands for. An open dialog has to be answered first. */
export function run(commands: Commands, command: MenuCommand): void {
  const field = document.activeElement;
  const dialog = topDialog();
  const own = dialog && dialogCommands.get(dialog)?.[command];
  if (own) {
    void own();
  } else if (
    ['undo', 'redo'].includes(command) &&
    (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) &&
    field.selectionEnd !== null &&
    field.value !== ''
  ) {
    // In a field with text in it, undo and redo apply to the text and not to the match.
    document.execCommand(command);
  } else if (!isDialogOpen() || command === 'mute') {
    void commands[command]?.();
  }
}

/** Runs the command whose shortcut this is. Any other key is left to the browser. */
export function onShortcut(commands: Commands, event: KeyboardEvent): void {
  const pressed = { key: event.key.toUpperCase(), command: event.ctrlKey || event.metaKey, shift: event.shiftKey };
  const isCommand = (name: string): name is MenuCommand => name in commands;
  const [name = ''] =
    Object.entries(shortcuts).find(
      ([, { key, command = false, shift = false }]) =>
        key === pressed.key && command === pressed.command && shift === pressed.shift,
    ) ?? [];
  if (isCommand(name) && !event.altKey) {
    event.preventDefault();
    // `guardGestures` lets a held key repeat in a text field, but a shortcut must still act only once.
    if (!event.repeat) {
      run(commands, name);
    }
  }
}
