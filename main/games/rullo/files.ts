import { join } from 'node:path';
import { findIn, onlyFile } from '#main/files/user-files.ts';
import { newSeed, type GameFiles } from '#main/games/service.ts';
import type { Jobs } from '#main/worker/job.ts';
import { generate } from '#shared/games/rullo/computer/generate.ts';
import { survey, type Findings } from '#shared/games/rullo/computer/search.ts';
import { looksLikeCnf, readCnf, type Config } from '#shared/games/rullo/files/cnf.ts';
import { rullo } from '#shared/games/rullo/game.ts';
import { say as sayFile } from '#shared/games/rullo/messages.ts';
import { originalExtras } from '#shared/games/rullo/presets.ts';
import { countOff, valuesOf, type Puzzle } from '#shared/games/rullo/rules/puzzle.ts';
import type { RulloSetup } from '#shared/games/rullo/schemas.ts';
import { judge, limitWarnings, setUp, type Solvable } from '#shared/games/rullo/setup.ts';
import { range } from '#shared/lists.ts';
import { Refused, unwrap } from '#shared/result.ts';
import type { Reading, UserFile } from '#shared/text/user-file.ts';
import type { Message, Value } from '#shared/words/message.ts';
import { surveyJob } from './jobs';

export const cnfName = 'rullo.cnf';

type Surveyor = (puzzle: Puzzle) => Findings | Promise<Findings>;

export function inWorker(jobs: Jobs): Surveyor {
  return (puzzle) => jobs.run(surveyJob, puzzle);
}

/** Throws `Refused` for a board with no solution, or with nothing to do. */
export async function playable(name: Value, puzzle: Puzzle, surveyor: Surveyor): Promise<Reading<Solvable>> {
  const judged = unwrap(judge(name, puzzle, await surveyor(puzzle)));
  if (countOff(judged.data.solution) === 0) {
    throw new Refused(sayFile('alreadySolved', { name }));
  }
  return judged;
}

/** The game that a `rullo.cnf` asks for, with every option of the original game on. */
export async function readGame(
  file: UserFile,
  seed: number,
  surveyor: Surveyor,
): Promise<Reading<RulloSetup> & { config: Config }> {
  const { data: config, warnings } = unwrap(readCnf(file));
  const { puzzle, limit, level } = config;
  const board = puzzle ? await playable(file.name, puzzle, surveyor) : { data: generate(config, seed), warnings: [] };
  const setup = setUp(board.data, { source: 'file', extras: originalExtras, limit, level, range: config.range });
  return { config, data: setup, warnings: [...warnings, ...board.warnings, ...limitWarnings(setup)] };
}

/** Drops the two warnings that the game screen shows beside the board, since as notices they would cover it. */
export function withoutBoardNotes(warnings: readonly Message[]): Message[] {
  return warnings.filter(({ key }) => key !== 'severalSolutions' && key !== 'limitTooLow');
}

/** The path of the data folder's `rullo.cnf`, in any letter case; null if there is none. */
export async function defaultFile(home: string): Promise<string | null> {
  const name = await findIn(home, cnfName);
  return name === undefined ? null : join(home, name);
}

export const files: GameFiles<RulloSetup> = {
  extensions: ['cnf'],
  claim: (file) => (/\.cnf(\.txt)?$/i.test(file.name) ? 2 : looksLikeCnf(file) ? 1 : 0),
  async check(opened) {
    // Only the CLI calls this, and it has no window to keep responsive, so the worker is not needed.
    const { config, data: setup, warnings } = await readGame(onlyFile(opened, rullo.title), 0, survey);
    const { size, off, limit, level, puzzle } = config;
    const board = puzzle && {
      values: range(size).map((row) => valuesOf(puzzle, row)),
      rowTargets: puzzle.targets.slice(0, size),
      columnTargets: puzzle.targets.slice(size),
    };
    const found = { solutions: setup.solutions, fewestMoves: countOff(setup.solution) };
    return { kind: 'rullo', data: { size, off, limit, level, board, ...found }, warnings };
  },
  async open(opened, { jobs }) {
    const { data: setup, warnings } = await readGame(onlyFile(opened, rullo.title), newSeed(), inWorker(jobs));
    return { data: { setup, seats: [{ kind: 'person' }] }, warnings: withoutBoardNotes(warnings) };
  },
};
