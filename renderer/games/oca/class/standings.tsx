import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import { byPlace, worth } from '#shared/games/oca/class/race.ts';
import type { Standing } from '#shared/games/oca/class/types.ts';
import { Goose } from '../goose';
import { say } from './messages';
import './standings.css';

/** Says that a team's next question is worth more. */
export function GooseBadge() {
  return (
    <span class="class-goose" role="img" aria-label={t(say('worthMore', worth))}>
      <Goose />
    </span>
  );
}

interface StandingsProps {
  readonly standings: readonly Standing[];
  /** Whether to show what the last question gave. */
  readonly gains?: boolean;
  readonly own?: number;
}

/** The teams, the leader first. */
export function Standings({ standings, gains, own }: StandingsProps) {
  return (
    <ol class="plain-list class-standings" aria-label={t(say('standings'))} style={{ '--teams': standings.length }}>
      {byPlace(standings).map(({ team, name, points, gained, goose }) => (
        <li key={team} aria-current={team === own || undefined}>
          <SeatToken seat={team} />
          <span class="class-team-name">{t(name)}</span>
          {goose && <GooseBadge />}
          <span class="class-score">
            <strong>{t(points)}</strong>
            {gains && <span class="class-gain">{`+${gained}`}</span>}
          </span>
        </li>
      ))}
    </ol>
  );
}
