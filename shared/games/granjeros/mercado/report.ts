/** A game of Mercado in words: for the terminal, the command box and screen readers. */
import { itemAt, range } from '#shared/lists.ts';
import type { Message, Value } from '#shared/words/message.ts';
import { cropName } from '../crop-names';
import { placeName } from '../rules/trade';
import { waterPerPip } from '../setup';
import type { Farm, GranjerosSetup, MercadoView } from '../types';
import { contractValues } from './contracts';
import { say, weatherName } from './messages';
import { orderOfPlay } from './order';
import { buyersOf, fallAt, trendAt } from './prices';
import { suppliesOf } from './supply';
import { tankInForecast } from './water-plan';

/** Each turn of the forecast, with how a farm's tank will fare if it sows nothing more. */
export function forecastFor(view: MercadoView, farm: Farm) {
  const tank = tankInForecast(view, farm);
  return view.mercado.forecast.map((roll, index) => {
    const { left } = itemAt(tank, index + 1);
    const values = { turn: view.turn + index + 1, weather: weatherName(roll), water: roll * waterPerPip };
    return { roll, left, words: say(left < 0 ? 'forecastShort' : 'forecast', { ...values, amount: Math.abs(left) }) };
  });
}

/** "Rosario 14 (rising; usually 16; −3 each)". */
export function offerOf({ setup, mercado }: MercadoView, destination: number): Message {
  const usual = itemAt(mercado.usual, destination);
  return say('offer', {
    place: placeName(itemAt(setup.destinations, destination)),
    price: itemAt(mercado.prices, destination),
    trend: say(trendAt(mercado, destination)),
    usual,
    fall: fallAt(mercado, destination),
  });
}

/** "3 × Papa in 2 turns", for each crop and turn in which a farm will have some to sell. */
export function comingFrom(setup: GranjerosSetup, farm: Farm): Message[] {
  return suppliesOf(farm).map(({ crop, ahead, count }) => say('coming', { crop: cropName(setup, crop), ahead, count }));
}

export function contractLines({ setup, mercado }: MercadoView): Message[] {
  const lines = mercado.contracts.map((contract) => say('contract', contractValues(setup, contract)));
  return lines.length > 0 ? lines : [say('noContracts')];
}

/** Each crop with what each city pays for it now. */
export function priceLines(view: MercadoView): Message[] {
  const { setup } = view;
  return setup.crops.map((figures, crop) =>
    say('crop', {
      ...figures,
      crop: cropName(setup, crop),
      offers: buyersOf(view, crop).map((destination) => offerOf(view, destination)),
    }),
  );
}

/** What the rivals of a seat have coming, and the order of the next turn. */
export function rivalLines(view: MercadoView, seat: number): Message[] {
  const { setup, turn, farms } = view;
  const rivals = range(farms.length).filter((other) => other !== seat);
  const lines = rivals.map((other) => {
    const farm = itemAt(farms, other);
    const coming = comingFrom(setup, farm);
    return say('rival', {
      player: { seat: other },
      coins: farm.coins,
      coming: coming.length > 0 ? coming : say('nothing'),
    });
  });
  const players: Value = orderOfPlay(view, turn + 1).map((at) => ({ seat: at }));
  return rivals.length > 0 && turn < setup.turns ? [...lines, say('nextOrder', { players })] : lines;
}

/** The crops that earned a farmer anything, the best first. */
export function earningsOf({ mercado }: MercadoView, seat: number): { crop: number; coins: number }[] {
  return itemAt(mercado.accounts, seat)
    .earned.flatMap((coins, crop) => (coins > 0 ? [{ crop, coins }] : []))
    .toSorted((one, other) => other.coins - one.coins);
}

/** What a closing account says after the earnings by crop. */
export function accountNotes({ farms, mercado }: MercadoView, seat: number): Message[] {
  const account = itemAt(mercado.accounts, seat);
  const start = itemAt(itemAt(farms, seat).coinsByTurn, 0);
  const how = account.earned.some((coins) => coins > 0) ? [say('earnedHow', { ...account })] : [];
  return [...how, say('spent', { ...account, start }), say('wasted', { ...account })];
}

/** A farmer's whole closing account. */
export function accountLines(view: MercadoView, seat: number): Message[] {
  const earnings = earningsOf(view, seat).map(({ crop, coins }) =>
    say('earning', { crop: cropName(view.setup, crop), coins }),
  );
  return [
    say('earned', { player: { seat }, earnings: earnings.length > 0 ? earnings : say('nothing') }),
    ...accountNotes(view, seat),
  ];
}
