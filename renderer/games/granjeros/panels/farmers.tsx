import { useMemo } from 'preact/hooks';
import { Icon } from '#renderer/kit/icon.tsx';
import { SeatToken } from '#renderer/kit/seat-token.tsx';
import { language, t } from '#renderer/kit/session.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { coin } from '#shared/games/granjeros/art/things.ts';
import type { GranjerosView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from '../art';
import { say } from '../messages';
import { useSteady } from '../use-steady';

interface FarmerProps {
  readonly seat: number;
  readonly name: string;
  readonly coins: number;
  readonly toMove: boolean;
  readonly shown: boolean;
  onShow(seat: number): void;
}

function Farmer({ seat, name, coins, toMove, shown, onShow }: FarmerProps) {
  const label = t(say(toMove ? 'farmToMove' : 'farm', { player: name, coins }));
  return (
    <button type="button" aria-label={label} title={label} aria-pressed={shown} onClick={() => onShow(seat)}>
      <SeatToken seat={seat} />
      <strong>{name}</strong>
      {toMove && <Icon shape="play" />}
      <span>
        {t(coins)}
        <Art of={coin} />
      </span>
    </button>
  );
}

interface FarmersProps {
  readonly snapshot: Snapshot<GranjerosView>;
  readonly shown: number;
  onShow(seat: number): void;
}

/** Everybody's coins, and whose turn it is. Each is a button that brings their farm to the board. */
export function Farmers({ snapshot: { seats, view, toMove }, shown, onShow }: FarmersProps) {
  const names = useMemo(() => seats.map(({ name }) => t(name)), [language.value]);
  const show = useSteady(onShow);
  return (
    <div class={`granjeros-farmers ${seats.length > 4 ? 'many' : ''}`} role="group" aria-label={t(say('farms'))}>
      {view.farms.map(({ coins }, seat) => (
        <Farmer
          key={seat}
          seat={seat}
          name={itemAt(names, seat)}
          coins={coins}
          toMove={seat === toMove}
          shown={seat === shown}
          onShow={show}
        />
      ))}
    </div>
  );
}
