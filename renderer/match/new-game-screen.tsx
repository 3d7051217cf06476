import { ask, attempt } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { ScreenBar } from '#renderer/kit/screen.tsx';
import { t } from '#renderer/kit/session.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import type { MenuCommand } from '#shared/protocol/session.ts';
import type { LoadedGame } from './game-ui';
import { say } from './messages';
import './new-game.css';

interface NewGameScreenProps {
  readonly game: LoadedGame;
  readonly backTo: MenuCommand;
  readonly onCommand: (command: MenuCommand) => void;
}

export function NewGameScreen({ game: { listing, ui }, backTo, onCommand }: NewGameScreenProps) {
  const [initial] = useLoaded(() => attempt('match:choices', { game: listing.id }), [listing]);
  return (
    <div class="screen">
      <ScreenBar
        title={say('newGameOf', { game: listing.title })}
        backLabel={sayCommand(backTo)}
        onBack={() => onCommand(backTo)}
      >
        <Button label={sayCommand('rules')} icon="help" look="quiet" onClick={() => onCommand('rules')} />
      </ScreenBar>
      <main class="screen-body">
        <div class="card new-game">
          <figure style={{ background: listing.colour }}>
            <img src={listing.art} alt="" />
            <figcaption>{t(listing.tagline)}</figcaption>
          </figure>
          <div class="new-game-options">
            {initial && (
              <ui.NewGame initial={initial} start={(choices) => ask('match:start', { game: listing.id, choices })} />
            )}
          </div>
        </div>
      </main>
    </div>
  );
}
