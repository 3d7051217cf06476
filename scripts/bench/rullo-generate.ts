// Times the generator for every size, level, range and count of cells off, and for each preset in each range.
// Usage: npx tsx scripts/bench/rullo-generate.ts [SEEDS]
import { generate, type Recipe } from '#shared/games/rullo/computer/generate.ts';
import { dailyRecipe, presetNames, presetRecipe, takesRange } from '#shared/games/rullo/presets.ts';
import { levelsFor, rangeNames, usualRange } from '#shared/games/rullo/values.ts';
import { itemAt, range } from '#shared/lists.ts';

const seeds = Number(process.argv[2] ?? 100);
const targetMs = 50;

/** CPU time, so that a busy machine does not count against the generator. */
function measure(recipe: Recipe, count: number) {
  const times = range(count)
    .map((seed) => {
      const before = process.cpuUsage();
      generate(recipe, seed);
      const { user, system } = process.cpuUsage(before);
      return (user + system) / 1000;
    })
    .toSorted((a, b) => a - b);
  const at = (part: number) => itemAt(times, Math.ceil(part * count) - 1);
  return { recipe, median: at(0.5), p99: at(0.99), most: at(1) };
}

function report(name: string, { recipe, median, p99, most }: ReturnType<typeof measure>): void {
  const times = `median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms, most ${most.toFixed(1)} ms`;
  console.log(
    `${name}: ${recipe.size}x${recipe.size}, level ${recipe.level}, ${recipe.range ?? usualRange}, ${recipe.off} off: ${times}`,
  );
}

const worst = [4, 5, 6, 7, 8].map((size) => {
  const recipes = rangeNames.flatMap((numbers) =>
    levelsFor(numbers).flatMap((level) =>
      range(size * size - 1).map((index) => ({ size, level, off: index + 1, range: numbers })),
    ),
  );
  // The slowest few are measured again over ten times the seeds, since one slow run decides a p99 of a hundred.
  const slowest = recipes.map((recipe) => measure(recipe, seeds)).toSorted((a, b) => b.p99 - a.p99);
  const again = slowest.slice(0, 3).map(({ recipe }) => measure(recipe, 10 * seeds));
  const result = itemAt(
    again.toSorted((a, b) => b.p99 - a.p99),
    0,
  );
  report('worst', result);
  return result.p99;
});
for (const name of presetNames) {
  for (const numbers of takesRange(name) ? rangeNames : ([usualRange] as const)) {
    report(name, measure(presetRecipe(name, numbers), 3 * seeds));
  }
}
report('daily', measure(dailyRecipe, 3 * seeds));
process.exitCode = Math.max(...worst) < targetMs ? 0 : 1;
