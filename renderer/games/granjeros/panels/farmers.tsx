import { Icon } from '#renderer/kit/icon.tsx';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import { say as sayMatch } from '#renderer/match/messages.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { coin } from '#shared/games/granjeros/art/things.ts';
import { orderOfPlay } from '#shared/games/granjeros/mercado/order.ts';
import { comingFrom } from '#shared/games/granjeros/mercado/report.ts';
import type { GranjerosView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from '../art';
import { Growing } from '../mercado/growing';
import { say as sayMercado } from '../mercado/messages';
import { say } from '../messages';

const noSignal = { path: 'M3 9.5a13 13 0 0 1 18 0M6.3 13a8.3 8.3 0 0 1 11.4 0M12 18.5v.1M4.5 3.5l15 17' };

interface FarmersProps {
  readonly snapshot: Snapshot<GranjerosView>;
  readonly plants: readonly Plant[];
  readonly shown: number;
  /** Whether to say which seats are this page's: only where others play from elsewhere. */
  readonly marksOwn: boolean;
  onShow(seat: number): void;
}

/**
 * Everybody's coins in the order of play, whose turn it is, and in Mercado what each has coming. Each is a button that
 * brings their farm to the board.
 */
export function Farmers({ snapshot: { seats, view, toMove, held }, plants, shown, marksOwn, onShow }: FarmersProps) {
  return (
    <div class={`granjeros-farmers ${seats.length > 4 ? 'many' : ''}`} role="group" aria-label={t(say('farms'))}>
      {orderOfPlay(view, view.turn).map((seat) => {
        const farm = itemAt(view.farms, seat);
        const { coins } = farm;
        const coming = view.mercado && toMove !== null ? comingFrom(view.setup, farm) : [];
        const name = t(itemAt(seats, seat).name);
        const own = marksOwn && held.includes(seat) && t(sayMatch('you'));
        const away = itemAt(seats, seat).device === 'away' && t(sayMatch('away'));
        const standing = t(say(seat === toMove ? 'farmToMove' : 'farm', { player: name, coins }));
        const label = [standing, own, away, coming.length > 0 && t(sayMercado('toSell', { coming }))]
          .filter(Boolean)
          .join('. ');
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
              {coming.length > 0 && <Growing farm={farm} plants={plants} />}
            </div>
          </button>
        );
      })}
    </div>
  );
}
