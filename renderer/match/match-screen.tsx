import { useDroppedFocus } from '#renderer/kit/focus.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import type { MenuCommand } from '#shared/protocol/session.ts';
import type { MatchClient } from './client';
import { standing } from './ending';
import type { LoadedGame } from './game-ui';
import { Greeting } from './greeting';
import { HandOver, TurnSign } from './hand-over';
import { MatchBar } from './match-bar';
import { say } from './messages';
import { CommandBox, Status } from './status-bar';
import './match.css';

interface MatchScreenProps {
  readonly match: MatchClient;
  readonly game: LoadedGame;
  readonly onCommand: (command: MenuCommand) => void;
}

export function MatchScreen({ match, game, onCommand }: MatchScreenProps) {
  const { listing, ui } = game;
  const update = match.update.value;
  const { snapshot } = update;
  const outcome = snapshot.results?.[0]?.outcome ?? 'playing';
  const { seats, toMove } = snapshot;
  const shut = match.gate.shut.value && snapshot.awaiting === 'person';
  const handedTo = shut && ui.handOverMs !== undefined ? match.handedTo.value : null;
  const amongPeople = seats.filter(({ level }) => level === null).length > 1;
  const dismiss = () => (match.told.value = []);
  useKeys(({ key }) => key === 'Escape' && match.told.peek().some(({ tone }) => tone === 'long') && Boolean(dismiss()));
  useDroppedFocus([update, match.told.value]);
  return (
    // `data-outcome` says `lost` for a puzzle that the solver finished, since its player did not win it.
    <div
      class="screen match"
      data-game={listing.id}
      data-outcome={outcome === 'solved' ? 'lost' : outcome}
      data-awaiting={shut ? 'hand-over' : snapshot.awaiting}
    >
      <MatchBar game={game} snapshot={snapshot} onCommand={onCommand}>
        {amongPeople && toMove !== null && <TurnSign seats={seats} seat={toMove} />}
      </MatchBar>
      <main class="screen">
        <ui.Play {...update} match={match} />
        {handedTo !== null && <HandOver seats={seats} seat={handedTo} />}
        <div class="status-bar">
          <Status told={match.told.value} onDismiss={dismiss} />
          <CommandBox match={match} {...ui.commandBox} />
        </div>
        <Greeting words={say('greeting', { game: listing.title, kind: snapshot.kind, standing: standing(snapshot) })} />
      </main>
    </div>
  );
}
