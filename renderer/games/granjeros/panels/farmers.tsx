import { Icon } from '#renderer/kit/icon.tsx';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import { say as sayMatch } from '#renderer/match/messages.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { coin } from '#shared/games/granjeros/art/things.ts';
import type { GranjerosView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from '../art';
import { say } from '../messages';

const noSignal = { path: 'M3 9.5a13 13 0 0 1 18 0M6.3 13a8.3 8.3 0 0 1 11.4 0M12 18.5v.1M4.5 3.5l15 17' };

interface FarmersProps {
  readonly snapshot: Snapshot<GranjerosView>;
  readonly shown: number;
  /** Whether to say which seats are this page's: only where others play from elsewhere. */
  readonly marksOwn: boolean;
  onShow(seat: number): void;
}

/** Everybody's coins, and whose turn it is. Each is a button that brings their farm to the board. */
export function Farmers({ snapshot: { seats, view, toMove, held }, shown, marksOwn, onShow }: FarmersProps) {
  return (
    <div class={`granjeros-farmers ${seats.length > 4 ? 'many' : ''}`} role="group" aria-label={t(say('farms'))}>
      {view.farms.map(({ coins }, seat) => {
        const name = t(itemAt(seats, seat).name);
        const own = marksOwn && held.includes(seat) && t(sayMatch('you'));
        const away = itemAt(seats, seat).device === 'away' && t(sayMatch('away'));
        const standing = t(say(seat === toMove ? 'farmToMove' : 'farm', { player: name, coins }));
        const label = [standing, own, away].filter(Boolean).join('. ');
        return (
          <button
            key={seat}
            type="button"
            aria-label={label}
            title={label}
            aria-pressed={seat === shown}
            onClick={() => onShow(seat)}
          >
            <SeatToken seat={seat} />
            <div>
              <strong>{name}</strong>
              {own && <small class="granjeros-own">{own}</small>}
              {away && (
                <small class="granjeros-away">
                  <Icon shape={noSignal} />
                  <b>{away}</b>
                </small>
              )}
              {seat === toMove && <Icon shape="play" />}
              <span>
                {t(coins)}
                <Art of={coin} />
              </span>
            </div>
          </button>
        );
      })}
    </div>
  );
}
