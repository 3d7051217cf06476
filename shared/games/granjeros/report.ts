import { itemAt } from '#shared/lists.ts';
import type { Message } from '#shared/words/message.ts';
import { cropName } from './crop-names';
import { say } from './messages';
import { harvestList } from './rules/cautions';
import { currentFarm, findPlots, isThirsty } from './rules/plots';
import { demandLeft, destinationsFor, netOf, placeName, priceOf } from './rules/trade';
import type { GranjerosView, Plot } from './types';

/** How the player to move stands, in a few lines. */
export function statusLines(view: GranjerosView): Message[] {
  const { setup, turn } = view;
  const farm = currentFarm(view);
  const count = (wanted: (plot: Plot) => boolean) => findPlots(setup, farm, wanted).length;
  return [
    say('standing', {
      player: { seat: view.toMove ?? view.farms.length - 1 },
      turn,
      turns: setup.turns,
      roll: farm.roll ?? 0,
      coins: farm.coins,
      water: farm.water,
      tank: farm.tankSize,
      stored: farm.store.length,
      store: farm.storeSize,
    }),
    say('chores', {
      free: count((plot) => plot === null),
      thirsty: count((plot) => isThirsty(farm, plot)),
      ripe: count((plot) => plot?.stage === 'ripe'),
    }),
    ...(farm.store.length > 0 ? [say('stored', { harvests: harvestList(setup, farm.store) })] : []),
  ];
}

/** Each crop with what it nets at each destination, and the prices of land and extensions. */
export function marketLines(view: GranjerosView): Message[] {
  const { setup } = view;
  const farm = currentFarm(view);
  const offer = (destination: number) => {
    const values = { place: placeName(itemAt(setup.destinations, destination)), net: netOf(setup, destination) };
    const left = demandLeft(setup, farm.shipped, destination);
    return setup.demand === null ? say('net', values) : say('netAndDemand', { ...values, left });
  };
  const { tank, store } = setup.prices;
  return [
    ...setup.crops.map((figures, crop) =>
      say('crop', { ...figures, crop: cropName(setup, crop), destinations: destinationsFor(setup, crop).map(offer) }),
    ),
    say('prices', {
      field: priceOf(setup, farm, 'field'),
      tank: tank.price,
      tankAdds: tank.adds,
      store: store.price,
      storeAdds: store.adds,
    }),
  ];
}
