import { Icon } from '#renderer/kit/icon.tsx';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { t } from '#renderer/kit/session.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { coin } from '#shared/games/granjeros/art/things.ts';
import type { GranjerosView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from '../art';
import { say } from '../messages';

interface FarmersProps {
  readonly snapshot: Snapshot<GranjerosView>;
  readonly shown: number;
  onShow(seat: number): void;
}

/** Everybody's coins, and whose turn it is. Each is a button that brings their farm to the board. */
export function Farmers({ snapshot: { seats, view, toMove }, shown, onShow }: FarmersProps) {
  return (
    <div class={`granjeros-farmers ${seats.length > 4 ? 'many' : ''}`} role="group" aria-label={t(say('farms'))}>
      {view.farms.map(({ coins }, seat) => {
        const name = t(itemAt(seats, seat).name);
        const label = t(say(seat === toMove ? 'farmToMove' : 'farm', { player: name, coins }));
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
            <strong>{name}</strong>
            {seat === toMove && <Icon shape="play" />}
            <span>
              {t(coins)}
              <Art of={coin} />
            </span>
          </button>
        );
      })}
    </div>
  );
}
