import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '#renderer/kit/icon.tsx';
import { scrollStop } from '#renderer/kit/page.ts';
import { t } from '#renderer/kit/session.ts';
import type { Drawing } from '#shared/games/granjeros/art/drawing.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { coin, drop, hourglass, lorry, moon } from '#shared/games/granjeros/art/things.ts';
import { cropName } from '#shared/games/granjeros/crop-names.ts';
import { ripensInTime } from '#shared/games/granjeros/rules/wasted-seed.ts';
import type { Farm, GranjerosSetup } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from '../art';
import { say } from '../messages';
import type { Quote } from './quote';
import { signed } from './signed';

interface SeedsProps {
  readonly setup: GranjerosSetup;
  /** Null while no person is to move. */
  readonly farm: Farm | null;
  readonly plants: readonly Plant[];
  /** By crop. */
  readonly quotes: readonly Quote[];
  readonly chosen: number;
  onChoose(crop: number): void;
}

type Snag = 'tooLate' | 'tooDear' | null;

interface PacketProps extends Pick<SeedsProps, 'setup' | 'plants' | 'onChoose'> {
  readonly crop: number;
  readonly quote: Quote;
  readonly chosen: boolean;
  readonly snag: Snag;
}

function snagOf(setup: GranjerosSetup, farm: Farm | null, crop: number): Snag {
  const { cost } = itemAt(setup.crops, crop);
  return farm && (!ripensInTime(setup, farm, crop) ? 'tooLate' : cost > farm.coins ? 'tooDear' : null);
}

/** What a crop earns, or why it cannot be sown to any purpose. */
function verdictOn(profit: number, snag: Snag) {
  return snag ? say(snag) : say(profit < 0 ? 'loses' : 'earns', { coins: Math.abs(profit) });
}

function fact(icon: Drawing, figure: number | string, after?: ComponentChildren) {
  return (
    <span>
      <Art of={icon} />
      {t(figure)}
      {after}
    </span>
  );
}

function Packet({ setup, plants, crop, quote, chosen, snag, onChoose }: PacketProps) {
  const figures = itemAt(setup.crops, crop);
  const [name, net] = [cropName(setup, crop), quote.net];
  const profit = net - figures.cost;
  const tone = snag || profit <= 0 ? 'bad' : '';
  const label = [say('packet', { ...figures, name, net, profit }), ...quote.notes, ...(snag ? [say(snag)] : [])]
    .map(t)
    .join(' ');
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
      {quote.marks}
      <Art of={itemAt(plants, crop).emblem} />
      <strong>{t(name)}</strong>
      <span class="granjeros-facts">
        {fact(coin, figures.cost)}
        {fact(hourglass, figures.growth)}
        {fact(drop, figures.thirst)}
      </span>
      <span class="granjeros-facts">
        {fact(lorry, signed(net), quote.trend)}
        {fact(moon, figures.recovery)}
      </span>
      <span class={`granjeros-profit ${tone}`}>{t(verdictOn(profit, snag))}</span>
      <span class={`granjeros-profit brief ${tone}`}>{snag ? <Icon shape="warning" /> : signed(profit)}</span>
    </button>
  );
}

/** A packet for each crop, with all that choosing between them takes, and a line that spells out the chosen one. */
export function Seeds({ setup, farm, plants, quotes, chosen, onChoose }: SeedsProps) {
  const { crops } = setup;
  const inHand = itemAt(crops, chosen);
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
        {crops.map((_, crop) => (
          <Packet
            key={crop}
            setup={setup}
            plants={plants}
            crop={crop}
            quote={itemAt(quotes, crop)}
            chosen={crop === chosen}
            snag={snagOf(setup, farm, crop)}
            onChoose={onChoose}
          />
        ))}
      </div>
      <p class="granjeros-seed-market" tabIndex={scrollStop()}>
        <strong>{t(cropName(setup, chosen))}</strong>
        <span class="granjeros-seed-facts">
          <b>{t(verdictOn(itemAt(quotes, chosen).net - inHand.cost, snagOf(setup, farm, chosen)))}</b>
          {fact(coin, t(say('seedCosts', { cost: inHand.cost })))}
          {fact(hourglass, t(say('seedGrows', { growth: inHand.growth })))}
          {fact(drop, t(say('seedDrinks', { thirst: inHand.thirst })))}
        </span>
        {itemAt(quotes, chosen).line()}
      </p>
    </>
  );
}
