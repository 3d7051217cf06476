import type { LoadedGame } from '../games/load';
import { useDroppedFocus } from '../kit/use-dropped-focus';
import { useKeys } from '../kit/use-keys';
import type { MatchClient } from './client';
import { standing } from './ending';
import { Greeting } from './greeting';
import { MatchBar } from './match-bar';
import { say } from './messages';
import { CommandBox, Status } from './status-bar';
import './match.css';

export function MatchScreen({ match, game }: { match: MatchClient; game: LoadedGame }) {
  const { box, front } = game;
  const update = match.update.value;
  const { snapshot } = update;
  const outcome = snapshot.results?.[0]?.outcome ?? 'playing';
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
      <MatchBar game={game} name={snapshot.name} {...snapshot.can} />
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
