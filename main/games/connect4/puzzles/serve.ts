import type { HandlerContext } from '#main/games/service.ts';
import { playableDay } from '#main/players/days.ts';
import { mixSeed } from '#shared/chance.ts';
import { classicSize, isClassic, other } from '#shared/games/connect4/board.ts';
import { connect4 } from '#shared/games/connect4/game.ts';
import { parseMoves } from '#shared/games/connect4/notation.ts';
import type { Source } from '#shared/games/connect4/puzzles/channels.ts';
import { dailyPuzzle, failedIn, nextPuzzle, triesOf, type Tries } from '#shared/games/connect4/puzzles/choose.ts';
import { lessons } from '#shared/games/connect4/puzzles/lessons.ts';
import { choicesIn, type Choice } from '#shared/games/connect4/puzzles/mistakes.ts';
import type { Puzzle, Theme } from '#shared/games/connect4/puzzles/puzzle.ts';
import { stateSchema } from '#shared/games/connect4/schemas.ts';
import { Refused, unwrap } from '#shared/result.ts';
import { ratingIn } from './attempt';
import { composeJob, mistakeJob } from './jobs';
import { puzzlesIn } from './list';
import { say } from './messages';

const gamesSearched = 10;

/** The player's choices in a saved game; none unless it is a finished one on 7×6 that counts for them. */
async function choicesInSave(id: string, context: HandlerContext): Promise<Choice[]> {
  const { record, state } = await context.readSave(id);
  const end = record.game.id === connect4.id && record.ending ? stateSchema.parse(state) : null;
  if (!end?.notation || !isClassic(end)) {
    return [];
  }
  const first = end.notation.length % 2 === 0 ? end.turn : other(end.turn);
  const sides = record.countsFor.flatMap((player, seat) => (player === context.owner ? [seat] : []));
  return choicesIn(unwrap(parseMoves(end.notation, classicSize)), first, sides);
}

/** A mistake of the latest games that has not been tried yet, or else the puzzle that was failed longest ago. */
async function nextMistake(games: readonly string[], tries: Tries, context: HandlerContext): Promise<Puzzle | null> {
  let searched = 0;
  for (const game of games) {
    const choices = await choicesInSave(game, context);
    const untried = choices.filter(({ id }) => !tries.has(id));
    const puzzle = untried.length > 0 && (await context.jobs.run(mistakeJob, untried, { background: true }));
    if (puzzle) {
      return puzzle;
    }
    if (choices.length > 0 && ++searched === gamesSearched) {
      break;
    }
  }
  for (const id of failedIn(tries)) {
    const shipped = puzzlesIn(context.folders.assets).find((puzzle) => puzzle.id === id);
    const puzzle = shipped ?? (await context.jobs.run(composeJob, id, { background: true }));
    if (puzzle) {
      return puzzle;
    }
  }
  return null;
}

function lessonStep(theme: Theme, step: number): Puzzle {
  const puzzle = lessons[theme][step];
  if (!puzzle) {
    throw new Refused(say('noSuchStep', { step: step + 1, steps: lessons[theme].length }));
  }
  return puzzle;
}

/** Null if the player has no mistake left to go over. */
export async function serve(source: Source, context: HandlerContext): Promise<Puzzle | null> {
  const progress = await context.progress();
  const tries = triesOf(progress.marksOf(connect4.id));
  const puzzles = puzzlesIn(context.folders.assets);
  const nextOf = (some: readonly Puzzle[]) => nextPuzzle(some, tries, ratingIn(progress).value, mixSeed(context.owner));
  switch (source.from) {
    case 'rating':
      return nextOf(puzzles);
    case 'theme':
      return nextOf(puzzles.filter(({ theme }) => theme === source.theme));
    case 'day':
      return dailyPuzzle(puzzles, playableDay(source.day));
    case 'lesson':
      return lessonStep(source.theme, source.step);
    case 'mistakes':
      return nextMistake(source.games, tries, context);
  }
}
