import { join } from 'node:path';
import { solversIn, studyMegabytes } from '#main/games/connect4/solvers.ts';
import { classicSize } from '#shared/games/connect4/board.ts';
import { scorerFor } from '#shared/games/connect4/puzzles/scores.ts';
import { projectFolder } from '../../project.mjs';

export const puzzlesFile = join(projectFolder, 'assets', 'connect4', 'puzzles.txt');

/** From the build, so run `npm run build` first. */
export const solvers = solversIn(join(projectFolder, 'out', 'assets'), studyMegabytes);
export const prover = solvers.prover(classicSize);
export const exactScores = scorerFor(prover);
