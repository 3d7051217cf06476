import type { HandlerContext, Handlers } from '#main/games/service.ts';
import type { ProgressLog } from '#main/players/progress-log.ts';
import { connect4 } from '#shared/games/connect4/game.ts';
import type { connect4PuzzleChannels } from '#shared/games/connect4/puzzles/channels.ts';
import { triesOf } from '#shared/games/connect4/puzzles/choose.ts';
import { positionOf, themes, type Theme } from '#shared/games/connect4/puzzles/puzzle.ts';
import { drop, stateAfter } from '#shared/games/connect4/rules.ts';
import { Refused } from '#shared/result.ts';
import { Attempt, ratingIn } from './attempt';
import { refuteJob } from './jobs';
import { puzzlesIn } from './list';
import { say } from './messages';
import { serve } from './serve';

/** Each player's latest request for a puzzle. A slow search for a mistake thus never replaces one asked for after it. */
const attempts = new WeakMap<ProgressLog, Promise<Attempt | null>>();

/** Runs `act` in the same turn as the check, so that two requests for one step cannot both pass it. */
async function withAttempt<T>(
  { id, step }: { id: string; step: number },
  context: HandlerContext,
  act: (attempt: Attempt) => Promise<T>,
): Promise<T> {
  const attempt = await attempts.get(await context.progress())?.catch(() => null);
  if (!attempt?.awaitsMoveAt(id, step)) {
    throw new Refused(say('notOnShow'), 'stale');
  }
  return act(attempt);
}

export const puzzleHandlers: Handlers<typeof connect4PuzzleChannels> = {
  async 'connect4:puzzleRecord'(_request, context) {
    const progress = await context.progress();
    const tries = triesOf(progress.marksOf(connect4.id));
    const countsOf = (theme: Theme) => {
      const puzzles = puzzlesIn(context.folders.assets).filter((puzzle) => puzzle.theme === theme);
      return { solved: puzzles.filter(({ id }) => tries.get(id)).length, total: puzzles.length };
    };
    const counts = Object.fromEntries(themes.map((theme) => [theme, countsOf(theme)]));
    return {
      rating: Math.round(ratingIn(progress).value),
      themes: counts as Record<Theme, ReturnType<typeof countsOf>>,
    };
  },

  async 'connect4:puzzle'({ source }, context) {
    const progress = await context.progress();
    const attempt = serve(source, context).then((puzzle) => puzzle && new Attempt(puzzle, source, progress));
    attempts.set(progress, attempt);
    return (await attempt)?.view ?? null;
  },

  'connect4:puzzleMove': ({ column, ...at }, context) =>
    withAttempt(at, context, async (attempt) => {
      const { id, played } = attempt.view;
      // A column that is full or does not exist is refused by the rules, and is no wrong answer.
      const step = drop(stateAfter(positionOf(id), played), column);
      if (!step.ok) {
        throw new Refused(step.reason, step.code);
      }
      if (await attempt.play(column)) {
        return attempt.view;
      }
      return { ...attempt.view, wrong: { column, refutation: await context.jobs.run(refuteJob, step.state) } };
    }),

  'connect4:puzzleHelp': ({ help, ...at }, context) =>
    withAttempt(at, context, async (attempt) => {
      await (help === 'hint' ? attempt.hint() : attempt.showSolution());
      return attempt.view;
    }),
};
