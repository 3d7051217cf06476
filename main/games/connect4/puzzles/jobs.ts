import type { Job } from '#main/worker/job.ts';
import { classicSize, type Position } from '#shared/games/connect4/board.ts';
import { puzzleAt } from '#shared/games/connect4/puzzles/compose.ts';
import { firstMistake, type Choice } from '#shared/games/connect4/puzzles/mistakes.ts';
import type { Puzzle } from '#shared/games/connect4/puzzles/puzzle.ts';
import { refute, type Refutation } from '#shared/games/connect4/puzzles/refutation.ts';
import { scorerFor, type Scorer } from '#shared/games/connect4/puzzles/scores.ts';
import type { Prover, Stop } from '#shared/games/connect4/solver/prover.ts';
import { solversIn } from '../solvers';

/** These searches are short, so a small table does. It is kept while the worker lives. */
const tableMegabytes = 8;
let prover: Prover | undefined;
const proverFor = (assets: string): Prover => (prover ??= solversIn(assets, tableMegabytes).prover(classicSize));

const nodesForColumn = 30_000;
const scorerIn = (assets: string, stop: Stop): Scorer => scorerFor(proverFor(assets), nodesForColumn, stop);

export const refuteJob: Job<Position, Refutation> = {
  name: 'connect4:refute',
  run: (position, { assets, cancelled }) => refute(position, proverFor(assets), cancelled),
};

export const mistakeJob: Job<readonly Choice[], Puzzle | null> = {
  name: 'connect4:mistake',
  run: (choices, { assets, cancelled }) => firstMistake(choices, scorerIn(assets, cancelled)),
};

export const composeJob: Job<string, Puzzle | null> = {
  name: 'connect4:compose',
  run: (id, { assets, cancelled }) => puzzleAt(id, scorerIn(assets, cancelled)),
};
