import type { Game } from '#shared/contract/game.ts';
import type { BotInput, Job } from './job';

/** The job that runs a game's own `bot`, for games whose computer player needs no files. */
export function botJob<View, Action>(
  game: Game<unknown, unknown, Action, View>,
): Job<BotInput<View>, readonly Action[]> {
  return {
    name: `${game.id}:bot`,
    run: ({ view, level, seed }, { cancelled }) => game.bot?.(view, { level, seed, cancelled }) ?? [],
  };
}
