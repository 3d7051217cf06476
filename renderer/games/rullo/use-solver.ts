import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MatchClient } from '#renderer/match/client.ts';
import type { RulloAction } from '#shared/games/rullo/schemas.ts';

const stepMs = 480;

/** Paces the solver, one cell at a time, for as long as the game says that it is solving. Returns the way to stop it. */
export function useSolver(match: MatchClient<RulloAction> | null, solving: boolean, step: number): () => void {
  const nextStep = useRef<number | undefined>(undefined);
  const resumed = useRef(true);
  const stop = () => {
    clearTimeout(nextStep.current);
    void match?.act({ type: 'stop' });
  };

  useLayoutEffect(() => {
    const justResumed = resumed.current;
    resumed.current = false;
    if (!match || !solving) {
      return undefined;
    }
    // Whoever comes back to a saved game should not find it solving itself.
    if (justResumed) {
      stop();
      return undefined;
    }
    // The key that stops it does nothing else.
    const onKey = (event: KeyboardEvent) => {
      event.preventDefault();
      event.stopPropagation();
      stop();
    };
    nextStep.current = window.setTimeout(() => void match.act({ type: 'step' }), stepMs);
    window.addEventListener('keydown', onKey, true);
    return () => {
      clearTimeout(nextStep.current);
      window.removeEventListener('keydown', onKey, true);
    };
  }, [match, solving, step]);
  return stop;
}
