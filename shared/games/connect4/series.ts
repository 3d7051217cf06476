import type { SeatResult } from '#shared/contract/game.ts';
import { discCount, other, type Side } from './board';
import { levels, type Level } from './levels';
import type { Connect4Setup, Series } from './types';

const lossesBeforeEasier = 3;

/** The score once a game's results, if it has any, are added to it. */
export function scoreAfter(series: Series | undefined, results: readonly SeatResult[] | null): Series {
  const { wins = [0, 0], draws = 0 } = series ?? {};
  const won = (side: Side) => wins[side] + Number(results?.[side]?.outcome === 'won');
  return { wins: [won(0), won(1)], draws: draws + Number(results?.[0]?.outcome === 'draw') };
}

/** After a finished game the other side starts. A restart, or a game from a position, begins as it did. */
export function rematchOf(setup: Connect4Setup, results: readonly SeatResult[] | null): Connect4Setup {
  return results === null || discCount(setup) > 0
    ? setup
    : { ...setup, turn: other(setup.turn), series: scoreAfter(setup.series, results) };
}

/** The level above after a win with no help, and the one below after a series of nothing but losses. */
export function suggestedLevel(level: Level, person: Side, result: SeatResult, score: Series): Level | undefined {
  const index = levels.indexOf(level);
  if (result.outcome === 'won') {
    return result.assisted ? undefined : levels[index + 1];
  }
  const isOutplayed = score.wins[person] + score.draws === 0 && score.wins[other(person)] >= lossesBeforeEasier;
  return isOutplayed ? levels[index - 1] : undefined;
}
