import type { ComponentChildren } from 'preact';
import { Button } from '#renderer/kit/button.tsx';
import type { IconShape } from '#renderer/kit/icon.tsx';
import { ScreenBar } from '#renderer/kit/screen.tsx';
import { settings } from '#renderer/kit/session.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import type { MenuCommand } from '#shared/protocol/session.ts';
import type { LoadedGame } from './game-ui';
import { KindTag } from './kind-tag';
import { say } from './messages';

interface MatchBarProps {
  readonly game: LoadedGame;
  readonly snapshot: Snapshot;
  readonly onCommand: (command: MenuCommand) => void;
  /** Shown between the title and the tools. */
  readonly children?: ComponentChildren;
}

/** The title and the toolbar above a match. */
export function MatchBar({ game: { listing, ui }, snapshot: { name, kind, can }, onCommand, children }: MatchBarProps) {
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
      {children}
      {ui.undoable && tool('undo', 'undo', can.undo)}
      {ui.undoable && tool('redo', 'redo', can.redo)}
      {tool('restart', 'restart')}
      {tool('resign', 'flag', can.resign.length > 0)}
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
