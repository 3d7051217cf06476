import { useLayoutEffect } from 'preact/hooks';
import { loadGame } from '#renderer/games/registry.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Dialog, dismissDialogs, Scroll, showDialog } from '#renderer/kit/dialog.tsx';
import { settings, t } from '#renderer/kit/session.ts';
import { MatchClient } from '#renderer/match/client.ts';
import type { LoadedGame } from '#renderer/match/game-ui.ts';
import { TurnSign } from '#renderer/match/hand-over.tsx';
import { resign } from '#renderer/match/match-actions.tsx';
import { MatchScreen } from '#renderer/match/match-screen.tsx';
import { focusCommandBox, onShortcut, readPosition, type Commands } from '#renderer/match/menu-commands.ts';
import { say as sayMatch } from '#renderer/match/messages.ts';
import { RulesHelp } from '#renderer/match/rules-help.tsx';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import { changeSettings } from './device';
import { GuestBar, type MenuAction } from './guest-bar';
import type { Link } from './link';
import { say } from './messages';
import './guest-match.css';

interface GuestMatchProps {
  readonly link: Link;
  readonly match: MatchClient;
  readonly game: LoadedGame;
}

const styles = new Promise((onload, onerror) =>
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'stylesheet', href: 'main.css', onload, onerror }),
  ),
);

/** Loads a game, and gives what makes a client for one of its matches. */
export async function clientMaker(id: string) {
  const [game] = await Promise.all([loadGame(id), styles]);
  return (snapshot: Snapshot) => {
    const match: MatchClient = new MatchClient(snapshot, () => match.tell([say('leaveByMenu')]));
    match.ui = game.ui;
    return { match, game };
  };
}

function showRules({ listing, ui }: LoadedGame): Promise<unknown> {
  return showDialog((close) => (
    <Dialog title={sayMatch('rulesOf', { game: listing.title })} wide onClose={() => close()}>
      <Scroll label={sayCommand('rules')}>
        <RulesHelp ui={ui} role="guest" />
      </Scroll>
    </Dialog>
  ));
}

/** The window's own match screen, under a guest's bar. */
export function GuestMatch({ link, match, game }: GuestMatchProps) {
  const commands = {
    undo: () => match.request('match:undo'),
    redo: () => match.request('match:redo'),
    rules: () => showRules(game),
    mute: () => changeSettings({ muted: !settings.peek().muted }),
    commandBox: focusCommandBox,
    readPosition: () => readPosition(match, game.ui),
  } satisfies Commands;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => onShortcut(commands, event);
    addEventListener('keydown', listen);
    return () => {
      removeEventListener('keydown', listen);
      dismissDialogs();
    };
  }, []);

  const bar = ({ seats, toMove, held, awaiting, can }: Snapshot) => {
    const actions: MenuAction[] = [
      { label: sayCommand('rules'), icon: 'help', onChoose: commands.rules },
      ...(can.resign.length > 0
        ? [{ label: sayCommand('resign'), icon: 'flag', onChoose: () => resign(match) } as const]
        : []),
    ];
    return (
      <GuestBar link={link} title={game.listing.title} actions={actions}>
        {toMove === null ? (
          <strong class="grow">{t(game.listing.title)}</strong>
        ) : (
          <div class="grow">
            <TurnSign seats={seats} seat={toMove} own={awaiting === 'person'} />
          </div>
        )}
        {game.ui.undoable && held.length > 0 && (
          <Button
            label={sayCommand('undo')}
            icon="undo"
            iconOnly
            look="quiet"
            disabled={!can.undo}
            onClick={commands.undo}
          />
        )}
      </GuestBar>
    );
  };
  return <MatchScreen match={match} game={game} bar={bar} />;
}
