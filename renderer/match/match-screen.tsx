import type { ComponentChildren } from 'preact';
import { useDroppedFocus } from '#renderer/kit/focus.ts';
import { useKeys } from '#renderer/kit/use-keys.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import type { MatchClient } from './client';
import { standing } from './ending';
import type { LoadedGame } from './game-ui';
import { Greeting } from './greeting';
import { HandOver } from './hand-over';
import { say } from './messages';
import { ProposalCard } from './proposal-card';
import { CommandBox, Status } from './status-bar';
import './match.css';

interface MatchScreenProps {
  readonly match: MatchClient;
  readonly game: LoadedGame;
  /** The header, in which the window and a guest's page differ. */
  readonly bar: (snapshot: Snapshot) => ComponentChildren;
  readonly invitation?: ComponentChildren;
}

export function MatchScreen({ match, game, bar, invitation }: MatchScreenProps) {
  const { listing, ui } = game;
  const update = match.update.value;
  const { snapshot } = update;
  // A crowd's host has no seat, and is there when someone wins.
  const crowdOutcome =
    ui.game.crowd && snapshot.results && (snapshot.results[snapshot.held[0] ?? -1]?.outcome ?? 'won');
  const outcome = crowdOutcome ?? snapshot.results?.[0]?.outcome ?? 'playing';
  const { seats, proposal } = snapshot;
  const shut = match.gate.shut.value && snapshot.awaiting === 'person';
  const handedTo = shut && ui.handOverMs !== undefined ? match.handedTo.value : null;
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
      {bar(snapshot)}
      <main class="screen">
        <ui.Play {...update} match={match} invitation={invitation} />
        {handedTo !== null && <HandOver seats={seats} seat={handedTo} />}
        {proposal && <ProposalCard proposal={proposal} onAnswer={(agree) => match.consent(agree)} />}
        <div class="status-bar">
          <Status told={match.told.value} onDismiss={dismiss} />
          <CommandBox match={match} {...ui.commandBox} />
        </div>
        <Greeting
          words={say('greeting', { game: listing.title, kind: snapshot.kind, standing: standing(snapshot, ui) })}
        />
      </main>
    </div>
  );
}
