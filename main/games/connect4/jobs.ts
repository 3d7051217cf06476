import type { BotInput, Job } from '#main/worker/job.ts';
import { Analyst } from '#shared/games/connect4/analysis/analyst.ts';
import { weighColumns, type ColumnVerdicts } from '#shared/games/connect4/analysis/columns.ts';
import { review, type ReviewedMove } from '#shared/games/connect4/analysis/review.ts';
import type { Position } from '#shared/games/connect4/board.ts';
import { chooseColumn, hintFor, type Hint } from '#shared/games/connect4/computer.ts';
import { parseLevel } from '#shared/games/connect4/levels.ts';
import { replyMegabytes } from '#shared/games/connect4/solver/exact-reply.ts';
import type { Solvers } from '#shared/games/connect4/solver/solvers.ts';
import type { Connect4Action, Connect4View } from '#shared/games/connect4/types.ts';
import { unwrap } from '#shared/result.ts';
import { solversIn, studyMegabytes } from './solvers';

// Kept while the worker lives. They share no transposition table: a reply or a review clears its own, and analysis must not.
let forReplies: Solvers | undefined;
let analyst: Analyst | undefined;
const solversFor = (assets: string): Solvers => (forReplies ??= solversIn(assets, replyMegabytes));
const analystFor = (assets: string): Analyst => (analyst ??= new Analyst(solversIn(assets, studyMegabytes)));

export const moveJob: Job<BotInput<Connect4View>, readonly Connect4Action[]> = {
  name: 'connect4:bot',
  run({ view: { columns, rows, stacks, toMove }, level, seed }, { assets, cancelled }) {
    if (toMove === null) {
      return [];
    }
    const turn = { level: unwrap(parseLevel(level)), seed, cancelled };
    return [{ type: 'drop', column: chooseColumn({ columns, rows, stacks, turn: toMove }, turn, solversFor(assets)) }];
  },
};

export const hintJob: Job<Position, Hint> = {
  name: 'connect4:hint',
  run: (position, { assets, cancelled }) => hintFor(position, solversFor(assets), cancelled),
};

export const weighJob: Job<Position, ColumnVerdicts> = {
  name: 'connect4:weigh',
  run: (position, { assets, cancelled }) => weighColumns(analystFor(assets), position, cancelled),
};

export const reviewJob: Job<{ readonly start: Position; readonly columns: readonly number[] }, ReviewedMove[]> = {
  name: 'connect4:review',
  run: ({ start, columns }, { assets, cancelled }) => review(solversFor(assets), start, columns, cancelled),
};
