/**
 * How long "ship all" takes to plan with the largest files and a harvest from every plot of the largest farm.
 *
 *   npx tsx scripts/bench/granjeros-shipping.ts
 */
import { Chance } from '#shared/chance.ts';
import { bestLoads } from '#shared/games/granjeros/rules/best-loads.ts';
import { defaultOptions, limits, newFarm, setUp } from '#shared/games/granjeros/setup.ts';
import { range } from '#shared/lists.ts';

const runs = 5;

/** The mean CPU time of a plan, in milliseconds. */
function measure(cropCount: number, places: number, harvests: number): number {
  const chance = Chance.fromSeed(1);
  const crops = range(cropCount).map((crop) => {
    return { name: `Crop ${crop}`, cost: 1, growth: 1, value: chance.between(900, 1000), recovery: 0, thirst: 0 };
  });
  const pairs = chance.shuffled(range(cropCount * places)).slice(0, limits.destinations);
  const destinations = pairs.map((pair) => {
    return { place: `Place ${pair % places}`, crop: Math.floor(pair / places), km: null, cost: chance.between(0, 900) };
  });
  const setup = setUp(defaultOptions(), { crops, destinations });
  const farm = { ...newFarm(setup), store: range(harvests).map(() => chance.between(0, cropCount - 1)) };
  const before = process.cpuUsage();
  range(runs).forEach(() => bestLoads(setup, farm));
  return process.cpuUsage(before).user / 1000 / runs;
}

const stores = [300, 1500, 3000, limits.fields * limits.side ** 2];
for (const crops of [1, 6, 40, limits.crops]) {
  for (const places of [2, 100, 500, limits.destinations]) {
    const worst = Math.max(...stores.map((harvests) => measure(crops, places, harvests)));
    console.log(`${crops} crops, ${places} places: ${worst.toFixed(1)} ms of CPU with the slowest store`);
  }
}
