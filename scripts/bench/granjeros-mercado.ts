/**
 * Plays seeded games of Mercado with the default files at their suggested size, and says whether it is a contest that
 * skill decides, fair to each seat, and open to each crop. It exits 1 if it is not.
 *
 *   npx tsx scripts/bench/granjeros-mercado.ts [GAMES=300] [DIFFICULTY=normal]
 */
import { ourMarket } from '#main/games/granjeros/market-files.ts';
import { skills } from '#shared/games/granjeros/mercado/computer/skills.ts';
import { defaultOptions, parseDifficulty, setUp } from '#shared/games/granjeros/setup.ts';
import type { MercadoView } from '#shared/games/granjeros/types.ts';
import { itemAt, range, sum } from '#shared/lists.ts';
import { unwrap } from '#shared/result.ts';
import { blind, computer, duel, played, winsIn } from './mercado/games';
import { bestRecipe, following } from './mercado/recipes';

const [games = '300', difficulty = 'normal'] = process.argv.slice(2);
const options = defaultOptions(unwrap(parseDifficulty(difficulty)), 'ours', 'mercado');
const setup = setUp(options, await ourMarket('assets'));
const seeds = range(Number(games));
const merchant = computer(skills.merchant);
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

function report(what: string, share: number, least: number, most: number, note = ''): void {
  const holds = share >= least && share <= most;
  console.log(`${what.padEnd(44)}${percent(share).padStart(7)}${holds ? '' : ' OUT OF BOUNDS'}  ${note}`.trimEnd());
  process.exitCode ||= Number(!holds);
}

function reportDuel(what: string, { wins, lead }: ReturnType<typeof duel>, least: number, most: number): void {
  report(what, wins, least, most, `(${lead.toFixed(0)} coins ahead)`);
}

/** Also by place in the first turn, which the lot deals to the seats. That has no bounds. */
function reportSeats(farmers: number, least: number, most: number): MercadoView[] {
  const equals = range(farmers).map(() => merchant);
  const ends = seeds.map((seed) => played(setup, equals, seed));
  const share = (seatIn: (end: MercadoView) => number) =>
    sum(ends.map((end) => itemAt(winsIn(end), seatIn(end)))) / ends.length;
  for (const seat of range(farmers)) {
    report(
      `seat ${seat + 1} of ${farmers} wins`,
      share(() => seat),
      least,
      most,
    );
  }
  const places = range(farmers).map((place) => share(({ mercado }) => (mercado.starter + place) % farmers));
  console.log(`  by place in the first turn: ${places.map(percent).join(', ')}`);
  return ends;
}

function reportCrops(ends: readonly MercadoView[]): void {
  const winners = ends.flatMap((end) => end.mercado.accounts.filter((_, seat) => itemAt(winsIn(end), seat) > 0));
  const income = sum(winners.flatMap(({ earned }) => earned));
  setup.crops.forEach(({ name }, crop) => {
    const tops = winners.filter(({ earned }) => itemAt(earned, crop) === Math.max(...earned)).length;
    const share = sum(winners.map(({ earned }) => itemAt(earned, crop))) / income;
    report(`${name}, of winners' income`, share, tops > 0 ? 0 : 1, 0.4, `(top earner in ${tops})`);
  });
  console.log(`  from contracts: ${percent(sum(winners.map(({ fromContracts }) => fromContracts)) / income)}`);
}

const foreman = computer(skills.expert);
reportDuel('Merchant beats itself blind to its rival', duel(setup, merchant, blind(merchant), seeds), 0.6, 1);
reportDuel('Merchant beats Foreman', duel(setup, merchant, foreman, seeds), 0.7, 1);
reportDuel('Foreman beats Apprentice', duel(setup, foreman, computer(skills.apprentice), seeds), 0.7, 1);
const pairs = reportSeats(2, 0.44, 0.56);
reportSeats(4, 0.19, 0.31);
reportCrops(pairs);
// The search has seeds of its own, so that the recipe is not fitted to the games that measure it.
const { best, tried } = bestRecipe(setup, merchant, 1_000_000);
reportDuel(`the best of ${tried} recipes beats Merchant`, duel(setup, following(best), merchant, seeds), 0, 0.2);
console.log(`  ${JSON.stringify(best)}`);
console.log(`${(process.cpuUsage().user / 1e6).toFixed(0)} s of CPU`);
