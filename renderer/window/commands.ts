import { listings, loadGame } from '#renderer/games/registry.ts';
import { attempt } from '#renderer/kit/bridge.ts';
import { isDialogOpen } from '#renderer/kit/dialog.tsx';
import { settings, t } from '#renderer/kit/session.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import { standing } from '#renderer/match/ending.tsx';
import { listingOf } from '#renderer/match/game-ui.ts';
import { resign, restart, save } from '#renderer/match/match-actions.tsx';
import { commandBoxId } from '#renderer/match/status-bar.tsx';
import { showPlayers } from '#renderer/players/players-dialog.tsx';
import type { MenuCommand } from '#shared/protocol/session.ts';
import { shortcuts } from '#shared/protocol/shortcuts.ts';
import { showAbout, showRules, showShortcuts } from './help';
import { go, route } from './route';
import { showSettings } from './settings-dialog';

function currentGame(): string | undefined {
  const current = route.peek();
  return 'game' in current ? current.game : undefined;
}

function inMatch(act: (match: MatchClient, game: string) => unknown) {
  return () => {
    const current = route.peek();
    return current.to === 'match' && act(current.match, current.game);
  };
}

async function readPosition(match: MatchClient, game: string): Promise<void> {
  const { ui } = await loadGame(game);
  match.tell([standing(match.snapshot), ...ui.describe(match.snapshot)], 'long');
}

const commands: Record<MenuCommand, () => unknown> = {
  home: () => go({ to: 'home' }),
  library: () => go({ to: 'library' }),
  statistics: () => go({ to: 'statistics' }),
  newGame() {
    const game = currentGame();
    go(game === undefined ? { to: 'home' } : { to: 'newGame', game });
  },
  open: () => attempt('app:open', {}),
  players: () => showPlayers(() => go({ to: 'statistics' })),
  settings: () => showSettings(),
  mute: () => attempt('app:settings', { changes: { muted: !settings.peek().muted } }),
  rules: () => showRules(currentGame()),
  shortcuts: () => showShortcuts(currentGame()),
  about: () => showAbout(),
  save: inMatch((match, game) => save(match, t(listingOf(listings, game).title))),
  undo: inMatch((match) => match.request('match:undo')),
  redo: inMatch((match) => match.request('match:redo')),
  restart: inMatch((match) => restart(match)),
  resign: inMatch((match) => resign(match)),
  commandBox: () => document.getElementById(commandBoxId)?.focus(),
  readPosition: inMatch(readPosition),
};

/** Does what a menu item, a shortcut or a toolbar button stands for. An open dialog has to be answered first. */
export function runCommand(command: MenuCommand): void {
  const field = document.activeElement;
  if (
    ['undo', 'redo'].includes(command) &&
    field instanceof HTMLInputElement &&
    field.selectionEnd !== null &&
    field.value !== ''
  ) {
    // In a field with text in it, undo and redo apply to the text and not to the match.
    document.execCommand(command);
  } else if (!isDialogOpen() || command === 'mute') {
    void commands[command]();
  }
}

const isCommand = (name: string): name is MenuCommand => name in commands;

export function onShortcut(event: KeyboardEvent): void {
  const pressed = { key: event.key.toUpperCase(), command: event.ctrlKey || event.metaKey, shift: event.shiftKey };
  const [name = ''] =
    Object.entries(shortcuts).find(
      ([, { key, command = false, shift = false }]) =>
        key === pressed.key && command === pressed.command && shift === pressed.shift,
    ) ?? [];
  if (isCommand(name) && !event.altKey) {
    event.preventDefault();
    // `guardGestures` lets a held key repeat in a text field, but a shortcut must still act only once.
    if (!event.repeat) {
      runCommand(name);
    }
  }
}
