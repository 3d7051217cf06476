import type { ComponentChildren } from 'preact';
import { ask } from '#renderer/kit/bridge.ts';
import { Button } from '#renderer/kit/button.tsx';
import { Icon } from '#renderer/kit/icon.tsx';
import { t } from '#renderer/kit/session.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import { headline, resignation } from '#shared/contract/headline.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { sayCommand } from '#shared/protocol/messages.ts';
import type { Message } from '#shared/words/message.ts';
import { ownOutcomes, type MatchClient } from './client';
import type { GameUi } from './game-ui';
import { restart } from './match-actions';
import { say } from './messages';

const namesOf = ({ seats }: Snapshot) => seats.map(({ name }) => name);

/** Whose turn it is, or how the game ended. */
export function standing(snapshot: Snapshot, ui?: GameUi): Message {
  if (ui?.standing) {
    return ui.standing(snapshot);
  }
  const { seats, results, toMove, kind } = snapshot;
  return results
    ? headline(namesOf(snapshot), results, kind)
    : say('turnOf', { player: seats[toMove ?? 0]?.name ?? '' });
}

/** Names the registered players who did not sign in for their seat, so that they know why the result is not counted. */
function NotCountedFor({ seats }: Pick<Snapshot, 'seats'>) {
  const [registered = []] = useLoaded(() => ask('players:list', {}), []);
  const players = seats
    .filter(({ name, counts, device }) => !counts && !device && registered.some((player) => player.name === name))
    .map(({ name }) => name);
  return players.length > 0 ? <p class="soft">{t(say('notCountedFor', { players, count: players.length }))}</p> : null;
}

interface EndingProps {
  readonly snapshot: Snapshot;
  readonly match: MatchClient | null;
  /** The look and label of "Play again", for a game that offers a better next step or has a clearer name for it. */
  readonly againLook?: 'primary' | 'plain';
  readonly againLabel?: Message;
  readonly children?: ComponentChildren;
}

/** How the game ended, and what to do next. It stands beside the board, which stays in full view. */
export function Ending({
  snapshot,
  match,
  againLook = 'primary',
  againLabel = say('playAgain'),
  children,
}: EndingProps) {
  const { seats, results, resigned, kind, role } = snapshot;
  if (!results) {
    return null;
  }
  const won = ownOutcomes(snapshot).includes('won');
  const helped = results.some(({ outcome, assisted }, seat) => outcome === 'won' && assisted && seats[seat]?.counts);
  return (
    <div class={`card stack tight ending ${won ? 'cheer' : ''}`}>
      <Icon shape={won ? 'trophy' : 'flag'} />
      <h2>{t(standing(snapshot))}</h2>
      {resigned !== null && <p>{t(resignation(namesOf(snapshot), resigned, kind))}</p>}
      {role === 'owner' && helped && <p class="soft">{t(say('assisted'))}</p>}
      {kind === 'normal' ? (
        role === 'owner' && <NotCountedFor seats={seats} />
      ) : (
        <p class="soft">{t(say(`${kind}Note`))}</p>
      )}
      {children ?? null}
      {role === 'guest' && <p class="soft">{t(say('hostStartsNext'))}</p>}
      {match && role === 'owner' && (
        <>
          <Button label={againLabel} look={againLook} onClick={() => restart(match)} />
          <Button label={sayCommand('newGame')} onClick={() => match.exitTo('newGame')} />
          <Button label={say('watchReplay')} look="quiet" onClick={() => match.exitTo('replay')} />
        </>
      )}
    </div>
  );
}
