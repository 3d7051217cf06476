import { describe, expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { readCode, writeCode } from '../files/code';
import released from '../fixtures/codes-0.2.0.json';
import { allExtras, dailyRecipe, dailySeed, presets } from '../presets';
import { play } from '../puzzles.testing';
import { following } from '../rules/hint';
import type { Puzzle } from '../rules/puzzle';
import { start } from '../rules/rules';
import { setUp } from '../setup';
import { levels, levelsFor, ranges } from '../values';
import { allSolutions, everyLine, needsNoGuess } from './brute-force.testing';
import { depthOf, generate, type Generated } from './generate';

function repeatingLines({ size, values }: Puzzle): { rows: number; columns: number } {
  const repeats = everyLine(size).map((cells) => new Set(cells.map((cell) => values[cell])).size < size);
  return { rows: repeats.slice(0, size).filter(Boolean).length, columns: repeats.slice(size).filter(Boolean).length };
}

/** With a limit that allows no slip. */
function followHints(generated: Generated, limit: number) {
  let state = start(setUp(generated, { source: 'custom', level: 2, extras: allExtras, limit }));
  const reasons = new Set<string | undefined>();
  for (let hints = 0; !state.ending && hints < generated.solution.length; hints++) {
    state = play(state, { type: 'hint' }, { type: 'hint' });
    reasons.add(state.hint?.reason);
    for (const action of state.hint ? following(state.hint, state) : []) {
      state = state.ending ? state : play(state, action);
    }
  }
  return { ending: state.ending, guessed: reasons.has('stuck') };
}

describe.each([4, 5, 6, 7, 8])('at size %i, for every count of cells off', (size) => {
  test.each(levels)(
    'level %i gives one solution, with that count, that hints alone reach',
    { timeout: 60_000 },
    (level) => {
      for (const off of range(size * size).slice(1)) {
        const generated = generate({ size, off, level }, off * 10 + level);
        const { puzzle, solution } = generated;
        expect(allSolutions(puzzle)).toEqual([solution]);
        expect(solution.filter((on) => !on)).toHaveLength(off);
        expect(puzzle.values.filter((value) => value >= 1 && value <= 9)).toHaveLength(size * size);
        expect(needsNoGuess(puzzle)).toBe(true);
        expect(followHints(generated, off)).toEqual({ ending: 'won', guessed: false });

        const { rows, columns } = repeatingLines(puzzle);
        expect(Math.max(rows, columns)).toBeLessThanOrEqual(level === 1 ? 0 : size);
        expect(Math.min(rows, columns)).toBeGreaterThanOrEqual(level === 3 ? size / 2 : 0);
      }
    },
  );
});

describe.each(['2-4', '1-19'] as const)('with numbers %s', (numbers) => {
  const { min, max } = ranges[numbers];

  test.each([4, 5, 6, 7, 8])('size %i gives one solution that needs no guess, at each level', (size) => {
    for (const level of levelsFor(numbers)) {
      for (const off of [1, 2 * size, (size * size) >> 1, size * size - 1]) {
        const generated = generate({ size, off, level, range: numbers }, off);
        const { puzzle, solution } = generated;
        expect(allSolutions(puzzle)).toEqual([solution]);
        expect(puzzle.values.filter((value) => value < min || value > max)).toEqual([]);
        expect(followHints(generated, off)).toEqual({ ending: 'won', guessed: false });
        const { rows, columns } = repeatingLines(puzzle);
        expect(Math.max(rows, columns)).toBeLessThanOrEqual(level === 1 ? 0 : size);
        expect(Math.min(rows, columns)).toBeGreaterThanOrEqual(level === 3 ? size / 2 : 0);
      }
    }
  });

  test.each(['easy', 'medium', 'hard', 'expert'] as const)('the %s preset needs its own depth', (preset) => {
    const boards = range(3).map((seed) => generate({ ...presets[preset], range: numbers }, seed));
    for (const { puzzle, solution } of boards) {
      expect([depthOf(puzzle), allSolutions(puzzle)]).toEqual([presets[preset].depth, [solution]]);
    }
    const values = boards.flatMap(({ puzzle }) => puzzle.values);
    expect([Math.min(...values), Math.max(...values)]).toEqual([min, max]);
  });
});

test('seeds and days give the puzzles that they gave in release 0.2.0, under the same codes', () => {
  const pairs = [
    ...Object.entries(released.presets).flatMap(([name, codes]) =>
      codes.map((code, seed) => [code, generate(presets[name], seed)]),
    ),
    ...Object.entries(released.days).map(([day, code]) => [code, generate(dailyRecipe, dailySeed(day))]),
    ...[4, 5, 6, 7, 8].flatMap((size) =>
      levels.map((level) => [released.custom[size][level - 1], generate({ size, off: 2 * size, level }, size)]),
    ),
  ];
  expect(pairs).toHaveLength(36);
  for (const [code, { puzzle }] of pairs) {
    expect([writeCode(puzzle), readCode(code).value]).toEqual([code, puzzle]);
  }
});

test('the same seed gives the same puzzle, and another seed another', () => {
  const recipe = { size: 6, off: 12, level: 1 } as const;
  expect(generate(recipe, 7)).toEqual(generate(recipe, 7));
  expect(generate(recipe, 8)).not.toEqual(generate(recipe, 7));
});

test.each(Object.entries(presets))(
  'the %s preset needs its own depth, and has no line all on or all off',
  (_, recipe) => {
    for (const seed of range(5)) {
      const { puzzle, solution } = generate(recipe, seed);
      expect(depthOf(puzzle)).toBe(recipe.depth);
      expect(allSolutions(puzzle)).toEqual([solution]);
      expect(everyLine(recipe.size).filter((cells) => new Set(cells.map((cell) => solution[cell])).size < 2)).toEqual(
        [],
      );
    }
  },
);

test('a date gives the same puzzle in every version, so that everyone plays the same one', () => {
  const codeOf = (date: string) => writeCode(generate(dailyRecipe, dailySeed(date)).puzzle);
  expect(codeOf('2027-01-06')).toMatchInlineSnapshot(`"WDVE7F-DN5TXD-8BGYK2-62RGER-3SNEEG-PKSQCS-3B"`);
  expect(codeOf('2027-01-07')).not.toBe(codeOf('2027-01-06'));
});
