// Whether knowledge decides La Oca for a class: seeded games of 20 questions, played by the real rules.
import { Chance } from '#shared/chance.ts';
import { simulate } from '#shared/games/oca/class/lessons.testing.ts';
import { itemAt, range, sum } from '#shared/lists.ts';
import { report } from './app/figures';

const games = 5000;
const percent = (part: number) => `${(100 * part).toFixed(1)}%`;

/** By team: its mean points, how often it won outright or came last, and its part of the wins with each tie shared. */
function play(teams: Parameters<typeof simulate>[0]) {
  const chance = Chance.fromSeed(1);
  const endings = range(games).map(() => simulate(teams, chance));
  return teams.map((_, team) => {
    const parts = endings.map((standings) =>
      itemAt(standings, team).place === 1 ? 1 / standings.filter(({ place }) => place === 1).length : 0,
    );
    return {
      points: sum(endings.map((standings) => itemAt(standings, team).points)) / games,
      outright: parts.filter((part) => part === 1).length / games,
      wins: sum(parts) / games,
      last: endings.filter((standings) => itemAt(standings, team).place === teams.length).length / games,
    };
  });
}

for (const [strong, weak] of [
  [1, 1],
  [4, 4],
  [1, 7],
  [7, 1],
] as const) {
  const { outright } = itemAt(
    play([
      { size: strong, knows: 0.75 },
      { size: weak, knows: 0.5 },
    ]),
    0,
  );
  report(`${strong} at 75% against ${weak} at 50%`, `wins ${percent(outright)} (at least 85%)`, outright >= 0.85);
}

for (const sizes of [
  [4, 7],
  [1, 7],
  [2, 12],
  [6, 6, 7, 7],
]) {
  const results = play(sizes.map((size) => ({ size, knows: 0.6 })));
  const points = results.map((result) => result.points);
  const spread = Math.max(...points) / Math.min(...points) - 1;
  const figures = `wins ${results.map(({ wins }) => percent(wins)).join(', ')}; mean points ${points.map(Math.round).join(', ')}`;
  const isEven = results.every(({ wins }) => Math.abs(wins - 1 / sizes.length) <= 0.03);
  report(
    `teams of ${sizes.join(', ')}, all at 60%`,
    `${figures} (wins within 3 points of even, means within 1%)`,
    isEven && spread <= 0.01,
  );
}

// A small team's share swings more. Among very unequal teams it therefore comes first more often, and last more often too.
const unequal = play([2, 4, 8, 12].map((size) => ({ size, knows: 0.6 })));
const listed = (figure: 'wins' | 'last') => unequal.map((result) => percent(result[figure])).join(', ');
console.log(`       teams of 2, 4, 8, 12, all at 60%: wins ${listed('wins')}; last ${listed('last')}`);
