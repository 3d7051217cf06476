import { accept, type Step } from '#shared/contract/game.ts';
import { refuse } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { cropName } from '../crop-names';
import { say } from '../messages';
import { emptyField, limits } from '../setup';
import type { Farm, Good, GranjerosSetup, Load } from '../types';
import { demandLeft, inStore, netOfLoads, placeName, priceOf, salePrice, storeWithout } from './trade';

function shipLoad(setup: GranjerosSetup, farm: Farm, load: Load): Step<Farm> {
  const destination = setup.destinations[load.destination];
  if (!destination) {
    return refuse(say('noSuchDestination'));
  }
  const { count } = load;
  const names = { crop: cropName(setup, destination.crop), place: placeName(destination) };
  const stock = inStore(farm, destination.crop);
  if (stock < count) {
    return refuse(say('notInStore', { ...names, stock }));
  }
  const left = demandLeft(setup, farm.shipped, load.destination);
  if (left < count) {
    return refuse(say('demandMet', { ...names, left }));
  }
  const net = netOfLoads(setup, [load]);
  if (farm.coins + net < 0) {
    return refuse(say('cannotPayShipping', { ...names, loss: -net, coins: farm.coins }));
  }
  const store = storeWithout(farm, destination.crop, count);
  return accept(
    { ...farm, coins: farm.coins + net, store, shipped: [...farm.shipped, load] },
    say(net < 0 ? 'shippedAtLoss' : 'shipped', { ...names, count, coins: Math.abs(net) }),
  );
}

/** Ships each load in turn. A shipment goes whole or not at all. */
export function loadByLoad<State>(
  before: State,
  loads: readonly Load[],
  shipOne: (state: State, load: Load) => Step<State>,
): Step<State> {
  let state = before;
  const events: Message[] = [];
  for (const load of loads) {
    const step = shipOne(state, load);
    if (!step.ok) {
      return step;
    }
    state = step.state;
    events.push(...step.events);
  }
  return events.length > 0 ? accept(state, ...events) : refuse(say('nothingToShip'));
}

/** Sells harvests, the oldest of each crop first. A loss is allowed, as long as the coins cover it. */
export function ship(setup: GranjerosSetup, before: Farm, loads: readonly Load[]): Step<Farm> {
  return loadByLoad(before, loads, (farm, load) => shipLoad(setup, farm, load));
}

export function buy(setup: GranjerosSetup, farm: Farm, good: Good): Step<Farm> {
  if (good === 'field' && farm.fields.length >= limits.fields) {
    return refuse(say('tooManyFields', { most: limits.fields }));
  }
  const price = priceOf(setup, farm, good);
  if (farm.coins < price) {
    return refuse(say('tooDear', { good, price, coins: farm.coins }));
  }
  const paid = { ...farm, coins: farm.coins - price };
  if (good === 'field') {
    const fields = [...farm.fields, emptyField(setup)];
    return accept({ ...paid, fields }, say('boughtField', { field: fields.length, price }));
  }
  const size = farm[`${good}Size`] + setup.prices[good].adds;
  return accept({ ...paid, [`${good}Size`]: size }, say(`${good}Extended`, { size, price }));
}

/** Sells a field. What grows there is lost, and the later fields are renumbered. */
export function sell(setup: GranjerosSetup, farm: Farm, field: number): Step<Farm> {
  if (setup.mercado) {
    return refuse(say('landStays'));
  }
  if (!farm.fields[field]) {
    return refuse(say('noSuchField', { field: field + 1, count: farm.fields.length }));
  }
  if (farm.fields.length === 1) {
    return refuse(say('lastField'));
  }
  const price = salePrice(setup, farm);
  return accept(
    { ...farm, coins: farm.coins + price, fields: farm.fields.toSpliced(field, 1) },
    say('soldField', { field: field + 1, price }),
  );
}
