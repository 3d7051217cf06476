import { ask } from '#renderer/kit/bridge.ts';
import { player } from '#renderer/kit/session.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';

/**
 * Gives the current player's best time in a category, in milliseconds. The times are reloaded when `changes` changes.
 */
export function useBestTimes(changes?: unknown): (category: string) => number | undefined {
  const [games] = useLoaded(() => ask('statistics:get', {}), [changes, player.value]);
  const categories = games?.find(({ game }) => game === 'rullo')?.categories;
  return (category) => categories?.find(({ id }) => id === category)?.bests.find(({ of }) => of === 'time')?.value;
}
