// Searches for the boards of the lessons and the ladder, and prints their codes by technique, the lesson's first.
// The shipped ones, in shared/games/rullo/course/boards.ts, never change: this is for a technique or rungs to add.
// Usage: npx tsx scripts/games/rullo/make-course.ts [TECHNIQUE...]
import { Chance, mixSeed } from '#shared/chance.ts';
import { deduceLine } from '#shared/games/rullo/computer/deduce.ts';
import type { Generated } from '#shared/games/rullo/computer/generate.ts';
import { rankOf, settledBy, techniques, type Technique } from '#shared/games/rullo/computer/techniques.ts';
import { course, type Stage } from '#shared/games/rullo/course/course.ts';
import { writeCode } from '#shared/games/rullo/files/code.ts';
import { hintsThrough } from '#shared/games/rullo/puzzles.testing.ts';
import { topicOf } from '#shared/games/rullo/rules/hint.ts';
import { cellsOf, lineSum, linesOf, nothingKnown } from '#shared/games/rullo/rules/puzzle.ts';
import type { Grid, Switches } from '#shared/games/rullo/rules/puzzle.ts';
import { drawGrid, numbersIn, type RangeName } from '#shared/games/rullo/values.ts';
import { itemAt, range } from '#shared/lists.ts';

/** The size of each technique's lesson, and of its rungs. */
const sizes: Record<Technique, readonly number[]> = {
  tooBig: [4, 4, 4, 4, 4, 4, 5, 5, 5],
  noRoom: [4, 4, 4, 4, 5, 5, 5, 5, 6],
  essential: [4, 4, 4, 5, 5, 5, 5, 6, 6],
  loneOdd: [4, 4, 4, 5, 5, 5, 6, 6, 6],
  noSum: [4, 4, 4, 5, 5, 5, 6, 6, 6],
  everySum: [4, 4, 5, 5, 5, 5, 6, 6, 6],
  excess: [5, 5, 5, 6, 6, 6, 6, 7, 7],
  biggestFirst: [7, 7, 7, 7, 7, 8, 8, 8, 8],
};

/** The fifth and seventh rungs bring the other ranges in, once the first techniques are known. */
function numbersFor({ technique, rung }: Stage): RangeName {
  if (rung === 5 && ['essential', 'loneOdd', 'excess'].includes(technique)) {
    return '2-4';
  }
  return rung === 7 && technique !== 'tooBig' ? '1-19' : '1-9';
}

const triesPerGrid = 3000;

function boardOf(grid: Grid, solution: Switches): Generated {
  return { puzzle: { ...grid, targets: linesOf(grid.size).map((line) => lineSum(grid, solution, line)) }, solution };
}

/** How many cells to switch off the first `count` techniques do not find. */
function missedBy({ puzzle, solution }: Generated, count: number): number {
  return settledBy(puzzle, count).filter((known, cell) => known === null && !solution[cell]).length;
}

/** How far a board is from needing the technique and nothing later; 0 if it does. */
function faults(board: Generated, { technique, rung }: Stage): number {
  const { puzzle, solution } = board;
  const rank = techniques.indexOf(technique);
  const lines = linesOf(puzzle.size);
  const states = lines.map((line) => cellsOf(puzzle.size, line).map((cell) => solution[cell]));
  // This lesson begins from a line that is finished, so it may have one with nothing to switch off.
  const mayBeFull = technique === 'noRoom' && rung === 0;
  const dull = states.filter((on) => !on.includes(true) || (!mayBeFull && !on.includes(false))).length;
  const unsolved = dull + missedBy(board, rank + 1) + Math.max(0, 3 + Math.floor(rung / 2) - missedBy(board, rank));
  const earlier = lines
    .flatMap((line) => (rung === 0 ? deduceLine(puzzle, nothingKnown(puzzle), line) : []))
    .filter((found) => !found.on && rankOf(puzzle, found) < rank).length;
  if (unsolved + earlier > 0) {
    return 100 + unsolved + earlier;
  }
  const hints = hintsThrough(board);
  const uses = hints.map((hint) => topicOf(puzzle, hint) === technique);
  if (rung > 0) {
    return Math.max(0, (rung > 2 ? 2 : 1) - uses.filter(Boolean).length);
  }
  // A lesson opens with its technique, asks for it again once the worked example is over, and is short.
  const again = uses.slice(hints.findIndex(({ on }) => !on) + 1).includes(true);
  return 3 * Number(!uses[0]) + 3 * Number(!again) + Math.max(0, hints.length - 2 * puzzle.size);
}

function search(stage: Stage): Generated {
  const chance = Chance.fromSeed(mixSeed(stage.id));
  const [size, numbers] = [itemAt(sizes[stage.technique], stage.rung), numbersFor(stage)];
  const cells = range(size * size);
  const off = stage.rung === 0 ? Math.round(1.4 * size) : Math.round((0.33 + 0.01 * stage.rung) * cells.length);
  const changed = ({ puzzle, solution }: Generated): Generated => {
    const cell = chance.pick(cells);
    if (chance.happens(0.6)) {
      return boardOf({ size, values: puzzle.values.with(cell, chance.pick(numbersIn(numbers))) }, solution);
    }
    const other = chance.pick(cells);
    return boardOf(puzzle, solution.with(cell, itemAt(solution, other)).with(other, itemAt(solution, cell)));
  };
  for (;;) {
    let best = boardOf(drawGrid(size, 2, numbers, chance), chance.shuffled(cells.map((cell) => cell >= off)));
    let least = faults(best, stage);
    for (let tries = 0; least > 0 && tries < triesPerGrid; tries++) {
      const next = changed(best);
      const found = faults(next, stage);
      [best, least] = found <= least ? [next, found] : [best, least];
    }
    if (least === 0) {
      return best;
    }
  }
}

const asked = process.argv.slice(2);
for (const technique of techniques.filter((name) => asked.length === 0 || asked.includes(name))) {
  const codes = course.filter((stage) => stage.technique === technique).map((stage) => writeCode(search(stage).puzzle));
  console.log(`${technique}: ${JSON.stringify(codes)},`);
}
