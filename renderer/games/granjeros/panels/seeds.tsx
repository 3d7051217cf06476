import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '#renderer/kit/session.ts';
import type { Drawing } from '#shared/games/granjeros/art/drawing.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { coin, drop, hourglass, lorry, moon } from '#shared/games/granjeros/art/things.ts';
import { cropName } from '#shared/games/granjeros/crop-names.ts';
import { bestNet } from '#shared/games/granjeros/rules/trade.ts';
import { ripensInTime } from '#shared/games/granjeros/rules/wasted-seed.ts';
import type { Farm, GranjerosSetup } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from '../art';
import { say } from '../messages';
import { SeedMarket } from './seed-market';
import { signed } from './signed';

interface SeedsProps {
  readonly setup: GranjerosSetup;
  /** Null while no person is to move. */
  readonly farm: Farm | null;
  readonly plants: readonly Plant[];
  readonly chosen: number;
  onChoose(crop: number): void;
}

interface PacketProps extends Pick<SeedsProps, 'setup' | 'plants' | 'onChoose'> {
  readonly crop: number;
  readonly chosen: boolean;
  readonly snag: 'tooLate' | 'tooDear' | null;
}

function fact(icon: Drawing, figure: number | string) {
  return (
    <span>
      <Art of={icon} />
      {t(figure)}
    </span>
  );
}

function Packet({ setup, plants, crop, chosen, snag, onChoose }: PacketProps) {
  const figures = itemAt(setup.crops, crop);
  const [name, net] = [cropName(setup, crop), bestNet(setup, crop)];
  const profit = net - figures.cost;
  const label = [say('packet', { ...figures, name, net, profit }), ...(snag ? [say(snag)] : [])].map(t).join(' ');
  return (
    <button
      type="button"
      role="radio"
      class={`granjeros-packet ${snag ? 'snag' : ''}`}
      aria-checked={chosen}
      aria-label={label}
      title={label}
      tabIndex={chosen ? 0 : -1}
      onClick={() => onChoose(crop)}
    >
      {crop < 10 && <kbd>{(crop + 1) % 10}</kbd>}
      <Art of={itemAt(plants, crop).emblem} />
      <strong>{t(name)}</strong>
      <span class="granjeros-facts">
        {fact(coin, figures.cost)}
        {fact(hourglass, figures.growth)}
        {fact(drop, figures.thirst)}
      </span>
      <span class="granjeros-facts">
        {fact(lorry, signed(net))}
        {fact(moon, figures.recovery)}
      </span>
      <span class={`granjeros-profit ${snag || profit <= 0 ? 'bad' : ''}`}>
        {t(snag ? say(snag) : say(profit < 0 ? 'loses' : 'earns', { coins: Math.abs(profit) }))}
      </span>
    </button>
  );
}

/** A packet for each crop, with all that choosing between them takes. */
export function Seeds({ setup, farm, plants, chosen, onChoose }: SeedsProps) {
  const { crops } = setup;
  const tray = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const packet = tray.current?.querySelector<HTMLElement>('[aria-checked=true]');
    packet?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (tray.current?.contains(document.activeElement)) {
      packet?.focus();
    }
  }, [chosen]);
  const onKey = (event: KeyboardEvent) => {
    const step = { ArrowRight: 1, ArrowLeft: crops.length - 1 }[event.key];
    if (step !== undefined) {
      event.preventDefault();
      onChoose((chosen + step) % crops.length);
    }
  };
  return (
    <>
      <div ref={tray} class="granjeros-seeds" role="radiogroup" aria-label={t(say('seeds'))} onKeyDown={onKey}>
        {crops.map(({ cost }, crop) => (
          <Packet
            key={crop}
            setup={setup}
            plants={plants}
            crop={crop}
            chosen={crop === chosen}
            snag={farm && (!ripensInTime(setup, farm, crop) ? 'tooLate' : cost > farm.coins ? 'tooDear' : null)}
            onChoose={onChoose}
          />
        ))}
      </div>
      <SeedMarket setup={setup} crop={chosen} />
    </>
  );
}
