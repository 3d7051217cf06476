/** What a bitmap of Mercado shows beside the farm: the forecast, the prices and the contracts. */
import { itemAt } from '#shared/lists.ts';
import { palettes } from '#shared/look/tokens.ts';
import type { Value } from '#shared/words/message.ts';
import { contractValues, cropOf } from '../mercado/contracts';
import { say } from '../mercado/messages';
import { buyersOf, trendAt, type Trend } from '../mercado/prices';
import { say as sayRules } from '../messages';
import { placeName } from '../rules/trade';
import type { GranjerosSetup, Mercado } from '../types';
import { fill, markup, placed } from './drawing';
import { shortened, soft, text } from './lettering';
import { trendPaths } from './mercado';
import type { Plant } from './plants';
import { margin } from './portrait-layout';
import { coin } from './things';

interface Offer {
  readonly place: Value;
  readonly price: number;
  readonly trend: Trend;
}

export interface MarketBoard {
  readonly forecast: readonly number[];
  /** By crop, the two cities that pay most. */
  readonly offers: readonly (readonly Offer[])[];
  readonly contracts: readonly { readonly crop: number; readonly asks: Value; readonly terms: Value }[];
}

export function marketBoardOf(setup: GranjerosSetup, mercado: Mercado): MarketBoard {
  const offer = (destination: number) => ({
    place: placeName(itemAt(setup.destinations, destination)),
    price: itemAt(mercado.prices, destination),
    trend: trendAt(mercado, destination),
  });
  return {
    forecast: mercado.forecast,
    offers: setup.crops.map((_, crop) => buyersOf({ setup, mercado }, crop).slice(0, 2).map(offer)),
    contracts: mercado.contracts.map((contract) => {
      const values = contractValues(setup, contract);
      return { crop: cropOf(setup, contract), asks: sayRules('harvests', values), terms: say('terms', values) };
    }),
  };
}

type Words = (value: Value) => string;

const { good, bad } = palettes.light;
const trendColours = { rising: good, falling: bad };

export function offersMarkup(offers: readonly Offer[], x: number, top: number, words: Words): string {
  const lines = offers.flatMap(({ place, price, trend }, index) => {
    const y = top + index * 17;
    return [
      trend === 'steady' ? '' : markup(placed([fill(trendPaths[trend], trendColours[trend])], x - 9, y - 5, 0.5)),
      text(shortened(`${words(price)} ${words(place)}`, 11), x, y, 13),
    ];
  });
  return lines.join('');
}

export interface Standing {
  readonly name: Value;
  readonly coins: number;
}

/** Takes the contracts' place in a game's last picture. */
export function resultsMarkup(results: readonly Standing[], top: number, words: Words): string {
  const lines = results.flatMap(({ name, coins }, index) => {
    const [x, y] = [margin + (index % 3) * 256, top + 26 + Math.floor(index / 3) * 44];
    return [
      markup(placed(coin, x + 19, y + 20, 0.34)),
      text(words(coins), x + 44, y + 18, 17),
      text(shortened(words(name), 15), x + 44, y + 35, 13, soft),
    ];
  });
  return [text(words(say('afterFair')), margin, top + 16, 17), ...lines].join('');
}

export function contractsMarkup(board: MarketBoard, plants: readonly Plant[], top: number, words: Words): string {
  const cards = board.contracts.flatMap(({ crop, asks, terms }, index) => {
    const [x, y] = [margin + (index % 2) * 384, top + 26 + Math.floor(index / 2) * 44];
    return [
      markup(placed(itemAt(plants, crop).emblem, x + 19, y + 20, 0.38)),
      text(shortened(words(asks), 22), x + 44, y + 18, 15),
      text(shortened(words(terms), 27), x + 44, y + 35, 13, soft),
    ];
  });
  return [
    text(words(say('contracts')), margin, top + 16, 17),
    ...(cards.length > 0 ? cards : [text(words(say('noContracts')), margin, top + 40, 14, soft)]),
  ].join('');
}
