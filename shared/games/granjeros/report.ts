import { itemAt } from '#shared/lists.ts';
import type { Message } from '#shared/words/message.ts';
import { cropName, harvestList } from './crop-names';
import { say as sayMercado, weatherName } from './mercado/messages';
import { contractLines, forecastFor, priceLines, rivalLines } from './mercado/report';
import { say } from './messages';
import { currentFarm, findPlots, isThirsty } from './rules/plots';
import { demandLeft, destinationsFor, netOf, placeName, priceOf } from './rules/trade';
import { isMercado, type GranjerosView, type Plot } from './types';

/** How the player to move stands, in a few lines. */
export function statusLines(view: GranjerosView): Message[] {
  const { setup, turn } = view;
  const farm = currentFarm(view);
  const count = (wanted: (plot: Plot) => boolean) => findPlots(setup, farm, wanted).length;
  const seat = view.toMove ?? view.farms.length - 1;
  const roll = farm.roll ?? 0;
  const standing = {
    player: { seat },
    turn,
    turns: setup.turns,
    coins: farm.coins,
    water: farm.water,
    tank: farm.tankSize,
    stored: farm.store.length,
    store: farm.storeSize,
  };
  return [
    isMercado(view)
      ? sayMercado('standing', { ...standing, weather: weatherName(roll) })
      : say('standing', { ...standing, roll }),
    say('chores', {
      free: count((plot) => plot === null),
      thirsty: count((plot) => isThirsty(farm, plot)),
      ripe: count((plot) => plot?.stage === 'ripe'),
    }),
    ...(farm.store.length > 0 ? [say('stored', { harvests: harvestList(setup, farm.store) })] : []),
    ...(isMercado(view) ? [...forecastFor(view, farm).map(({ words }) => words), ...rivalLines(view, seat)] : []),
  ];
}

function cropLines(view: GranjerosView): Message[] {
  const { setup } = view;
  const farm = currentFarm(view);
  const offer = (destination: number) => {
    const values = { place: placeName(itemAt(setup.destinations, destination)), net: netOf(setup, destination) };
    const left = demandLeft(setup, farm.shipped, destination);
    return setup.demand === null ? say('net', values) : say('netAndDemand', { ...values, left });
  };
  return setup.crops.map((figures, crop) =>
    say('crop', { ...figures, crop: cropName(setup, crop), destinations: destinationsFor(setup, crop).map(offer) }),
  );
}

/** Each crop with what it nets at each destination, any contracts, and the prices of land and extensions. */
export function marketLines(view: GranjerosView): Message[] {
  const { setup } = view;
  const { tank, store } = setup.prices;
  return [
    ...(isMercado(view) ? [...priceLines(view), ...contractLines(view)] : cropLines(view)),
    say('prices', {
      field: priceOf(setup, currentFarm(view), 'field'),
      tank: tank.price,
      tankAdds: tank.adds,
      store: store.price,
      storeAdds: store.adds,
    }),
  ];
}
