// Makes assets/connect4/puzzles.txt from seeded games between the computer's levels. Every run gives the same list.
// Usage: npx tsx scripts/games/connect4/make-puzzles.ts
import { writeFileSync } from 'node:fs';
import { Chance, mixSeed } from '#shared/chance.ts';
import { safeColumns } from '#shared/games/connect4/analysis/threats.ts';
import { freeCells, openColumns, other, winningColumns, type Position } from '#shared/games/connect4/board.ts';
import { chooseColumn } from '#shared/games/connect4/computer.ts';
import type { Level } from '#shared/games/connect4/levels.ts';
import { writeMoves } from '#shared/games/connect4/notation.ts';
import { faultsOf, keyOf } from '#shared/games/connect4/puzzles/check.ts';
import { puzzleAt } from '#shared/games/connect4/puzzles/compose.ts';
import { slowestLoss } from '#shared/games/connect4/puzzles/difficulty.ts';
import { forcingWin, longestWin, passed } from '#shared/games/connect4/puzzles/forcing.ts';
import { lessons } from '#shared/games/connect4/puzzles/lessons.ts';
import { goalOf, themes, writePuzzle } from '#shared/games/connect4/puzzles/puzzle.ts';
import type { Puzzle, Theme } from '#shared/games/connect4/puzzles/puzzle.ts';
import { isDecisive, scorerFor } from '#shared/games/connect4/puzzles/scores.ts';
import { winningScore } from '#shared/games/connect4/solver/score.ts';
import { itemAt, range } from '#shared/lists.ts';
import { empty, played, type Line } from './book-walk';
import { exactScores, prover, puzzlesFile, solvers } from './puzzle-solver';

const eachTheme = 120;
const mostGames = 8000;
const fewestDiscs = 10;
/** With more free cells, the fight for odd and even rows is too long to count out. */
const mostFreeForRows = 24;
/** Positions that this does not settle are passed over, which saves most of the time. */
const quickScores = scorerFor(prover, 20_000);

const puzzles: Puzzle[] = [];
const taken = new Set<bigint>();
const countOf = (theme: Theme) => puzzles.filter((puzzle) => puzzle.theme === theme).length;
const isWanted = (theme: Theme) => countOf(theme) < eachTheme;

/**
 * The positions of one game, and those that the weaker level's moves would have led to instead, since most puzzles come
 * from a slip. The first two discs fall at random near the middle, so that games differ.
 */
function* game(seed: number): Generator<Line> {
  const chance = Chance.fromSeed(seed);
  const levels = chance.shuffled(['medio', chance.pick(['iniciado', 'medio', 'medio'] as const)] as const);
  const moveOf = (level: Level, { position }: Line, mood = 0) =>
    chooseColumn(position, { level, seed: mixSeed(seed, mood), cancelled: () => false }, solvers);
  let line = played(played(empty, chance.between(1, 5)), chance.between(1, 5));
  while (freeCells(line.position) > 1 && winningColumns(line.position, line.position.turn).length === 0) {
    const column = moveOf(itemAt(levels, line.position.turn), line);
    const slips = line.moves.length < fewestDiscs - 1 ? [] : range(4).map((mood) => moveOf('iniciado', line, mood));
    for (const slip of new Set(slips.filter((move) => move !== column))) {
      yield played(line, slip);
    }
    line = played(line, column);
    yield line;
  }
}

function winsSoon(position: Position): boolean {
  const target = Math.max(1, winningScore(freeCells(position)) - longestWin + 1);
  return (prover.prove(position, target, () => false)?.bound ?? 0) >= target;
}

/** The themes that a position may have, as far as can be told without solving it. */
function likelyThemes({ position }: Line): Theme[] {
  if (winningColumns(position, position.turn).length > 0) {
    return ['win-at-once'];
  }
  if (winningColumns(position, other(position.turn)).length > 0) {
    return ['block'];
  }
  const attack = forcingWin(position);
  if (attack) {
    return attack.length === 3 ? ['double-threat', 'stacked-threats'] : ['forcing-sequence'];
  }
  if (2 * safeColumns(position).length <= openColumns(position).length) {
    return ['under-the-threat'];
  }
  const plan = forcingWin(passed(position));
  if (plan) {
    return [plan.length === 3 ? 'stop-double-threat' : 'only-defence'];
  }
  const quiet: Theme[] = isWanted('quiet-move') && winsSoon(position) ? ['quiet-move'] : [];
  return freeCells(position) <= mostFreeForRows ? [...quiet, 'odd-even'] : quiet;
}

function isWorthSolving(line: Line): boolean {
  return (
    line.moves.length >= fewestDiscs && openColumns(line.position).length >= 3 && likelyThemes(line).some(isWanted)
  );
}

/** Whether a person can work the answer out, and be shown why it is right. */
function isWithinSight(puzzle: Puzzle, { position }: Line): boolean {
  const goal = goalOf(puzzle);
  if (goal === 'defend') {
    const hasPlan = puzzle.theme !== 'only-defence' || forcingWin(passed(position)) !== null;
    return hasPlan && slowestLoss(position, quickScores(position)) <= 6;
  }
  return goal !== 'win' || (puzzle.theme === 'odd-even' && freeCells(position) <= mostFreeForRows);
}

/** The positions in which it asks for a move. No two puzzles share one. */
function keysOf({ id, line }: Puzzle): bigint[] {
  return line.flatMap((_, index) => (index % 2 === 0 ? [keyOf(id + writeMoves(line.slice(0, index)))] : []));
}

function puzzleIn(line: Line): Puzzle | null {
  const glimpsed = isWorthSolving(line) && isDecisive(quickScores(line.position)) && puzzleAt(line.moves, quickScores);
  const puzzle =
    glimpsed && isWanted(glimpsed.theme) && isWithinSight(glimpsed, line) && puzzleAt(line.moves, exactScores);
  const isNew = puzzle && puzzle.theme === glimpsed.theme && keysOf(puzzle).every((key) => !taken.has(key));
  return isNew && faultsOf(puzzle, exactScores).length === 0 ? puzzle : null;
}

for (let seed = 1; seed <= mostGames && themes.some(isWanted); seed++) {
  const themesInGame = new Set<Theme>();
  for (const line of game(seed)) {
    const puzzle = puzzleIn(line);
    if (puzzle && !themesInGame.has(puzzle.theme)) {
      themesInGame.add(puzzle.theme);
      keysOf(puzzle).forEach((key) => taken.add(key));
      puzzles.push(puzzle);
    }
  }
  if (seed % 250 === 0) {
    console.log(`${seed} games: ${themes.map((theme) => `${countOf(theme)} ${theme}`).join(', ')}`);
  }
}

// The lessons are taken from these puzzles, and would give them away. Daily puzzles follow the file's order.
const taught = new Set(Object.values(lessons).flatMap((steps) => steps.flatMap(keysOf)));
const shipped = puzzles
  .filter((puzzle) => keysOf(puzzle).every((key) => !taught.has(key)))
  .sort((a, b) => mixSeed(a.id) - mixSeed(b.id));
writeFileSync(puzzlesFile, shipped.map((puzzle) => `${writePuzzle(puzzle)}\n`).join(''));
console.log(`Wrote ${shipped.length} puzzles.`);
