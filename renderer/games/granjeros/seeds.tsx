import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Plant } from '../../../shared/games/granjeros/art/plants';
import { coin, drop, hourglass } from '../../../shared/games/granjeros/art/things';
import { cropName } from '../../../shared/games/granjeros/crop-names';
import { profitOf } from '../../../shared/games/granjeros/trade';
import type { Farm, GranjerosSetup } from '../../../shared/games/granjeros/types';
import { itemAt } from '../../../shared/lists';
import { t } from '../../session';
import { Art } from './art';
import { say } from './messages';

interface SeedsProps {
  readonly setup: GranjerosSetup;
  /** Null while no person is to move. */
  readonly farm: Farm | null;
  readonly plants: readonly Plant[];
  readonly chosen: number;
  onChoose(crop: number): void;
}

/** A packet for each crop, with all that choosing between them takes. */
export function Seeds({ setup, farm, plants, chosen, onChoose }: SeedsProps) {
  const { crops } = setup;
  const tray = useRef<HTMLDivElement>(null);
  const profits = useMemo(() => crops.map((_, crop) => profitOf(setup, crop)), [plants]);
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
    <div ref={tray} class="granjeros-seeds" role="radiogroup" aria-label={t(say('seeds'))} onKeyDown={onKey}>
      {crops.map((crop, index) => {
        const profit = itemAt(profits, index);
        const snag =
          farm && (farm.turn + crop.growth > setup.turns ? 'tooLate' : crop.cost > farm.coins ? 'tooDear' : null);
        const name = [say('packet', { ...crop, name: cropName(setup, index), profit }), ...(snag ? [say(snag)] : [])]
          .map(t)
          .join(' ');
        return (
          <button
            key={index}
            type="button"
            role="radio"
            class={`granjeros-packet ${snag ? 'snag' : ''}`}
            aria-checked={index === chosen}
            aria-label={name}
            title={name}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => onChoose(index)}
          >
            {index < 10 && <kbd>{(index + 1) % 10}</kbd>}
            <Art of={itemAt(plants, index).emblem} />
            <strong>{t(cropName(setup, index))}</strong>
            <span class="granjeros-facts">
              <span>
                <Art of={coin} />
                {t(crop.cost)}
              </span>
              <span>
                <Art of={hourglass} />
                {t(crop.growth)}
              </span>
              <span>
                <Art of={drop} />
                {t(crop.thirst)}
              </span>
            </span>
            <span class={`granjeros-profit ${snag || profit <= 0 ? 'bad' : ''}`}>
              {t(snag ? say(snag) : say(profit < 0 ? 'loses' : 'earns', { coins: Math.abs(profit) }))}
            </span>
          </button>
        );
      })}
    </div>
  );
}
