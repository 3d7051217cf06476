import './look/base.css';
import './kit/controls.css';
import './kit/containers.css';
import { render } from 'preact';
import type { Snapshot } from '../shared/game/snapshot';
import type { Preview, Push } from '../shared/ipc/session';
import { unwrap } from '../shared/result';
import { stackOf } from '../shared/stack-of';
import { ask } from './bridge';
import { loadGame } from './games/load';
import { guardGestures } from './kit/gestures';
import { followLook } from './look/theme';
import { MatchClient } from './match/client';
import { player, session } from './session';
import { App } from './shell/app';
import { onShortcut, runCommand } from './shell/commands';
import { notify } from './shell/notices';
import { go, route } from './shell/route';

function showMatch(snapshot: Snapshot): void {
  go({ to: 'match', game: snapshot.game, match: new MatchClient(snapshot) });
}

async function showPreview(preview: Preview): Promise<void> {
  const { front } = await loadGame(preview.game);
  front.showPreview?.(preview);
}

function hear(push: Push): void {
  const at = route.peek();
  switch (push.type) {
    case 'session':
      // What was on screen was the last player's.
      if (push.session.player?.id !== player.peek()?.id && 'game' in at && at.to !== 'newGame') {
        route.value = { to: 'home' };
      }
      session.value = push.session;
      break;
    case 'opened':
      showMatch(push.snapshot);
      break;
    case 'match':
      if (at.to === 'match' && at.match.snapshot.matchId === push.update.snapshot.matchId) {
        at.match.receive(push.update);
      }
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
addEventListener('keydown', onShortcut);
window.recreo.listen((json) => hear(JSON.parse(json)));

const boot = unwrap(await ask('app:boot', {}));
session.value = boot.session;
boot.notices.forEach(({ message, tone }) => notify(message, tone));
if (boot.match) {
  showMatch(boot.match);
}
followLook();
render(<App />, document.body);
if (boot.preview) {
  void showPreview(boot.preview);
}
