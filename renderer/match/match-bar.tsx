import type { ComponentChildren } from 'preact';
import { Button } from '#renderer/kit/button.tsx';
import type { IconShape } from '#renderer/kit/icon.tsx';
import { ScreenBar } from '#renderer/kit/screen.tsx';
import { settings, t } from '#renderer/kit/session.ts';
import { runCommand } from '#renderer/window/commands.ts';
import type { MatchKind } from '#shared/contract/snapshot.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import type { MenuCommand } from '#shared/protocol/session.ts';
import type { LoadedGame } from './game-ui';
import { KindTag } from './kind-tag';
import { say } from './messages';

function Tool({ command, icon, disabled }: { command: MenuCommand; icon: IconShape; disabled?: boolean }) {
  return (
    <Button
      label={t(sayCommand(command))}
      icon={icon}
      iconOnly
      look="quiet"
      disabled={disabled}
      repeats={command === 'undo' || command === 'redo'}
      onClick={() => runCommand(command)}
    />
  );
}

interface MatchBarProps {
  readonly game: LoadedGame;
  readonly name: string | null;
  readonly kind: MatchKind;
  readonly undo: boolean;
  readonly redo: boolean;
  readonly resign: boolean;
  /** Stands between the title and the tools. */
  readonly children?: ComponentChildren;
}

/** It reads signals, and so is drawn again only when one of them or a prop changes: most moves change neither. */
export function MatchBar({ game: { listing, ui }, name, kind, undo, redo, resign, children }: MatchBarProps) {
  const { muted } = settings.value;
  return (
    <ScreenBar title={listing.title} subtitle={name} tag={<KindTag kind={kind} />}>
      {children}
      {ui.undoable && <Tool command="undo" icon="undo" disabled={!undo} />}
      {ui.undoable && <Tool command="redo" icon="redo" disabled={!redo} />}
      <Tool command="restart" icon="restart" />
      <Tool command="resign" icon="flag" disabled={!resign} />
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
  );
}
