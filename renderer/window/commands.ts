import { listings, loadGame } from '#renderer/games/registry.ts';
import { attempt } from '#renderer/kit/bridge.ts';
import { player, settings, t } from '#renderer/kit/session.ts';
import type { MatchClient } from '#renderer/match/client.ts';
import { listingOf } from '#renderer/match/game-ui.ts';
import { resign, restart, save } from '#renderer/match/match-actions.tsx';
import { focusCommandBox, readPosition, run } from '#renderer/match/menu-commands.ts';
import { showPlayers } from '#renderer/players/players-dialog.tsx';
import { openRoom } from '#renderer/room/room-dialog.tsx';
import type { MenuCommand } from '#shared/protocol/session.ts';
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

export const commands: Record<MenuCommand, () => unknown> = {
  home: () => go({ to: 'home' }),
  library: () => go({ to: 'library' }),
  statistics: () => go({ to: 'statistics' }),
  newGame() {
    const game = currentGame();
    go(game === undefined ? { to: 'home' } : { to: 'newGame', game });
  },
  room: () => (settings.peek().requireSignIn && !player.peek() ? runCommand('players') : openRoom()),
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
  commandBox: focusCommandBox,
  readPosition: inMatch(async (match, game) => readPosition(match, (await loadGame(game)).ui)),
};

export function runCommand(command: MenuCommand): void {
  run(commands, command);
}
