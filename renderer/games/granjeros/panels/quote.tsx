import type { ComponentChildren } from 'preact';
import { t } from '#renderer/kit/session.ts';
import { lorry, moon } from '#shared/games/granjeros/art/things.ts';
import { bestNet, destinationsFor, netOf, placeName } from '#shared/games/granjeros/rules/trade.ts';
import type { GranjerosSetup } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import type { Message } from '#shared/words/message.ts';
import { Art } from '../art';
import { say } from '../messages';
import { signed } from './signed';

/** What a seed packet says of selling its crop. */
export interface Quote {
  /** What a harvest brings where it brings most. */
  readonly net: number;
  readonly trend?: ComponentChildren;
  /** For the packet's corner. */
  readonly marks?: ComponentChildren;
  /** What the trend and the marks mean, in words. */
  readonly notes: readonly Message[];
  /** For the line under the packets, while this one is chosen. */
  line(): ComponentChildren;
}

const mostPlacesNamed = 3;

/** Where a crop sells best and for how much, and how long its plot rests afterwards. */
function fixedLine(setup: GranjerosSetup, crop: number) {
  const destinations = destinationsFor(setup, crop);
  const offers = destinations
    .slice(0, mostPlacesNamed)
    .map((one) => `${t(placeName(itemAt(setup.destinations, one)))}\u00a0${signed(netOf(setup, one))}`);
  const others = destinations.length - offers.length;
  const places = others > 0 ? [...offers, say('morePlaces', { count: others })] : offers;
  return (
    <>
      <span>
        <Art of={lorry} /> {t(say('sellsAt', { places, demand: setup.demand ?? 0 }))}
      </span>
      <span>
        <Art of={moon} /> {t(say('rests', { recovery: itemAt(setup.crops, crop).recovery }))}
      </span>
    </>
  );
}

/** By crop, under the assignment's rules, whose prices never move. */
export function fixedQuotes(setup: GranjerosSetup): Quote[] {
  return setup.crops.map((_, crop) => ({ net: bestNet(setup, crop), notes: [], line: () => fixedLine(setup, crop) }));
}
