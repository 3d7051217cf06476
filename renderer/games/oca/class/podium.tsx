import { useRef } from 'preact/hooks';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { language, t } from '#renderer/kit/session.ts';
import { byPlace } from '#shared/games/oca/class/race.ts';
import { winnersOf } from '#shared/games/oca/class/rules.ts';
import type { Standing } from '#shared/games/oca/class/types.ts';
import { itemAt } from '#shared/lists.ts';
import { seatLooks } from '#shared/look/tokens.ts';
import { useFit } from '../asking/use-fit';
import { Goose } from '../goose';
import { say } from './messages';

/** The first three places, with every team that shares one, and the rest in a line beneath. */
export function Podium({ standings }: { standings: readonly Standing[] }) {
  const podium = useRef<HTMLDivElement>(null);
  useFit(podium, 0.085, [standings, language.value]);
  const ranked = byPlace(standings);
  const [top, rest] = [ranked.filter(({ place }) => place <= 3), ranked.filter(({ place }) => place > 3)];
  return (
    <div ref={podium} class="class-podium">
      <h2>{t(winnersOf(standings))}</h2>
      <ol class="plain-list class-steps" aria-label={t(say('podium'))}>
        {top.map(({ team, name, place, points }, index) => (
          <li key={team} data-place={place} style={{ '--team': itemAt(seatLooks, team).colour }}>
            <Goose scarf={itemAt(seatLooks, team).colour} mirrored={index > 1} />
            <div class="class-step">
              <b>{t(say('place', { place }))}</b>
              <SeatToken seat={team} />
              <strong>{t(name)}</strong>
              <span>{t(say('points', { points }))}</span>
            </div>
          </li>
        ))}
      </ol>
      {rest.length > 0 && (
        <ul class="plain-list class-rest">
          {rest.map(({ team, name, points }) => (
            <li key={team}>
              <SeatToken seat={team} />
              <span>{t(name)}</span>
              <strong>{t(points)}</strong>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
