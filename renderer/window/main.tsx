import '#renderer/kit/base.css';
import '#renderer/kit/controls.css';
import '#renderer/kit/containers.css';
import { render } from 'preact';
import { loadGame } from '#renderer/games/registry.ts';
import { ask } from '#renderer/kit/bridge.ts';
import { guardGestures } from '#renderer/kit/gestures.ts';
import { notices, notify } from '#renderer/kit/notices.ts';
import { player, session } from '#renderer/kit/session.ts';
import { followLook } from '#renderer/kit/theme.ts';
import { MatchClient } from '#renderer/match/client.ts';
import { onShortcut } from '#renderer/match/menu-commands.ts';
import { room } from '#renderer/room/room.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import type { Preview, Push } from '#shared/protocol/session.ts';
import { unwrap } from '#shared/result.ts';
import { stackOf } from '#shared/stack-of.ts';
import { App } from './app';
import { commands, runCommand } from './commands';
import { go, route } from './route';

function showMatch(snapshot: Snapshot): void {
  const { game, matchId } = snapshot;
  go({
    to: 'match',
    game,
    match: new MatchClient(snapshot, (to) => go(to === 'home' ? { to } : { to, game, matchId })),
  });
}

async function showPreview(preview: Preview): Promise<void> {
  const { ui } = await loadGame(preview.game);
  ui.showPreview?.(preview);
}

function hear(push: Push): void {
  const at = route.peek();
  switch (push.type) {
    case 'session':
      // Another player has signed in or out, so leave the previous player's match or replay.
      if (push.session.player?.id !== player.peek()?.id && 'game' in at && at.to !== 'newGame') {
        route.value = { to: 'home' };
      }
      session.value = push.session;
      break;
    case 'opened':
      // An error about an earlier try to open a game no longer holds.
      notices.value = notices.peek().filter(({ tone }) => tone !== 'error');
      showMatch(push.snapshot);
      break;
    case 'changed':
      if (at.to === 'match' && at.match.snapshot.matchId === push.matchId) {
        at.match.receive(push.patch, push.events);
      }
      break;
    case 'closed':
      // Nothing to do: this only follows the window's own request, and it is already going to the next screen.
      break;
    case 'room':
      room.value = push.room;
      if (!push.room && at.to === 'lobby') {
        go({ to: 'home' });
      }
      break;
    case 'lobby':
      go({ to: 'lobby' });
      break;
    case 'notice':
      notify(push.notice.message, push.notice.tone);
      break;
    case 'preview':
      void showPreview(push.preview);
      break;
    case 'menu':
      runCommand(push.command);
      break;
  }
}

function logError(error: unknown): void {
  void ask('app:logError', { text: stackOf(error).slice(0, 10_000) });
}

addEventListener('error', (event) => logError(event.error ?? event.message));
addEventListener('unhandledrejection', (event) => logError(event.reason));
guardGestures();
addEventListener('keydown', (event) => onShortcut(commands, event));
window.recreo.listen((json) => hear(JSON.parse(json)));

const boot = unwrap(await ask('app:boot', {}));
session.value = boot.session;
room.value = boot.room;
boot.notices.forEach(({ message, tone }) => notify(message, tone));
if (boot.match) {
  showMatch(boot.match);
} else if (boot.room?.table) {
  go({ to: 'lobby' });
}
followLook();
render(<App />, document.body);
if (boot.preview) {
  void showPreview(boot.preview);
}
