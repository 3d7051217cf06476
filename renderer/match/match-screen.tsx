import { sayCommand } from '../../shared/ipc/menu-messages';
import type { MenuCommand } from '../../shared/ipc/session';
import type { LoadedGame } from '../games/load';
import { Button } from '../kit/button';
import type { IconShape } from '../kit/icon';
import { ScreenBar } from '../kit/screen';
import { useDroppedFocus } from '../kit/use-dropped-focus';
import { useKeys } from '../kit/use-keys';
import { settings, t } from '../session';
import { runCommand } from '../shell/commands';
import type { MatchClient } from './client';
import { standing } from './ending';
import { Greeting } from './greeting';
import { say } from './messages';
import { CommandBox, Status } from './status-bar';
import './match.css';

/** Its props are plain values and it reads the language itself, so a move that leaves it alone does not draw it again. */
function Tool({ command, icon, disabled }: { command: MenuCommand; icon: IconShape; disabled?: boolean }) {
  return (
    <Button
      label={t(sayCommand(command))}
      icon={icon}
      iconOnly
      look="quiet"
      disabled={disabled}
      onClick={() => runCommand(command)}
    />
  );
}

export function MatchScreen({ match, game: { box, front } }: { match: MatchClient; game: LoadedGame }) {
  const update = match.update.value;
  const { snapshot } = update;
  const outcome = snapshot.results?.[0]?.outcome ?? 'playing';
  const { muted } = settings.value;
  const dismiss = () => (match.told.value = []);
  useKeys(({ key }) => key === 'Escape' && match.told.peek().some(({ tone }) => tone === 'long') && Boolean(dismiss()));
  useDroppedFocus([update, match.told.value]);
  return (
    // A puzzle that the computer finished was not won by its player.
    <div
      class="screen match"
      data-game={box.id}
      data-outcome={outcome === 'solved' ? 'lost' : outcome}
      data-awaiting={snapshot.awaiting}
    >
      <ScreenBar title={box.title} subtitle={snapshot.name}>
        {front.undoable && <Tool command="undo" icon="undo" disabled={!snapshot.can.undo} />}
        {front.undoable && <Tool command="redo" icon="redo" disabled={!snapshot.can.redo} />}
        <Tool command="restart" icon="restart" />
        <Tool command="resign" icon="flag" disabled={!snapshot.can.resign} />
        <span class="tool-gap" />
        <Tool command="save" icon="save" />
        <Tool command="newGame" icon="plus" />
        <span class="tool-gap" />
        <Tool command="players" icon="person" />
        <Button
          label={say(muted ? 'unmute' : 'mute')}
          icon={muted ? 'muted' : 'sound'}
          iconOnly
          look="quiet"
          onClick={() => runCommand('mute')}
        />
        <Tool command="rules" icon="help" />
      </ScreenBar>
      <main class="screen">
        <front.Play {...update} match={match} />
        <div class="status-bar">
          <Status told={match.told.value} onDismiss={dismiss} />
          <CommandBox match={match} {...front.commandBox} />
        </div>
        <Greeting words={say('greeting', { game: box.title, standing: standing(snapshot) })} />
      </main>
    </div>
  );
}
