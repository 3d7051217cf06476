import { Button } from '#renderer/kit/button.tsx';
import type { IconShape } from '#renderer/kit/icon.tsx';
import { ScreenBar } from '#renderer/kit/screen.tsx';
import { settings } from '#renderer/kit/session.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import type { MenuCommand } from '#shared/protocol/session.ts';
import type { LoadedGame } from './game-ui';
import { TurnSign } from './hand-over';
import { KindTag } from './kind-tag';
import { say } from './messages';

interface MatchBarProps {
  readonly game: LoadedGame;
  readonly snapshot: Snapshot;
  readonly onCommand: (command: MenuCommand) => void;
}

/** The title and the toolbar above a match in the window. */
export function MatchBar({ game: { listing, ui }, snapshot, onCommand }: MatchBarProps) {
  const { name, kind, can, seats, toMove } = snapshot;
  const amongPeople = seats.filter(({ level }) => level === null).length > 1;
  const { muted } = settings.value;
  const tool = (command: MenuCommand, icon: IconShape, enabled = true) => (
    <Button
      label={sayCommand(command)}
      icon={icon}
      iconOnly
      look="quiet"
      disabled={!enabled}
      repeats={command === 'undo' || command === 'redo'}
      onClick={() => onCommand(command)}
    />
  );
  return (
    <ScreenBar title={listing.title} subtitle={name} tag={<KindTag kind={kind} />} onBack={() => onCommand('home')}>
      {amongPeople && toMove !== null && <TurnSign seats={seats} seat={toMove} />}
      {ui.undoable && tool('undo', 'undo', can.undo)}
      {ui.undoable && tool('redo', 'redo', can.redo)}
      {tool('restart', 'restart')}
      {!ui.game.crowd && tool('resign', 'flag', can.resign.length > 0)}
      <span class="tool-gap" />
      {tool('save', 'save')}
      {tool('newGame', 'plus')}
      <span class="tool-gap" />
      {tool('players', 'person')}
      <Button
        label={say(muted ? 'unmute' : 'mute')}
        icon={muted ? 'muted' : 'sound'}
        iconOnly
        look="quiet"
        onClick={() => onCommand('mute')}
      />
      {tool('rules', 'help')}
    </ScreenBar>
  );
}
