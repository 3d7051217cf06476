import type { ServiceContext } from '#main/games/context.ts';
import type { GameService, Handlers } from '#main/games/service.ts';
import type { Match } from '#main/match/match.ts';
import type { Jobs } from '#main/worker/job.ts';
import type { rulloChannels } from '#shared/games/rullo/channels.ts';
import { writeCnf } from '#shared/games/rullo/files/cnf.ts';
import { isLearning, rullo } from '#shared/games/rullo/game.ts';
import { fairLimit } from '#shared/games/rullo/presets.ts';
import { marksFor } from '#shared/games/rullo/rules/help.ts';
import { countOff } from '#shared/games/rullo/rules/puzzle.ts';
import type { RulloView } from '#shared/games/rullo/rules/view.ts';
import { optionsSchema } from '#shared/games/rullo/schemas.ts';
import type { RulloAction, RulloOptions, RulloSetup, RulloState } from '#shared/games/rullo/schemas.ts';
import { Refused } from '#shared/result.ts';
import { addCommands } from './commands';
import { cnfName, defaultFile, files, withoutBoardNotes } from './files';
import { optionsFor } from './flags';
import { nearLocksJob, surveyJob } from './jobs';
import { knowledgeOf, noteKnown } from './known';
import { startOrResume } from './learn';
import { say } from './messages';
import { forBox, prepare } from './prepare';

type RulloMatch = Match<RulloSetup, RulloState, RulloAction, RulloView>;

/** Runs the search that a pending hint, check or solve needs. Any action in the meantime cancels it. */
async function answerSearch(match: RulloMatch, jobs: Jobs): Promise<void> {
  const { setup, state, signal } = match;
  if (state.searching) {
    const input = { puzzle: setup.puzzle, locks: marksFor({ ...state, setup }, state.searching) };
    // Treat a failed worker as a search that gave up, so the player is not left waiting.
    const solution = await jobs.run(nearLocksJob, input, { signal }).catch(() => null);
    if (!signal.aborted) {
      match.play({ seat: 0 }, { type: 'found', solution });
    }
  }
}

/** Records when the player solves the puzzle or gets help. Replaying a known puzzle counts as assisted. */
function followKnowledge(match: RulloMatch, context: ServiceContext): void {
  const { puzzle } = match.setup;
  const { timeline } = match.record;
  void knowledgeOf(puzzle, context).then((known) => known && match.markAssisted(0));
  match.subscribe(() => {
    const { ending, assisted } = match.state;
    if (ending === 'solved' || timeline.played.at(-1)?.action.type === 'step') {
      void noteKnown(puzzle, 'shown', context);
    } else if (ending === 'won' || assisted) {
      void noteKnown(puzzle, 'met', context);
    }
  });
}

const handlers: Handlers<typeof rulloChannels> = {
  'rullo:learn': async ({ wanted, unfinished }, context) => ({
    resume: await startOrResume(wanted, unfinished, context),
  }),
  'rullo:hasDefault': async (_, { folders }) => (await defaultFile(folders.home)) !== null,
  async 'rullo:solution'({ matchId }, context) {
    const match = context.matchOf(rullo, matchId);
    if (!match.over) {
      throw new Refused(say('stillPlaying'));
    }
    await noteKnown(match.setup.puzzle, 'shown', context);
    return match.state.guide;
  },
  async 'rullo:export'({ matchId }, { matchOf, desktop }) {
    const { setup, state } = matchOf(rullo, matchId);
    const text = writeCnf(setup.puzzle, state.limit ?? fairLimit(countOff(setup.solution)), setup.level);
    return { exported: await desktop.saveFile(cnfName, text) };
  },
};

export const rulloService: GameService<RulloOptions, RulloSetup, RulloState, RulloAction, RulloView> = {
  game: rullo,
  options: optionsSchema,
  async prepare(options, context) {
    const { data, warnings } = await prepare(options, context);
    return { data, warnings: withoutBoardNotes(warnings) };
  },
  // A practice game adds nothing to progress, and a lesson, a rung or a day must always be there to complete.
  isPractice: async ({ puzzle, source }, context) =>
    !isLearning(source) && (await knowledgeOf(puzzle, context)) === 'shown',
  forBox,
  quickStart: (flags) => ({ options: optionsFor(flags), seats: [{ kind: 'person' }] }),
  jobs: [surveyJob, nearLocksJob],
  files,
  handlers,
  watch(match, context) {
    match.subscribe(() => void answerSearch(match, context.jobs));
    if (match.setup.source !== 'lesson') {
      followKnowledge(match, context);
    }
  },
  addCommands,
};
