/**
 * Plays seeded two-player games with the default files, at each difficulty's suggested size, and says whether the
 * numbers leave real decisions. It exits 1 if they do not.
 *
 *   npx tsx scripts/bench/granjeros-balance.ts [GAMES=300] [DIFFICULTY...]
 */
import { ourMarket } from '#main/games/granjeros/market-files.ts';
import { mixSeed } from '#shared/chance.ts';
import { apprenticeTurn, expertTurn, type Leeway } from '#shared/games/granjeros/computer/farmer.ts';
import { apply, start } from '#shared/games/granjeros/rules/rules.ts';
import { defaultOptions, parseDifficulty, setUp } from '#shared/games/granjeros/setup.ts';
import {
  difficulties,
  goods,
  type GranjerosAction,
  type GranjerosSetup,
  type GranjerosView,
} from '#shared/games/granjeros/types.ts';
import { itemAt, range, sum } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';

type Farmer = (view: GranjerosView, seed: number) => GranjerosAction[];

interface Season {
  readonly coins: number;
  readonly actions: readonly GranjerosAction[];
}

const idle: Farmer = () => [{ type: 'end' }];

function expertWith(leeway: Leeway): Farmer {
  return (view, seed) => expertTurn(view, seed, leeway);
}

/** One seat of a two-player game. Farms do not touch and play changes no roll, so the other seat can sit idle. */
function season(setup: GranjerosSetup, seed: number, seat: number, farmer: Farmer): Season {
  let state = start(setup, 2, seed);
  const actions: GranjerosAction[] = [];
  while (state.toMove !== null) {
    const planned = (state.toMove === seat ? farmer : idle)(state, mixSeed(seed, state.turn));
    for (const action of planned) {
      const step = apply(state, action);
      state = step.ok ? step.state : unwrap(step);
    }
    actions.push(...planned);
  }
  return { coins: itemAt(state.farms, seat).coins, actions };
}

function measure(setup: GranjerosSetup, games: number): boolean {
  const seeds = range(games);
  // The better computer changes seat from game to game. A rival has the other seat, and so other rolls.
  const play = (farmer: Farmer, rival: boolean) =>
    seeds.map((seed) => season(setup, seed, (seed + Number(rival)) % 2, farmer));
  const mean = (seasons: readonly Season[]) => (sum(seasons.map(({ coins }) => coins)) / games).toFixed(0);
  const expert = play(expertTurn, false);
  let holds = true;
  const report = (what: string, passes: (one: Season, seed: number) => boolean, least: number, note = '') => {
    const share = expert.filter(passes).length / games;
    holds &&= share >= least;
    console.log(
      `  ${what.padEnd(32)}${(share * 100).toFixed(1).padStart(6)}%${share >= least ? '' : ' TOO FEW'}${note}`,
    );
  };
  const against = (what: string, farmer: Farmer, least: number) => {
    const rival = play(farmer, true);
    report(`beats ${what}`, ({ coins }, seed) => coins > itemAt(rival, seed).coins, least, `  (${mean(rival)} coins)`);
  };

  console.log(`${setup.difficulty}, ${setup.rows}×${setup.columns}, ${setup.turns} turns: mean ${mean(expert)} coins`);
  against('the apprentice', apprenticeTurn, 0.75);
  setup.crops.forEach(({ name }, crop) => against(`itself with only ${name}`, expertWith({ crops: [crop] }), 0.75));
  setup.crops.forEach(({ name }, crop) =>
    report(`sows ${name}`, ({ actions }) => actions.some((one) => one.type === 'sow' && one.crop === crop), 0.1),
  );
  for (const good of goods) {
    const without = expertWith({ goods: goods.filter((other) => other !== good) });
    const buys = ({ actions }: Season) => actions.some((one) => one.type === 'buy' && one.good === good);
    // A gain is having bought it, and ending richer than with the same rolls and that purchase forbidden.
    const gains = (one: Season, seed: number) => buys(one) && one.coins > season(setup, seed, seed % 2, without).coins;
    report(`gains by buying ${good}`, gains, good === 'store' ? 0 : 0.1, `  (bought in ${expert.filter(buys).length})`);
  }
  return holds;
}

const [games = '300', ...named] = process.argv.slice(2);
const market = await ourMarket('assets');
const chosen = named.length > 0 ? named.map((name) => unwrap(parseDifficulty(name))) : difficulties;
const held = chosen.map((difficulty) => measure(setUp(defaultOptions(difficulty), market), Number(games)));
console.log(`${(process.cpuUsage().user / 1e6).toFixed(0)} s of CPU`);
process.exitCode = held.includes(false) ? 1 : 0;
