/**
 * How the best computer's time for a turn grows from the usual game to the largest fields and files.
 *
 *   npx tsx scripts/bench/granjeros-thinking.ts
 */
import { ourMarket } from '#main/games/granjeros/market-files.ts';
import { Chance } from '#shared/chance.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import { apply, start } from '#shared/games/granjeros/rules/rules.ts';
import { defaultOptions, limits, setUp } from '#shared/games/granjeros/setup.ts';
import type { GranjerosSetup, Market } from '#shared/games/granjeros/types.ts';
import { range, sum } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';

const turnsPlayed = 60;

/** Some of its crops take no water, so that nothing stops a farm from filling every field that it may own. */
function largestMarket(): Market {
  const chance = Chance.fromSeed(1);
  const crops = range(limits.crops).map((crop) => ({
    name: `Crop ${crop}`,
    cost: chance.between(0, 9),
    growth: chance.between(1, 12),
    value: chance.between(5, 90),
    recovery: chance.between(0, 5),
    thirst: chance.between(0, 6),
  }));
  const destinations = range(limits.destinations).map((line) => ({
    place: `Place ${line % 97}`,
    crop: line % limits.crops,
    km: null,
    cost: chance.between(0, 30),
  }));
  return { crops, destinations };
}

function measure(what: string, setup: GranjerosSetup): void {
  let state = start(setup, setup.mercado ? limits.players : 1, 1);
  const costs: number[] = [];
  while (state.toMove !== null && state.turn <= turnsPlayed) {
    const before = process.cpuUsage();
    const actions =
      granjeros.bot?.(state, {
        level: setup.mercado ? 'merchant' : 'expert',
        seed: state.turn,
        cancelled: () => false,
      }) ?? [];
    costs.push(process.cpuUsage(before).user / 1000);
    for (const action of actions) {
      const step = apply(state, action);
      state = step.ok ? step.state : unwrap(step);
    }
  }
  const [mean, most] = [sum(costs) / costs.length, Math.max(...costs)];
  console.log(`${what}: ${mean.toFixed(0)} ms of CPU a turn, ${most.toFixed(0)} at most`);
}

const ours = await ourMarket('assets');
const large = { ...defaultOptions(), rows: limits.side, columns: limits.side, turns: limits.turns };
measure('our files, suggested size', setUp(defaultOptions(), ours));
measure('our files, 20×20', setUp(large, ours));
measure('the largest files, 20×20, limited demand', setUp(large, largestMarket()));
measure('the largest files, 20×20', setUp({ ...large, limitedDemand: false }, largestMarket()));
measure('Mercado for six, our files', setUp(defaultOptions('normal', 'ours', 'mercado'), ours));
measure('Mercado for six, the largest files, 20×20', setUp({ ...large, rules: 'mercado' }, largestMarket()));
