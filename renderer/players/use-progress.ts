import { useEffect } from 'preact/hooks';
import { attempt } from '#renderer/kit/bridge.ts';
import { useLoaded } from '#renderer/kit/use-loaded.ts';
import type { PlayerProgress } from '#shared/players/progress.ts';

/** The player's progress in a game, and a way to ask again. It follows midnight, also one that the computer slept through. */
export function useProgress(game: string): [PlayerProgress | undefined, () => void] {
  const [progress, reload] = useLoaded(() => attempt('progress:get', { game }), [game]);
  useEffect(() => {
    const timer = progress && setTimeout(reload, progress.msToMidnight);
    addEventListener('focus', reload);
    return () => {
      clearTimeout(timer);
      removeEventListener('focus', reload);
    };
  }, [progress]);
  return [progress, reload];
}
