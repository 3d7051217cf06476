import type { ComponentChildren } from 'preact';
import type { SeatResult } from '../../shared/game/contract';
import type { Snapshot } from '../../shared/game/snapshot';
import { sayCommand } from '../../shared/ipc/menu-messages';
import { itemAt } from '../../shared/lists';
import type { Message } from '../../shared/words/message';
import { Button } from '../kit/button';
import { Icon } from '../kit/icon';
import { t } from '../session';
import { go } from '../shell/route';
import type { MatchClient } from './client';
import { restart } from './match-actions';
import { say } from './messages';

function headline(seats: Snapshot['seats'], results: readonly SeatResult[]): Message {
  const named = (outcome: string) =>
    seats.filter((_, seat) => results[seat]?.outcome === outcome).map(({ name }) => name);
  if (named('solved').length > 0) {
    return say('solved');
  }
  const winners = named('won');
  if (seats.length === 1) {
    return say(winners.length > 0 ? 'wonAlone' : 'lostAlone');
  }
  if (winners.length > 0) {
    return winners.length === 1 ? say('winner', { player: itemAt(winners, 0) }) : say('winners', { players: winners });
  }
  return named('draw').length === seats.length ? say('draw') : say('sharedWin', { players: named('draw') });
}

/** Whose turn it is, or how the game ended. */
export function standing({ seats, results, toMove }: Snapshot): Message {
  return results ? headline(seats, results) : say('turnOf', { player: seats[toMove ?? 0]?.name ?? '' });
}

interface EndingProps {
  readonly snapshot: Snapshot;
  readonly match: MatchClient | null;
  /** Where the game offers a better next step of its own, or has a clearer name for the same set-up again. */
  readonly againLook?: 'primary' | 'plain';
  readonly againLabel?: Message;
  readonly children?: ComponentChildren;
}

/** How the game ended, and what to do next. It stands beside the board, which stays in full view. */
export function Ending({
  snapshot: { seats, results, game, matchId },
  match,
  againLook = 'primary',
  againLabel = say('playAgain'),
  children,
}: EndingProps) {
  if (!results) {
    return null;
  }
  const personalWins = results.filter(({ outcome }, seat) => outcome === 'won' && seats[seat]?.level === null);
  return (
    <div class={`card stack tight ending ${personalWins.length > 0 ? 'cheer' : ''}`}>
      <Icon shape={personalWins.length > 0 ? 'trophy' : 'flag'} />
      <h2>{t(headline(seats, results))}</h2>
      {personalWins.some(({ assisted }) => assisted) && <p class="soft">{t(say('assisted'))}</p>}
      {children ?? null}
      {match && (
        <>
          <Button label={againLabel} look={againLook} onClick={() => restart(match)} />
          <Button label={sayCommand('newGame')} onClick={() => go({ to: 'newGame', game })} />
          <Button label={say('watchReplay')} look="quiet" onClick={() => go({ to: 'replay', game, matchId })} />
        </>
      )}
    </div>
  );
}
