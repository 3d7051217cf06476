import type { Job } from '#main/worker/job.ts';
import { solutionNear, survey, type Findings } from '#shared/games/rullo/computer/search.ts';
import type { Known, Puzzle, Switches } from '#shared/games/rullo/rules/puzzle.ts';

export const surveyJob: Job<Puzzle, Findings> = {
  name: 'rullo:survey',
  run: (puzzle, { cancelled }) => survey(puzzle, { cancelled }),
};

export const nearLocksJob: Job<{ puzzle: Puzzle; locks: Known }, Switches | null> = {
  name: 'rullo:nearLocks',
  run: ({ puzzle, locks }, { cancelled }) => solutionNear(puzzle, locks, { cancelled }),
};
