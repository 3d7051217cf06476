import type { ComponentChildren } from 'preact';
import { scrollStop } from '#renderer/kit/page.ts';
import { t } from '#renderer/kit/session.ts';
import { lorry, moon } from '#shared/games/granjeros/art/things.ts';
import { cropName } from '#shared/games/granjeros/crop-names.ts';
import { destinationsFor, netOf, placeName } from '#shared/games/granjeros/rules/trade.ts';
import type { GranjerosSetup } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Art } from '../art';
import { say } from '../messages';
import { signed } from './signed';

const mostPlacesNamed = 3;

interface SeedMarketProps {
  readonly setup: GranjerosSetup;
  readonly crop: number;
  readonly children: ComponentChildren;
}

/**
 * A line that spells out the chosen packet's icons: where the crop sells best and for how much, and how long its plot
 * rests afterwards.
 */
export function SeedMarket({ setup, crop, children }: SeedMarketProps) {
  const destinations = destinationsFor(setup, crop);
  const offers = destinations
    .slice(0, mostPlacesNamed)
    .map((one) => `${t(placeName(itemAt(setup.destinations, one)))}\u00a0${signed(netOf(setup, one))}`);
  const others = destinations.length - offers.length;
  const places = others > 0 ? [...offers, say('morePlaces', { count: others })] : offers;
  return (
    <p class="granjeros-seed-market" tabIndex={scrollStop()}>
      <strong>{t(cropName(setup, crop))}</strong>
      {children}
      <span>
        <Art of={lorry} /> {t(say('sellsAt', { places, demand: setup.demand ?? 0 }))}
      </span>
      <span>
        <Art of={moon} /> {t(say('rests', { recovery: itemAt(setup.crops, crop).recovery }))}
      </span>
    </p>
  );
}
